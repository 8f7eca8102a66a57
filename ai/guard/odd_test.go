package guard_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

// oddBrain strings senses, actions and figures together at random.
func oddBrain(t *testing.T, random *rand.Rand) *guard.Brain {
	vocabulary := guard.Vocabulary()
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	action := func() string {
		a := vocabulary.Actions[random.IntN(len(vocabulary.Actions))]
		if a.Arg != "" {
			return "{" + a.Name + ": here}"
		}
		return a.Name
	}
	term := func() string {
		sense := vocabulary.Senses[random.IntN(len(vocabulary.Senses))]
		if sense.Arg != "" {
			sense.Name += " here"
		}
		return pick("", "", "not ") + pick(sense.Name, sense.Name, sense.Name, "n >= 2")
	}
	text := fmt.Sprintf("body: {walk_speed: %s, run_speed: %s, turn_rate: %s, sight_range: %s, reach: %s}\nvars: {n: 0}\n",
		pick("0.01", "2", "60"), pick("1", "4", "60"), pick("20", "240", "36000"), pick("0", "7", "64"), pick("0.65", "1", "64"))
	state := func(name, more string) string {
		return fmt.Sprintf("%s: {do: [%s], alert: %s%s%s}", name, action()+pick("", ", "+action()), pick("true", "false"),
			pick("", "", ", on_exit: shout", ", body: {run_speed: 9, sight_range: 20}"), more)
	}
	text += fmt.Sprintf("states: {%s, %s}\nrules:\n", state("A", ""), state("B", ", states: {"+state("C", "")+", "+state("D", "")+"}"))
	states := []string{"A", "B", "C", "D"}
	for range 10 {
		text += fmt.Sprintf("  - {from: %s, %s, when: [%s]%s%s}\n", pick(states...),
			pick("to: "+pick(states...), "to: "+pick(states...)+", send: here", "to: previous", "add: {n: 1}"), term()+pick("", ", "+term()),
			pick("", ", after: 0.1s..1s", ", for: 0.2s"), pick("", "", ", chance: 40%, on_miss: "+pick("daydream", "flee", "search", "shout", "club")+pick("", ", retry: 0.5s")))
	}
	return brain(t, text)
}

func TestAnyBrainKeepsOutOfWallsAndDoesAsExplainedAndAsItsCopy(t *testing.T) {
	for seed := range 60 {
		random := rand.New(rand.NewPCG(uint64(seed), 9))
		s, point := rabble(t, seed, func(string) *guard.Brain { return oddBrain(t, random) })
		s.SetAreas(guard.Area{Name: "Here", Shape: geom.NewPolygon(point(), point(), point())})
		var twin guard.Squad
		for tick := range 15 * second {
			var noises []guard.Noise
			switch random.IntN(200) {
			case 0:
				s.Strike(random.IntN(s.Len()))
			case 1:
				s.SetDice(fsm.Dice{Mode: fsm.Mode(random.IntN(2))})
			case 2:
				old, gate := s.Grid(), nav.CellAt(point())
				s.SetGrid(nav.NewGrid(24, 24, func(c nav.Cell) nav.Terrain {
					if c.X == gate.X {
						return nav.Wall - old.At(c)
					}
					return old.At(c)
				}))
			case 3:
				s.Rebrain(func(*guard.Brain) *guard.Brain { return oddBrain(t, random) })
			case 4, 5, 6:
				s.target = guard.Target{Pos: point(), Dead: random.IntN(9) == 0}
			case 7, 8, 9:
				noises = append(noises, guard.Noise{Pos: point(), Radius: 9})
			}
			twin.CopyFrom(s.Squad)
			g := s.Guard(tick % s.Len())
			due := !g.Dead && slices.ContainsFunc(s.Explain(int(g.Index), s.target, noises...), func(v fsm.Verdict) bool { return v.Applies && !v.Spent })
			events := s.Step(s.target, noises...)
			decided := slices.ContainsFunc(events, func(e guard.Event) bool { return e.Kind == guard.Decided && e.Soldier == int(g.Index) })
			switch {
			case due != decided:
				t.Fatalf("seed %d, tick %d: a rule was due: %v, and fired: %v", seed, tick, due, decided)
			case !g.Dead && !s.Grid().Fits(g.Pos, guard.Radius) || !v(0, 0).Within(1e-6, g.Heading.Sub(g.Heading.Unit())):
				t.Fatalf("seed %d, tick %d: he is at %v, heading %v", seed, tick, g.Pos, g.Heading)
			case !slices.Equal(events, twin.Step(s.target, noises...)) || *g.Soldier != *twin.Guard(int(g.Index)).Soldier:
				t.Fatalf("seed %d, tick %d: the copy went another way", seed, tick)
			}
		}
	}
}
