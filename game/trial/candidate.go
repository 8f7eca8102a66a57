package trial

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/filekind"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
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
	ref = guard.Source(nil).Resolve(ref, "")
	read = files.Set{}.Keep(read)
	at := problem.Place{File: ref}
	if data, err := read(ref); err == nil {
		if kind := filekind.Of(ref, data); kind != filekind.Brain && kind != filekind.Unknown && len(data) <= brain.MaxBytes {
			return nil, problem.List{at.Errorf("this is a %s, not a brain", kind)}
		}
	}
	edit, file, err := readBrain(ref, read)
	if err == nil {
		err = t.Allow.check(file)
	}
	if err != nil {
		return nil, placed(err, at)
	}
	c := &Candidate{trial: t}
	for _, its := range t.Cases {
		edit.Role = its.Role()
		tape, err := replay.NewTape(its.Stage, its.Dice, edit, its.Steps, its.Ticks())
		if err != nil {
			return nil, placed(err, at)
		}
		c.tapes, c.misfits = append(c.tapes, tape), append(c.misfits, its.misfits(tape.Cast()))
	}
	for _, role := range c.tapes[0].Cast().Roles {
		if role.Pinned() {
			c.Size, c.Warnings = SizeOf(role.Brain.Table), role.LeftOut(file)
		}
	}
	return c, nil
}

// Tape returns a case, by its index, to be played under any seed.
func (c *Candidate) Tape(index int) *replay.Tape { return c.tapes[index] }

// run plays a case under one seed, until each of its expectations has a verdict.
// It also reports whether dice may have had a part in that.
func (c *Candidate) run(index int, seed uint64) (verdicts []verdict, byDice bool) {
	expect := c.trial.Cases[index].Expect
	if misfits := c.misfits[index]; misfits != nil { // or a thief who waits in vain would count as one who is kept out
		return slices.Repeat([]verdict{{summary: "not run", why: "the thief's script does not fit this brain: " + misfits[0].Message}}, len(expect)), false
	}
	judges := make([]judge, len(expect))
	for i := range judges {
		judges[i] = newJudge(&expect[i])
	}
	run, ticks := c.tapes[index].Perform(seed)
	decided := func() bool {
		all := true
		for i := range judges {
			all = judges[i].watch(run.World) && all
		}
		return all
	}
	if !decided() { // his start state counts too
		for range ticks {
			if decided() {
				break
			}
		}
	}
	verdicts = make([]verdict, len(judges))
	for i := range judges {
		verdicts[i] = *judges[i].verdict
	}
	return verdicts, len(run.Tally) > 0 || run.World.Cast.RollsUnseen()
}
