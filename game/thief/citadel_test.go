package thief_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

func TestTheCitadelHasThreeAnswersThatChangeDifferentMinds(t *testing.T) {
	t.Parallel()
	var answers [][]world.Actor
	for _, name := range []string{"citadel", "citadel-stroll", "citadel-panic"} {
		p := puzzle{t, load(t, "citadel"), routeOf(t, name)}
		w := p.play(p.route, fsm.Dice{})
		var minds []world.Actor
		for _, change := range w.Rewirings() {
			minds = append(minds, change.Who)
		}
		slices.Sort(minds)
		if w.Outcome != world.Won || slices.ContainsFunc(answers, func(other []world.Actor) bool { return slices.Equal(other, minds) }) {
			t.Errorf("%s ends %v, after the changes %v", name, w.Outcome, w.Rewirings())
		}
		answers = append(answers, minds)

		for i, step := range p.route {
			without := slices.Delete(slices.Clone(p.route), i, i+1)
			if isRewiring(step) && p.play(without, fsm.Dice{}).Outcome == world.Won {
				t.Errorf("%s does not need its change to %s", name, step.About)
			}
		}
	}
}

// The thief goes for the lever, the key and the plate as the main route does.
func TestNoSingleChangeWinsTheCitadel(t *testing.T) {
	t.Parallel()
	p := puzzle{t, load(t, "citadel"), routeOf(t, "citadel")}
	errands := slices.DeleteFunc(slices.Clone(p.route), isRewiring)
	for _, change := range p.changes() {
		w := p.play(append([]thief.Step{change}, errands...), fsm.Dice{})
		if len(w.Rewirings()) != 1 || w.Outcome == world.Won {
			t.Errorf("%s → %s%s: it ends %v, after the changes %v", change.About, change.To, change.When, w.Outcome, w.Rewirings())
		}
	}
}
