package guard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

const second = fsm.TickRate

var (
	v       = geom.V
	nowhere = v(-500, -500)
	noDice  = fsm.Dice{}
)

func dice(seed int) fsm.Dice { return fsm.Dice{Mode: fsm.Randomized, Seed: uint64(seed)} }

func field(side int) *nav.Grid {
	return nav.NewGrid(side, side, func(nav.Cell) nav.Terrain { return nav.Floor })
}

// brain loads a built-in brain, or reads one from YAML.
func brain(t testing.TB, text string) *guard.Brain {
	t.Helper()
	if !strings.Contains(text, ":") {
		text = "extends: " + text
	}
	b, err := guard.ParseBrain(text, guard.Vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// A scene is a squad, and a target whom the test moves.
type scene struct {
	*guard.Squad
	t      testing.TB
	target guard.Target
	events []guard.Event
}

func newScene(t testing.TB, grid *nav.Grid, dice fsm.Dice) *scene {
	return &scene{Squad: guard.NewSquad(grid, dice), t: t, target: guard.Target{Pos: nowhere}}
}

func (s *scene) add(b *guard.Brain, route guard.Route) *scene {
	s.Add(guard.Recruit{Brain: b, Route: route})
	return s
}

func (s *scene) step(noises ...guard.Noise) {
	s.events = append(s.events, s.Step(s.target, noises...)...)
}

func (s *scene) run(ticks int) {
	for range ticks {
		s.step()
	}
}

func (s *scene) state(soldier int) string { return s.Guard(soldier).State().Name }

// until returns the ticks that pass before the first soldier is in a state.
func (s *scene) until(state string) (ticks int) {
	s.t.Helper()
	for ; s.state(0) != state; ticks++ {
		if s.step(); ticks > 60*second {
			s.t.Fatalf("he never came to %s: %s", state, s.story(0))
		}
	}
	return ticks
}

// story returns the states that a soldier has entered, and his misses.
func (s *scene) story(soldier int) string {
	var words []string
	for _, e := range s.events {
		if e.Soldier == soldier && e.Kind == guard.Decided && e.Decision.Missed {
			words = append(words, "miss")
		} else if e.Soldier == soldier && e.Kind == guard.Decided {
			words = append(words, s.Guard(soldier).Brain().States[e.Decision.To].Name)
		}
	}
	return strings.Join(words, " ")
}

func (s *scene) wantStory(soldier int, want string) {
	s.t.Helper()
	if got := s.story(soldier); got != want {
		s.t.Errorf("soldier %d went %q, want %q", soldier, got, want)
	}
}

func (s *scene) count(kind guard.EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(s.events), func(e guard.Event) bool { return e.Kind != kind }))
}

// poses returns all that can be seen of the soldiers, to the last bit.
func poses(q *guard.Squad) string {
	var text []byte
	for i := range q.Len() {
		g := q.Guard(i)
		text = fmt.Appendln(text, g.Pos, g.Heading, g.Spot(), g.State().Name, g.Mind.Age, g.Gait, g.StanceTicks, g.Health())
	}
	return string(text)
}

// wantShare fails unless hits are within four standard deviations of the odds.
func wantShare(t *testing.T, what string, hits, tries int, odds float64) {
	t.Helper()
	if off := float64(hits) - float64(tries)*odds; off*off > 16*float64(tries)*odds*(1-odds) {
		t.Errorf("%s %d times in %d, at odds of %v", what, hits, tries, odds)
	}
}
