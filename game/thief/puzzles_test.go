package thief_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

func eachPuzzle(t *testing.T, test func(t *testing.T, p puzzle)) {
	for _, name := range level.ChapterTwo() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, puzzle{t, load(t, name), routeOf(t, name)})
		})
	}
}

type puzzle struct {
	t     *testing.T
	stage *stages.Stage
	route []thief.Step // that wins it
}

func routeOf(t *testing.T, name string) []thief.Step {
	t.Helper()
	data, err := os.ReadFile("../../assets/routes/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	script, err := replay.Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return script.Steps
}

// play returns the world as it is when the run or the steps have ended.
func (p puzzle) play(steps []thief.Step, dice fsm.Dice) *world.World {
	tape, err := replay.NewTape(p.stage, replay.Edit{})
	if err != nil {
		p.t.Fatal(err)
	}
	run, ticks := tape.WithSteps(dice, steps, 0).Perform(dice.Seed)
	for range ticks {
		if run.World.Outcome != world.Playing {
			break
		}
	}
	return run.World
}

func isRewiring(s thief.Step) bool { return s.Verb == thief.Rewire }

// attempts returns ways of going for a win with other changes in the place of the route's
// rewiring at an index, and with none in the place of the rest unless they are kept.
// A route is made for its own change, so the thief also tries it without its waits and
// lures, at once and after giving the change time to work, and at a run.
func (p puzzle) attempts(index int, other []thief.Step, keepTheRest bool) (all [][]thief.Step) {
	for _, way := range []struct {
		wait int32
		verb thief.Verb
	}{{0, thief.Hold}, {0, thief.Go}, {20 * fsm.TickRate, thief.Go}, {0, thief.Run}, {20 * fsm.TickRate, thief.Run}} {
		var steps []thief.Step
		for i, step := range p.route {
			moves := step.Verb == thief.Go || step.Verb == thief.Walk || step.Verb == thief.Run
			switch {
			case i == index:
				steps = append(append(steps, other...), thief.Step{Ticks: way.wait})
			case isRewiring(step) && !keepTheRest:
			case i < index || way.verb == thief.Hold || isRewiring(step) || step.Input.Has(world.Use):
				steps = append(steps, step)
			case moves:
				step.Verb = way.verb
				steps = append(steps, step)
			}
		}
		all = append(all, append(steps, thief.Step{Ticks: 10 * fsm.TickRate}))
	}
	return all
}

// changes returns a step for every change that the level permits.
func (p puzzle) changes() (steps []thief.Step) {
	w := world.New(p.stage.Level, p.stage.Cast, fsm.Dice{})
	for who := world.TheLevel; int(who) < w.Squad.Len(); who++ {
		if who == world.ThePlayer || who == world.TheLevel && p.stage.Level.Altars == nil {
			continue
		}
		for _, choice := range w.Choices(who) {
			step, err := thief.ParseStep(fmt.Sprint("rewire ", w.Name(who), " ", choice))
			if err != nil {
				p.t.Fatal(err)
			}
			steps = append(steps, step)
		}
	}
	return steps
}

func TestNoPuzzleIsWonWithoutRewiringOrWithOneOfItsChangesLeftOut(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle) {
		if w := p.play(p.route, fsm.Dice{}); w.Outcome != world.Won || w.Rewirings() == nil {
			t.Fatalf("the route ends %v, after the changes %v", w.Outcome, w.Rewirings())
		}
		attempts := p.attempts(-1, nil, false)
		for i, step := range p.route {
			if isRewiring(step) {
				attempts = slices.Concat(attempts, p.attempts(i, nil, false), p.attempts(i, nil, true))
			}
		}
		for i, steps := range attempts {
			if w := p.play(steps, fsm.Dice{}); w.Outcome == world.Won {
				t.Errorf("attempt %d wins at tick %d, with the changes %v", i, w.Ended, w.Rewirings())
			}
		}
	})
}

// Each of a route's changes is replaced in turn by every other. Only those that the
// thief gets to make are counted, so a soldier whom nobody can reach does not help.
func TestAtMostAFifthOfThePermittedChangesWin(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p puzzle) {
		changes := p.changes()
		for i, step := range p.route {
			if !isRewiring(step) {
				continue
			}
			made, winners := 0, []string{}
			for _, change := range changes {
				wasMade, wins := p.try(i, change)
				if wasMade {
					made++
				}
				if wins {
					winners = append(winners, change.About+" → "+change.To+change.When)
				}
			}
			t.Logf("step %d: %d changes are permitted, %d were made, and %d win: %s", i+1, len(changes), made, len(winners), strings.Join(winners, "; "))
			if len(winners) == 0 || 5*len(winners) > made {
				t.Fail()
			}
		}
	})
}

func (p puzzle) try(index int, change thief.Step) (made, wins bool) {
	upTo := slices.Concat(p.route[:index], []thief.Step{change})
	if len(p.play(upTo, fsm.Dice{}).Rewirings()) < len(slices.DeleteFunc(slices.Clone(upTo), func(s thief.Step) bool { return !isRewiring(s) })) {
		return false, false
	}
	return true, slices.ContainsFunc(p.attempts(index, []thief.Step{change}, true), func(steps []thief.Step) bool {
		return p.play(steps, fsm.Dice{}).Outcome == world.Won
	})
}

// A player does each thing a little late, and then looks again before he goes on.
func TestEveryPuzzleIsWonWhenEachStepComesUpToHalfASecondLate(t *testing.T) {
	const tries = 12
	eachPuzzle(t, func(t *testing.T, p puzzle) {
		random, wins := rand.New(rand.NewPCG(1, 1)), 0
		for seed := range uint64(tries) {
			var steps []thief.Step
			for _, step := range p.route {
				steps = append(steps, thief.Step{Ticks: random.Int32N(fsm.TickRate/2 + 1)}, step)
			}
			if p.play(steps, fsm.Dice{Mode: fsm.Mode(seed % 2), Seed: seed}).Outcome == world.Won {
				wins++
			}
		}
		t.Logf("%d wins in %d", wins, tries)
		if wins < tries*3/4 {
			t.Fail()
		}
	})
}

func TestEachPuzzleIsSoundHasArmouredSoldiersAndLeadsToTheNext(t *testing.T) {
	names := append(level.ChapterTwo(), "")
	eachPuzzle(t, func(t *testing.T, p puzzle) {
		l := p.stage.Level
		if problems := p.stage.Check(); len(problems) > 0 || l.Next != names[slices.Index(names, l.Ref)+1] || len(l.Medals) == 0 {
			t.Errorf("it leads to %q, has the medals %v and the problems %v", l.Next, l.Medals, problems)
		}
		for i, s := range l.Soldiers {
			if !l.WiringOf(i).Armoured {
				t.Errorf("%s has no armour", s.Name)
			}
		}
	})
}
