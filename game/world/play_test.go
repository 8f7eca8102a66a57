package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

const second = fsm.TickRate

var v = geom.V

func dice(seed int) fsm.Dice { return fsm.Dice{Mode: fsm.Randomized, Seed: uint64(seed)} }

// A stage is a level with its cast.
type stage struct {
	t     testing.TB
	level *level.Level
	cast  world.Cast
}

func cast(t testing.TB, l *level.Level) stage {
	t.Helper()
	c, err := world.LoadCast(l, nil)
	if err != nil {
		t.Fatal(err)
	}
	return stage{t, l, c}
}

func builtIn(t testing.TB, name string) stage {
	t.Helper()
	l, err := level.Load(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cast(t, l)
}

// field is open ground with the player and a soldier on each route.
func field(t testing.TB, player geom.Vec, routes ...guard.Route) stage {
	l := &level.Level{
		Ground: nav.NewGrid(80, 80, func(nav.Cell) nav.Terrain { return nav.Floor }),
		Player: player, Hearts: 3, Roles: []level.Use{{Ref: "soldier"}},
	}
	for _, route := range routes {
		l.Soldiers = append(l.Soldiers, level.Soldier{Route: route})
	}
	return cast(t, l)
}

// A game is a world and all that has happened in it.
type game struct {
	*world.World
	t      testing.TB
	events []world.Event
}

func (s stage) start(dice fsm.Dice) *game {
	if s.level.GatedGround == nil {
		s.level.LayGates()
	}
	return &game{World: world.New(s.level, s.cast, dice), t: s.t}
}

func (g *game) step(in world.Input) { g.events = append(g.events, g.Step(in)...) }

// play takes lines such as "30 right run".
func (g *game) play(lines ...string) *game {
	g.t.Helper()
	for _, line := range lines {
		count, words, _ := strings.Cut(line, " ")
		ticks, _ := strconv.Atoi(count)
		in, err := world.ParseInput(words)
		if err != nil {
			g.t.Fatal(err)
		}
		for range ticks {
			g.step(in)
		}
	}
	return g
}

func (g *game) state() string { return g.Squad.Guard(0).State().Name }

// until holds an input until the first soldier is in one of some states.
func (g *game) until(in world.Input, states ...string) *game {
	g.t.Helper()
	for start := g.Tick; !slices.Contains(states, g.state()); g.step(in) {
		if g.Tick-start > 60*second {
			g.t.Fatalf("he never came to %v: %v", states, g.decisions())
		}
	}
	return g
}

// decisions returns those of the soldiers, such as "Walk>Chase" and "miss".
func (g *game) decisions() (all []string) {
	for _, e := range g.events {
		if d := e.Decision; e.Kind == world.Decided && d.Missed {
			all = append(all, "miss")
		} else if e.Kind == world.Decided && e.Who != world.TheLevel {
			all = append(all, fmt.Sprintf("%s>%s", e.Table.States[d.From].Name, e.Table.States[d.To].Name))
		}
	}
	return all
}

func (g *game) count(kind world.EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(g.events), func(e world.Event) bool { return e.Kind != kind }))
}

// fumbler returns a player who holds random keys, each for a while.
func fumbler(seed int) func() world.Input {
	random, held := rand.New(rand.NewPCG(uint64(seed), 7)), world.Wait
	return func() world.Input {
		if random.IntN(25) == 0 {
			held = world.Input(random.IntN(int(world.Strike)))
		}
		if random.IntN(30) == 0 {
			return held | world.Strike<<random.IntN(5)
		}
		return held
	}
}
