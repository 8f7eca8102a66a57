package trial

import (
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// Report is how one brain has done in a whole trial.
type Report struct {
	Brain    string       `json:"brain"`
	Passed   bool         `json:"passed"`
	Problems problem.List `json:"problems"` // with an error among them, it has taken no case
	Size
	Cases []Result `json:"cases"`
}

// MarkAll marks brains on every core. After each run it calls progress, from one
// goroutine at a time, with the number of runs in all. That falls if a brain is refused.
func (t *Trial) MarkAll(brains []string, read files.Reader, progress func(runs int)) []Report {
	reports := make([]Report, len(brains))
	workers := startWorkers(len(brains)*t.runsToPlay(), progress)
	for i, ref := range brains {
		r := &reports[i]
		*r = Report{Brain: ref, Problems: problem.List{}, Cases: []Result{}}
		c, err := t.Admit(ref, read)
		if err != nil {
			r.Problems = problem.From(err, problem.Place{File: ref})
			workers.skip(t.runsToPlay())
			continue
		}
		r.Size, r.Cases = c.Size, make([]Result, len(t.Cases))
		r.Problems.Add(c.Warnings...)
		for index := range t.Cases {
			workers.mark(c.newMarking(index, func() bool { return true }), &r.Cases[index])
		}
	}
	workers.finish()
	for i := range reports {
		r := &reports[i]
		r.Passed = !r.Problems.Fails() && r.CasesPassed() == len(t.Cases)
	}
	return reports
}

func (t *Trial) runsToPlay() (runs int) {
	for i := range t.Cases {
		runs += t.Cases[i].runsToPlay()
	}
	return runs
}

// CasesPassed counts them.
func (r Report) CasesPassed() (n int) {
	for _, result := range r.Cases {
		if result.Passed {
			n++
		}
	}
	return n
}
