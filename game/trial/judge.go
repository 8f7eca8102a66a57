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
	met     bool
	tick    int32 // that shows it best
	summary string
	why     string // it is not met
}

// A judge follows one run for one expectation.
type judge struct {
	*Expectation
	done       []int  // by sequence: how many of its deeds
	forDeed    []wait // by sequence
	atOnce     []int  // by sequence: the place in Who of one who does its last deed and its next together, or -1
	forOutcome wait
	senses     bool // one of Who sensed an enemy in the last tick
	verdict    *verdict
}

func newJudge(e *Expectation) judge {
	n := len(e.Sequences)
	return judge{Expectation: e, done: make([]int, n), forDeed: make([]wait, n), atOnce: slices.Repeat([]int{-1}, n)}
}

// watch looks at the tick that has just been played, and reports whether all is decided.
func (j *judge) watch(w *world.World) bool {
	if j.verdict != nil {
		return true
	}
	news := j.readNews(w)
	j.forOutcome.note(news, w.Tick)
	if w.Tick >= j.From {
		j.watchDeeds(w, news)
	}
	missing := j.unfinished()
	goodOutcome := j.Outcomes == nil || slices.Contains(j.Outcomes, w.Outcome)
	over, timeUp := w.Outcome != world.Playing, w.Tick >= j.Within
	switch {
	case j.verdict != nil:
	case !goodOutcome && over:
		j.fail(w, j.sayOutcome(w))
	case !goodOutcome && timeUp:
		j.timeOut(w, j.forOutcome, j.sayOutcome(w))
	case missing >= 0 && timeUp:
		j.timeOut(w, j.forDeed[missing], j.sayMissing(w, missing))
	case missing < 0 && (timeUp || j.Never == nil && (over || j.Outcomes == nil)):
		j.verdict = &verdict{met: true, tick: w.Tick, summary: j.sayMet(w)}
	}
	return j.verdict != nil
}

// fail is for something wrong that has just happened.
func (j *judge) fail(w *world.World, why string) {
	j.verdict = &verdict{tick: w.Tick, summary: "failed at " + clock(w.Tick), why: why}
}

// timeOut is for something right that has not happened.
func (j *judge) timeOut(w *world.World, t wait, why string) {
	j.verdict = &verdict{tick: j.moment(w, t), summary: "not done within " + clock(j.Within), why: why}
}

func (j *judge) watchDeeds(w *world.World, n news) {
	for i, sequence := range j.Sequences {
		j.forDeed[i].note(n, w.Tick)
		if j.done[i] < len(sequence) {
			j.watchSequence(w, i)
		}
	}
	for _, deed := range j.Never {
		i := j.doer(w, deed, -1)
		if i >= 0 {
			j.fail(w, sayForbidden(w, j.Who[i], deed))
			return
		}
	}
}

// watchSequence counts at most one deed. Two actions that a soldier does together are not one after the other.
func (j *judge) watchSequence(w *world.World, i int) {
	doer := j.doer(w, j.Sequences[i][j.done[i]], j.atOnce[i])
	if doer >= 0 {
		j.done[i]++
		j.forDeed[i], j.atOnce[i] = wait{deedBefore: w.Tick}, doer
	}
	if j.atOnce[i] >= 0 && !j.doesBoth(w, i) {
		j.atOnce[i] = -1
	}
}

func (j *judge) doesBoth(w *world.World, i int) bool {
	sequence, who := j.Sequences[i], j.Who[j.atOnce[i]]
	if j.done[i] == len(sequence) {
		return false
	}
	last, next := sequence[j.done[i]-1], sequence[j.done[i]]
	return last.Verb == Does && next.Verb == Does && last.doneBy(w, who) && next.doneBy(w, who)
}

// doer returns the place in Who of one who has just done a deed, or -1. It passes over one place.
func (j *judge) doer(w *world.World, deed Deed, except int) int {
	for place, who := range j.Who {
		if place != except && deed.doneBy(w, who) {
			return place
		}
	}
	return -1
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
