package world_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

var beat = guard.ThereAndBack(v(10, 10), v(14, 10))

const flee = world.Right | world.Run

// Each is played from the start, and must end in the transition it is named for.
var transitions = map[string]struct {
	player geom.Vec
	play   func(*game)
}{
	"Walk>Chase":  {v(19, 10), func(g *game) { g.until(world.Wait, "Chase") }},
	"Walk>Turn":   {v(60, 60), func(g *game) { g.until(world.Wait, "Turn") }},
	"Turn>Chase":  {v(8, 10), func(g *game) { g.until(world.Wait, "Chase") }},
	"Turn>Walk":   {v(60, 60), func(g *game) { g.until(world.Wait, "Turn").until(world.Wait, "Walk") }},
	"Chase>Turn":  {v(16, 10), func(g *game) { g.until(world.Wait, "Chase").until(flee, "Turn") }},
	"Chase>Fight": {v(16, 10), func(g *game) { g.until(world.Wait, "Fight") }},
	"Fight>Turn":  {v(16, 10), func(g *game) { g.until(world.Wait, "Turn") }},
	"Fight>Chase": {v(16, 10), func(g *game) { g.until(world.Wait, "Fight").until(world.Right, "Chase") }},
}

func TestEachOfTheEightTransitionsIsReachedByPlaying(t *testing.T) {
	for want, c := range transitions {
		g := field(t, c.player, beat).start(fsm.Dice{})
		c.play(g)
		if all := g.decisions(); all[len(all)-1] != want {
			t.Errorf("want %s, got %v", want, all)
		}
	}
}

func TestDeterministicModeHasNoOtherTransitionAndIgnoresTheSeed(t *testing.T) {
	want := slices.Sorted(maps.Keys(transitions))
	yard := builtIn(t, "yard")
	table := yard.cast.Roles[0].Brain.Table
	var drawn, played []string
	for _, a := range diagram.New(table, fsm.Deterministic).Layout(diagram.Options{}).Arrows {
		drawn = append(drawn, table.States[a.From].Name+">"+table.States[a.To].Name)
	}
	for seed := range 40 {
		a, b, hold := yard.start(fsm.Dice{Seed: 1}), yard.start(fsm.Dice{Seed: uint64(seed) + 2}), fumbler(seed)
		for range 60 * second {
			in := hold()
			a.step(in)
			b.step(in)
		}
		if !slices.Equal(a.events, b.events) || a.Hash() != b.Hash() {
			t.Fatalf("seed %d changed the run", seed+2)
		}
		played = append(played, a.decisions()...)
	}
	for _, got := range [][]string{drawn, played} {
		if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("got %v", slices.Compact(got))
		}
	}
}

const tries = 10_000

func wantShare(t *testing.T, what string, hits int, odds float64) {
	t.Helper()
	t.Logf("%s %d times in %d", what, hits, tries)
	if off := float64(hits) - tries*odds; off*off > 16*tries*odds*(1-odds) {
		t.Errorf("that is over four standard deviations from %v", odds)
	}
}

func TestOneSightingInTenIsMissedWithOneRoll(t *testing.T) {
	s, misses := field(t, v(16, 10), guard.Post(v(10, 10), 0)), 0
	for seed := range tries {
		g := s.start(dice(seed)).play("1 wait")
		if g.state() == "Chase" {
			continue
		}
		misses++
		if g.play("179 wait"); !slices.Equal(g.decisions(), []string{"miss", "Walk>Turn"}) {
			t.Fatalf("seed %d, three seconds in plain view: %v", seed, g.decisions())
		}
		if g.play("1 wait"); len(g.decisions()) != 3 {
			t.Fatalf("seed %d: no new sighting after the daydream: %v", seed, g.decisions())
		}
	}
	wantShare(t, "missed", misses, 0.1)
}

func TestHalfOfAllLossesAreSearched(t *testing.T) {
	for _, from := range []string{"Chase", "Fight"} {
		s, searches := field(t, v(10.6, 10), beat), 0
		for seed := range tries {
			g := s.start(dice(seed)).until(world.Wait, from)
			g.Player.Pos = v(70, 70)
			g.until(world.Wait, "Turn", "Search")
			if all := g.decisions(); all[len(all)-1] == from+">Search" {
				searches++
			} else if all[len(all)-1] != from+">Turn" {
				t.Fatalf("seed %d: %v", seed, all)
			}
		}
		wantShare(t, "searched from "+from, searches, 0.5)
	}
}

func TestATouchIsNeverMissedAndTheDeadAreNeverSearchedFor(t *testing.T) {
	s := field(t, v(9.4, 10), guard.Post(v(10, 10), 0))
	s.level.Hearts = 1
	for seed := range 2000 {
		g := s.start(dice(seed)).play("200 wait")
		if got := strings.Join(g.decisions(), " "); g.Outcome != world.Lost || !strings.HasPrefix(got, "Walk>Chase Chase>Fight Fight>Turn") || strings.Contains(got, "Search") {
			t.Fatalf("seed %d: %v, %s", seed, g.Outcome, got)
		}
	}
}

func TestTheModeChangesInMidChase(t *testing.T) {
	s, searches := field(t, v(16, 10), beat), 0
	for seed := range 40 {
		g := s.start(fsm.Dice{Seed: uint64(seed)}).until(world.Wait, "Chase").play("1 randomized")
		if g.state() != "Chase" || g.Mode() != fsm.Randomized {
			t.Fatalf("%s, %v", g.state(), g.Mode())
		}
		if g.until(flee, "Turn", "Search"); g.state() == "Search" {
			searches++
			if g.play("1 deterministic"); g.state() != "Search" {
				t.Fatal("a search under way should be finished")
			}
		}
	}
	if searches == 0 {
		t.Error("the dice never came into play")
	}
}

func TestABlowCanBeSteppedOutOf(t *testing.T) {
	for line, hearts := range map[string]int32{"30 wait": 2, "30 right": 3} {
		g := field(t, v(13, 10), beat).start(fsm.Dice{}).until(world.Wait, "Fight").play("8 wait", line)
		if g.Player.Hearts != hearts || g.count(world.Swung) != 1 {
			t.Errorf("%s: %d hearts after %d blows", line, g.Player.Hearts, g.count(world.Swung))
		}
	}
}

func TestWhenThePlayerDiesTheSoldierGoesBackToHisRoute(t *testing.T) {
	g := field(t, v(16, 13), beat).start(fsm.Dice{}).until(world.Wait, "Fight").until(world.Wait, "Walk").until(world.Left, "Turn")
	if at := g.Squad.Guard(0).Pos; g.Outcome.String() != "lost" || !at.Within(1e-6, v(14, 10)) || g.Player.Pos.X < 15.9 {
		t.Errorf("%v, with him at %v and the player at %v", g.Outcome, at, g.Player.Pos)
	}
}

func TestAHordeThatRunsAtThePlayerDoesNotHeapUp(t *testing.T) {
	g, most := builtIn(t, "horde-1500").start(dice(1)), 0
	g.play("200 right run")
	for range 90 * second {
		g.Step(world.Wait)
		if g.Tick%10 != 0 {
			continue
		}
		onTile := map[nav.Cell]int{}
		for i := range g.Squad.Len() {
			cell := nav.CellAt(g.Squad.Guard(i).Pos)
			onTile[cell]++
			most = max(most, onTile[cell])
		}
	}
	if most > 8 || most < 4 {
		t.Errorf("%d soldiers stood on one tile", most)
	}
}

func TestSidesAndFriendlyFireComeFromTheMap(t *testing.T) {
	disk := files.Set{"m.tmx": []byte(`<map width="20" height="9" tilewidth="1" tileheight="1">
		<properties><property name="friendly_fire" value="true"/></properties><objectgroup><object type="player" x="1" y="1"/>
		<object type="soldier" x="8" y="6"><properties><property name="brain" value="rifleman"/><property name="side" value="Player"/></properties></object>
		<object type="soldier" x="10" y="6"><properties><property name="side" value="player"/><property name="sight_range" value="0"/></properties></object>
		<object type="soldier" x="15" y="6"/></objectgroup></map>`)}
	for ref, want := range map[string]int{"m.tmx": 2, "m.tmx" + level.Version1: 0} {
		l, err := level.Load(ref, disk.Read)
		if err != nil {
			t.Fatal(err)
		}
		g := cast(t, l).start(fsm.Dice{})
		g.play("600 wait")
		deaths := slices.DeleteFunc(g.events, func(e world.Event) bool { return e.Kind != world.Died || e.By != 0 })
		if len(deaths) != want || g.Score.Kills != 0 {
			t.Errorf("%s: %+v", ref, deaths)
		}
	}
}
