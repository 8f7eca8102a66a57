package trial

import (
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// Mark marks a case, by its index. It calls goOn after every small piece of the work, so that
// the caller can do something else there. To make Mark give up, goOn returns false from then on.
func (c *Candidate) Mark(index int, goOn func() bool) (result Result, ok bool) {
	m := c.newMarking(index, goOn)
	for run := range m.runs {
		m.play(run)
		if !goOn() {
			return Result{}, false
		}
	}
	return m.result(), true
}

// marking is the runs of one case for one brain. Goroutines can play different runs at once.
type marking struct {
	its     *Case
	tape    *replay.Tape
	misfits problem.List
	goOn    func() bool

	runs  [][]verdict                              // by seed, and then by expectation
	first func() (verdicts []verdict, byDice bool) // plays the first run, once
}

func (c *Candidate) newMarking(index int, goOn func() bool) *marking {
	its := &c.trial.Cases[index]
	m := &marking{its: its, tape: c.tapes[index], misfits: c.misfits[index], goOn: goOn, runs: make([][]verdict, its.runsToPlay())}
	m.first = sync.OnceValues(func() ([]verdict, bool) { return m.judge(its.Dice.Seed) })
	return m
}

// runsToPlay is 1 for a case that has no dice, since every seed then gives the same run.
func (c *Case) runsToPlay() int {
	turnsDiceOn := slices.ContainsFunc(c.Steps, func(s thief.Step) bool { return s.Input.Has(world.Randomized) })
	if c.Dice.Mode == fsm.Deterministic && !turnsDiceOn {
		return 1
	}
	return c.Seeds
}

// play copies the first run if no die was thrown in that, as when a thief is never seen.
func (m *marking) play(run int) {
	verdicts, byDice := m.first()
	if run > 0 && byDice {
		verdicts, _ = m.judge(m.its.Dice.Seed + uint64(run))
	}
	m.runs[run] = verdicts
}

// judge plays the case under one seed, until each of its expectations has a verdict.
// It also reports whether dice may have had a part in that.
func (m *marking) judge(seed uint64) (verdicts []verdict, byDice bool) {
	if m.misfits != nil { // or a thief who waits in vain would count as one who is kept out
		notRun := verdict{summary: "not run", why: "the thief's script does not fit this brain: " + m.misfits[0].Message}
		return slices.Repeat([]verdict{notRun}, len(m.its.Expect)), false
	}
	judges := make([]judge, len(m.its.Expect))
	for i := range judges {
		judges[i] = newJudge(&m.its.Expect[i])
	}
	run, steps := m.tape.Perform(seed)
	decided := watchAll(judges, run.World) // his start state counts too
	for ticked := range steps {
		if ticked {
			decided = watchAll(judges, run.World)
		}
		if decided {
			break
		}
		if !m.goOn() {
			return nil, false
		}
	}
	for i := range judges {
		verdicts = append(verdicts, *judges[i].verdict)
	}
	return verdicts, len(run.Tally) > 0 || run.World.Cast.RollsUnseen()
}

// watchAll shows a tick to every judge, and reports whether all have decided.
func watchAll(judges []judge, w *world.World) bool {
	all := true
	for i := range judges {
		decided := judges[i].watch(w)
		all = all && decided
	}
	return all
}
