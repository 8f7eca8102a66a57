package trial

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

// Candidate is a brain that is within a trial's limits. Goroutines can share it.
type Candidate struct {
	Size     Size
	Warnings problem.List // of what is doubtful in it: by itself, on the cases' levels, and in the trial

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
	c, err := t.admit(ref, read)
	if err == nil {
		return c, nil
	}
	at, kind := problem.Place{File: ref}, kindOf(ref, read)
	if kind != filekind.Brain && kind != filekind.Unknown {
		return nil, problem.List{at.Errorf("this is a %s, not a brain", kind)}
	}
	return nil, placed(err, at)
}

func (t *Trial) admit(ref string, read files.Reader) (*Candidate, error) {
	edit, file, err := readBrain(ref, read)
	if err != nil {
		return nil, err
	}
	c := &Candidate{trial: t}
	withBrain := map[*stages.Stage]*replay.Tape{} // cases share these, since compiling is slow
	for _, its := range t.Cases {
		if withBrain[its.Stage] == nil {
			edit.Role = its.Role()
			withBrain[its.Stage], err = replay.NewTape(its.Stage, edit)
			if err != nil {
				return nil, err
			}
		}
		tape := withBrain[its.Stage].WithSteps(its.Dice, its.Steps, its.Ticks())
		c.tapes = append(c.tapes, tape)
		c.misfits = append(c.misfits, its.misfits(tape.Cast()))
	}
	role := c.Role()
	table := role.Brain.Table
	c.Size = sizeOf(table)
	c.Warnings = slices.Concat(table.Warnings, c.doubtsOnEveryLevel(), role.LeftOut(file))
	return c, t.Allow.check(file, table)
}

// doubtsOnEveryLevel passes over what fits in some case, such as an area that only one level has.
func (c *Candidate) doubtsOnEveryLevel() problem.List {
	doubtsIn := func(tape *replay.Tape) problem.List {
		return tape.Cast().CheckBrain(tape.Stage.Level, roleIn(tape).Brain.Table)
	}
	doubts := doubtsIn(c.tapes[0])
	for _, tape := range c.tapes[1:] {
		here := doubtsIn(tape)
		doubts = slices.DeleteFunc(doubts, func(doubt problem.Problem) bool {
			return !slices.ContainsFunc(here, func(p problem.Problem) bool { return p.Place == doubt.Place })
		})
	}
	return doubts
}

// Role returns the brain as it plays its role in the first case.
func (c *Candidate) Role() world.Role { return roleIn(c.tapes[0]) }

func roleIn(tape *replay.Tape) world.Role {
	roles := tape.Cast().Roles
	return roles[slices.IndexFunc(roles, world.Role.Pinned)]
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
