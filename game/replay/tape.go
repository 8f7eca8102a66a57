package replay

import (
	"cmp"
	"iter"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// Tape is a recording with its level and brains loaded.
type Tape struct {
	Stage  *stages.Stage
	Dice   fsm.Dice
	Seeded bool // the seed was stated, and is not just the default

	// FromFile means that a recording or a script chose the level and the brains.
	FromFile bool

	// SelfContained means that it was read from the recording alone, and no other file.
	SelfContained bool

	// Unchecked means that the recording has hashes, but flags made it another run.
	Unchecked bool

	inputs  []world.Input
	script  *thief.Script // in place of inputs
	length  int32         // if not 0, the script is cut short there, or the player waits until then
	changes []change
	hashes  []Check
}

// NewTape returns a tape of some steps and so many ticks, with a brain in force from tick 0.
func NewTape(stage *stages.Stage, dice fsm.Dice, brain Edit, steps []thief.Step, length int32) (*Tape, error) {
	c, err := brain.prepare(stage.Level, stage.Cast)
	c.recorded = true
	steps = append(slices.Clip(steps), thief.Step{Ticks: length})
	return &Tape{Stage: stage, Dice: dice, Seeded: true, FromFile: true, script: thief.NewScript(steps), length: length, changes: []change{c}}, err
}

// Cast returns the brains that a run of the tape begins with.
func (t *Tape) Cast() world.Cast { return castAtStart(t.Stage, t.changes) }

// CutAt spares a thief the work of playing his script past a tick.
func (t *Tape) CutAt(tick int32) { t.length = min(cmp.Or(t.length, MaxTicks), max(tick, 1)) }

// Empty reports whether the tape has no inputs.
func (t *Tape) Empty() bool { return len(t.inputs) == 0 && t.script == nil }

// Play starts a run of the tape. Its hashes are checked only under its own seed.
func (t *Tape) Play(seed uint64) *Run {
	r, ticks := t.Perform(seed)
	if t.script != nil { // a run must know all of its inputs, to be rewound and to have a length
		for range ticks {
			continue
		}
		r = &Run{Stage: r.Stage, Warnings: r.Warnings, dice: r.dice, inputs: r.inputs, changes: r.changes}
		r.begin()
	}
	return r
}

// Perform starts a run that only goes forward. It plays the tape as far as the caller
// takes the events of its ticks, so a thief plans no more than is needed.
func (t *Tape) Perform(seed uint64) (r *Run, ticks iter.Seq[[]world.Event]) {
	r = &Run{
		Stage: t.Stage, dice: fsm.Dice{Mode: t.Dice.Mode, Seed: seed},
		inputs: slices.Clone(t.inputs), changes: slices.Clone(t.changes),
	}
	if seed == t.Dice.Seed {
		r.expected = t.hashes
	}
	r.begin()
	return r, func(yield func([]world.Event) bool) {
		for r.Ahead() {
			if !yield(r.Advance()) {
				return
			}
		}
		if t.script == nil {
			return
		}
		for act := range t.script.Acts(r.World, &r.Warnings) {
			if r.World.Tick == cmp.Or(t.length, MaxTicks) || !yield(r.perform(act)) {
				return
			}
		}
	}
}

// perform adds a tick to the tape and plays it. Unlike Step, it keeps the edits ahead.
func (r *Run) perform(act thief.Act) []world.Event {
	makeNow := func(edit Edit) {
		edit.Tick = r.World.Tick
		c := change{edit, r.World.Cast, true}
		r.changes = slices.Insert(r.changes, r.changesUpTo(edit.Tick), c)
		r.apply(&c)
	}
	for _, signal := range act.Signals {
		makeNow(Edit{Send: signal})
	}
	if act.Rewire != nil {
		makeNow(Edit{Rewire: act.Rewire})
	}
	r.inputs = append(r.inputs, act.Input)
	return r.Advance()
}
