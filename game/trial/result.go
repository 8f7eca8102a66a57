package trial

import (
	"fmt"
	"math"
	"slices"

	"github.com/cudgel/cudgel/game/world"
)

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

// result is for when all runs have been played.
func (m *marking) result() Result {
	for i := range m.its.Expect {
		result := m.resultOf(i)
		if !result.Passed {
			return result
		}
	}
	return m.resultOf(0)
}

func (m *marking) resultOf(expectation int) Result {
	const rounding = 1e-9 // so that 7% of 100 is 7
	c := m.its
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
