// Package replay is a world through time: scripts and recordings, rewinding,
// edits in mid-run, and futures.
package replay

import (
	"fmt"
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// Limits of one run, which bound its memory.
const (
	MaxTicks = 24 * 3600 * fsm.TickRate
	MaxEdits = 2000
	maxSteps = 10 * MaxEdits // with the edits that continue another
)

// Run is a world with its past: the tape of inputs and edits that led here and,
// after a rewind or in playback, those that lie ahead.
type Run struct {
	World *world.World
	Stage *stages.Stage
	Tally Tally // of the rolls up to the present

	// Warnings tell of what a script asked for, and could not be done.
	Warnings problem.List

	dice    fsm.Dice // at the start
	inputs  []world.Input
	changes []change
	hashes  []Check // of the tape as run
	reached int32   // the furthest tick that has been run

	expected  []Check // of a recording, that are still to come
	agreed    int32   // the last tick that matched one
	departure error

	past    *past // nil for a run that only goes forward
	journal journal
	latest  []Entry
}

// NewRun starts a stage.
func NewRun(stage *stages.Stage, dice fsm.Dice) *Run {
	r := &Run{Stage: stage, dice: dice}
	r.begin()
	return r
}

// begin builds the world with the brains as edited at tick 0, so that soldiers
// begin in the start states of those.
func (r *Run) begin() {
	cast := castAtStart(r.Stage, r.changes)
	r.World = world.New(r.Stage.Level, cast, r.dice)
	for _, c := range r.changesAt(0) {
		c.cast = cast
		r.apply(&c)
	}
	r.mark()
}

func castAtStart(stage *stages.Stage, changes []change) world.Cast {
	cast := stage.Cast
	for i := 0; i < len(changes) && changes[i].Tick == 0; i++ {
		cast = changes[i].cast
	}
	return cast.Unwired()
}

// Len returns the length of the tape, in ticks.
func (r *Run) Len() int32 { return int32(len(r.inputs)) }

// Ahead reports whether there is tape still to play.
func (r *Run) Ahead() bool { return r.World.Tick < r.Len() }

// Advance plays one tick of the tape, or waits one if it has run out. The
// events are valid until the next tick.
func (r *Run) Advance() []world.Event {
	w, in := r.World, world.Wait
	if r.Ahead() {
		in = r.inputs[w.Tick]
	}
	events := w.Step(in)
	r.Tally.count(w, events)
	r.latest = r.latest[:0]
	r.noteEvents(events)
	for _, c := range r.changesAt(w.Tick) {
		r.applyAndNote(&c)
	}
	if r.past != nil && w.Tick > r.reached {
		r.journal.write(r.latest)
	}
	r.mark()
	return w.Events()
}

// Step plays one tick with a new input. Any tape ahead is discarded.
func (r *Run) Step(in world.Input) []world.Event {
	if r.World.Tick >= MaxTicks {
		return nil
	}
	r.Branch()
	r.inputs = append(r.inputs, in)
	return r.Advance()
}

// Branch discards the tape ahead. Edits that the player made there are made
// now instead, since he rewinds to try his new brain out. A rewiring is not.
func (r *Run) Branch() {
	now := r.World.Tick
	if r.Len() == now && !r.editsAhead() && r.expected == nil {
		return
	}
	r.inputs = append(r.inputs, make([]world.Input, max(now-r.Len(), 0))...)[:now]
	kept, later := r.changes[:r.changesUpTo(now)], slices.Clone(r.changes[r.changesUpTo(now):])
	r.changes, r.expected, r.reached = kept, nil, now
	r.hashes = slices.DeleteFunc(r.hashes, func(c Check) bool { return c.Tick > now })
	r.journal.cut(now)
	if r.past != nil {
		r.past.cut(now)
	}
	for _, c := range later {
		if !c.recorded && c.Rewire == nil {
			_ = r.Edit(c.Edit) // it was good then; if a gate now stands in its way, it is dropped
		}
	}
}

// Edit changes the world now, or else leaves it as it was and says why. Any
// tape ahead is discarded.
func (r *Run) Edit(edit Edit) error {
	if r.isFull(edit) {
		return fmt.Errorf("too many edits in one run: the limit is %d; restart to go on", MaxEdits)
	}
	// Try it first, so that a bad edit does not cost the tape ahead.
	c, err := edit.prepare(r.Stage.Level, r.World.Cast)
	if err == nil {
		err = c.fits(r.World)
	}
	if err == nil && (r.Ahead() || r.editsAhead()) {
		r.Branch()
		c, err = edit.prepare(r.Stage.Level, r.World.Cast)
	}
	if err != nil {
		return err
	}
	c.Tick, r.expected = r.World.Tick, nil
	if c.Tick == 0 {
		r.startWith(c)
	} else {
		r.changes = append(r.changes, c)
		r.latest = r.latest[:0]
		r.applyAndNote(&c)
		r.journal.write(r.latest)
	}
	r.hashes = slices.DeleteFunc(r.hashes, func(h Check) bool { return h.Tick == c.Tick })
	if r.past != nil {
		r.past.cut(c.Tick - 1)
	}
	r.reached = c.Tick - 1
	r.mark()
	return nil
}

// editsAhead can hold with no tape ahead, since a script's edits may outlast its inputs.
func (r *Run) editsAhead() bool { return r.changesUpTo(r.World.Tick) < len(r.changes) }

func (r *Run) changesUpTo(tick int32) int {
	return sort.Search(len(r.changes), func(i int) bool { return r.changes[i].Tick > tick })
}

func (r *Run) changesAt(tick int32) []change {
	return r.changes[r.changesUpTo(tick-1):r.changesUpTo(tick)]
}
