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

// NewTape returns a tape with no inputs, and a brain in force from tick 0.
func NewTape(stage *stages.Stage, brain Edit) (*Tape, error) {
	c, err := brain.prepare(stage.Level, stage.Cast)
	c.recorded = true
	return &Tape{Stage: stage, Seeded: true, FromFile: true, changes: []change{c}}, err
}

// WithSteps returns a copy of a new tape, in which a thief plays some steps for so many ticks.
func (t *Tape) WithSteps(dice fsm.Dice, steps []thief.Step, length int32) *Tape {
	scripted := *t
	steps = append(slices.Clip(steps), thief.Step{Ticks: length})
	scripted.Dice, scripted.script, scripted.length = dice, thief.NewScript(steps), length
	return &scripted
}

// Cast returns the brains that a run of the tape begins with.
func (t *Tape) Cast() world.Cast { return castAtStart(t.Stage, t.changes) }

// CutAt spares a thief the work of playing his script past a tick.
func (t *Tape) CutAt(tick int32) { t.length = min(cmp.Or(t.length, MaxTicks), max(tick, 1)) }

// Empty reports whether the tape has no inputs.
func (t *Tape) Empty() bool { return len(t.inputs) == 0 && t.script == nil }

// Play starts a run of the tape. Its hashes are checked only under its own seed.
func (t *Tape) Play(seed uint64) *Run {
	r, steps := t.Perform(seed)
	if t.script == nil {
		return r
	}
	for range steps { // a run must know all of its inputs, to be rewound and to have a length
		continue
	}
	return r.Again()
}

// Again returns a new run of what a thief has performed, at its start.
func (r *Run) Again() *Run {
	again := &Run{Stage: r.Stage, Warnings: r.Warnings, dice: r.dice, inputs: r.inputs, changes: r.changes}
	again.begin()
	return again
}

// Perform starts a run that only goes forward. It plays the tape as far as the caller takes
// its steps. A step is true if a tick has passed, and false if the thief has only planned.
func (t *Tape) Perform(seed uint64) (r *Run, steps iter.Seq[bool]) {
	r = &Run{
		Stage: t.Stage, dice: fsm.Dice{Mode: t.Dice.Mode, Seed: seed},
		inputs: slices.Clone(t.inputs), changes: slices.Clone(t.changes),
	}
	if seed == t.Dice.Seed {
		r.expected = t.hashes
	}
	r.begin()
	return r, func(yield func(ticked bool) bool) {
		for r.Ahead() {
			r.Advance()
			if !yield(true) {
				return
			}
		}
		if t.script == nil {
			return
		}
		for act := range t.script.Acts(r.World, &r.Warnings) {
			if r.World.Tick == cmp.Or(t.length, MaxTicks) {
				return
			}
			if !act.Planning {
				r.perform(act)
			}
			if !yield(!act.Planning) {
				return
			}
		}
	}
}

// perform adds a tick to the tape and plays it. Unlike Step, it keeps the edits ahead.
func (r *Run) perform(act thief.Act) {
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
	r.Advance()
}
