package trial

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// Marking is the runs of one case for one brain, which can be played a few at a time.
type Marking struct {
	candidate *Candidate
	index     int
	runs      [][]verdict // by seed, and then by expectation
	played    int
	first     func() (verdicts []verdict, byDice bool) // plays the first run, once
}

// Mark begins to mark a case, by its index.
func (c *Candidate) Mark(index int) *Marking {
	its := &c.trial.Cases[index]
	switches := slices.ContainsFunc(its.Steps, func(s thief.Step) bool { return s.Input.Has(world.Randomized) })
	runs := its.Seeds
	if its.Dice.Mode == fsm.Deterministic && !switches {
		runs = 1 // every seed gives this one
	}
	first := sync.OnceValues(func() ([]verdict, bool) { return c.run(index, its.Dice.Seed) })
	return &Marking{candidate: c, index: index, runs: make([][]verdict, runs), first: first}
}

func (m *Marking) of() *Case { return &m.candidate.trial.Cases[m.index] }

// Step plays one run, and reports whether there is more to do.
func (m *Marking) Step() bool {
	if m.played < len(m.runs) {
		m.play(m.played)
		m.played++
	}
	return m.played < len(m.runs)
}

// play spares itself a run if the first threw no die, as when a thief is never seen.
func (m *Marking) play(run int) {
	verdicts, byDice := m.first()
	if run > 0 && byDice {
		verdicts, _ = m.candidate.run(m.index, m.of().Dice.Seed+uint64(run))
	}
	m.runs[run] = verdicts
}

// Result is how a brain has done in a case. Its figures and words are about the first
// expectation that is not met or, if all are, the first.
type Result struct {
	Name    string `json:"name"`
	Passed  bool   `json:"passed"`
	Met     int    `json:"met"` // runs
	Needed  int    `json:"needed"`
	Runs    int    `json:"runs"`
	Summary string `json:"summary"`          // in a few words
	Why     string `json:"why,omitempty"`    // it has failed
	Advice  string `json:"advice,omitempty"` // the trial's own

	// A run that shows it, and the tick in which that was decided. If time ran out,
	// it is the tick in which things most likely went wrong.
	Seed uint64 `json:"seed"`
	Tick int32  `json:"tick"`
}

// Result is for when Step has no more to do.
func (m *Marking) Result() Result {
	for i := range m.of().Expect {
		if result := m.resultOf(i); !result.Passed {
			return result
		}
	}
	return m.resultOf(0)
}

func (m *Marking) resultOf(expectation int) Result {
	const rounding = 1e-9 // so that 7% of 100 is 7
	c := m.of()
	e := &c.Expect[expectation]
	r := Result{Name: c.Name, Runs: c.Seeds, Needed: max(int(math.Ceil(float64(e.Share*float64(c.Seeds))-rounding)), 1)}
	for _, run := range m.runs {
		if run[expectation].met {
			r.Met += c.Seeds / len(m.runs)
		}
	}
	r.Passed = r.Met >= r.Needed
	shown := slices.IndexFunc(m.runs, func(run []verdict) bool { return run[expectation].met == r.Passed })
	example := m.runs[shown][expectation]
	r.Seed, r.Tick, r.Summary = c.Dice.Seed+uint64(shown), example.tick, example.summary
	if !r.Passed {
		r.Why, r.Advice = example.why, e.Advice
	}
	if c.Seeds > 1 {
		r.sumUp(e)
	}
	return r
}

func (r *Result) sumUp(e *Expectation) {
	word := achievement(world.Playing)
	if len(e.Outcomes) == 1 {
		word = achievement(e.Outcomes[0])
	}
	r.Summary = fmt.Sprintf("%s in %d of %d", word, r.Met, r.Runs)
	if !r.Passed {
		r.Why = fmt.Sprintf("%s runs, and it must be at least %d; in one run, %s", r.Summary, r.Needed, r.Why)
	}
}
