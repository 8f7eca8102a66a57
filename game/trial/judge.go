package trial

import (
	"slices"

	"github.com/cudgel/cudgel/game/world"
)

// Expectation is what must happen in a share of a case's runs.
type Expectation struct {
	Outcomes  []world.Outcome // any of these; if there are none, any at all
	Sequences [][]Deed        // in each, every deed is done after the one before
	Never     []Deed
	Who       []world.Actor // any of whom may do the deeds

	From, Within int32   // the ticks between which deeds count. The outcome is due by the second.
	Share        float64 // of the runs
	Advice       string  // for the author of a brain that fails
}

// A verdict is whether one run has met an expectation.
type verdict struct {
	met  bool
	tick int32  // in which that was decided
	why  string // in a few words, if it is met
}

// A judge follows one run for one expectation.
type judge struct {
	*Expectation
	done    []int // by sequence: how many of its deeds
	verdict *verdict
}

// watch looks at the tick that has just been played, and reports whether all is decided.
func (j *judge) watch(w *world.World) bool {
	if j.verdict != nil {
		return true
	}
	if w.Tick >= j.From {
		j.watchDeeds(w)
	}
	missing := j.unfinished()
	goodOutcome := j.Outcomes == nil || slices.Contains(j.Outcomes, w.Outcome)
	over, timeUp := w.Outcome != world.Playing, w.Tick >= j.Within
	switch {
	case j.verdict != nil:
	case !goodOutcome && (over || timeUp):
		j.verdict = &verdict{false, w.Tick, j.sayOutcome(w)}
	case missing >= 0 && timeUp:
		j.verdict = &verdict{false, w.Tick, j.sayMissing(w, missing)}
	case missing < 0 && (timeUp || j.Never == nil && (over || j.Outcomes == nil)):
		j.verdict = &verdict{true, w.Tick, j.sayMet(w)}
	}
	return j.verdict != nil
}

func (j *judge) watchDeeds(w *world.World) {
	for i, sequence := range j.Sequences {
		if j.done[i] < len(sequence) && j.doer(w, sequence[j.done[i]]) >= 0 {
			j.done[i]++
		}
	}
	for _, deed := range j.Never {
		if i := j.doer(w, deed); i >= 0 {
			j.verdict = &verdict{false, w.Tick, sayForbidden(w, j.Who[i], deed)}
			return
		}
	}
}

// doer returns the place in Who of one who has just done a deed, or -1.
func (j *judge) doer(w *world.World, deed Deed) int {
	return slices.IndexFunc(j.Who, func(who world.Actor) bool { return deed.doneBy(w, who) })
}

// unfinished returns the index of a sequence that still lacks a deed, or -1.
func (j *judge) unfinished() int {
	for i, sequence := range j.Sequences {
		if j.done[i] < len(sequence) {
			return i
		}
	}
	return -1
}
