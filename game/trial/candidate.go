package trial

import (
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// Candidate is a brain that is within a trial's limits. Goroutines can share it.
type Candidate struct {
	Size     Size
	Warnings problem.List // of what in it the trial leaves out

	trial *Trial
	// By case.
	tapes   []*replay.Tape
	misfits []problem.List
}

// Admit reads a built-in brain or a file. The error, a [problem.List], says why it cannot take the trial.
func (t *Trial) Admit(ref string, read files.Reader) (*Candidate, error) {
	if problem.Find(ref, guard.Source(nil).Names()) >= 0 { // a path stays as it is, so "./soldier" is a file
		ref = strings.ToLower(ref)
	}
	read = files.Set{}.Keep(read)
	at := problem.Place{File: ref}
	if kind := kindOf(ref, read); kind != filekind.Brain && kind != filekind.Unknown {
		return nil, problem.List{at.Errorf("this is a %s, not a brain", kind)}
	}
	edit, file, err := readBrain(ref, read)
	if err == nil {
		err = t.Allow.check(file)
	}
	if err != nil {
		return nil, placed(err, at)
	}
	c := &Candidate{trial: t}
	withBrain := map[*stages.Stage]*replay.Tape{} // cases share these, since compiling is slow
	for _, its := range t.Cases {
		if withBrain[its.Stage] == nil {
			edit.Role = its.Role()
			withBrain[its.Stage], err = replay.NewTape(its.Stage, edit)
			if err != nil {
				return nil, placed(err, at)
			}
		}
		tape := withBrain[its.Stage].WithSteps(its.Dice, its.Steps, its.Ticks())
		c.tapes = append(c.tapes, tape)
		c.misfits = append(c.misfits, its.misfits(tape.Cast()))
	}
	for _, role := range c.tapes[0].Cast().Roles {
		if role.Pinned() {
			c.Size, c.Warnings = SizeOf(role.Brain.Table), role.LeftOut(file)
		}
	}
	return c, nil
}

// kindOf leaves it to the reader of brains to say that a file is missing or too large.
func kindOf(ref string, read files.Reader) filekind.Kind {
	data, err := read(ref)
	if err != nil || len(data) > brain.MaxBytes {
		return filekind.Unknown
	}
	return filekind.Of(ref, data)
}

// Tape returns a case, by its index, to be played under any seed.
func (c *Candidate) Tape(index int) *replay.Tape { return c.tapes[index] }
