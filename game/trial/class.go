package trial

import (
	"runtime"
	"slices"
	"sync"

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
// goroutine at a time, with the number of runs in all.
func (t *Trial) MarkAll(brains []string, read files.Reader, progress func(runs int)) []Report {
	reports, markings := make([]Report, len(brains)), make([][]*marking, len(brains))
	for i, ref := range brains {
		reports[i] = Report{Brain: ref, Problems: problem.List{}, Cases: []Result{}}
		c, err := t.Admit(ref, read)
		if err != nil {
			reports[i].Problems = problem.From(err, problem.Place{File: ref})
			continue
		}
		reports[i].Size = c.Size
		reports[i].Problems.Add(c.Warnings...)
		for index := range t.Cases {
			markings[i] = append(markings[i], c.newMarking(index, func() bool { return true }))
		}
	}
	playAll(slices.Concat(markings...), progress)
	for i := range reports {
		r := &reports[i]
		for _, m := range markings[i] {
			r.Cases = append(r.Cases, m.result())
		}
		r.Passed = !r.Problems.Fails() && r.CasesPassed() == len(t.Cases)
	}
	return reports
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

func playAll(markings []*marking, progress func(runs int)) {
	type job struct {
		*marking
		run int
	}
	var workers sync.WaitGroup
	var reporting sync.Mutex
	jobs, runs := make(chan job, 64), 0
	for _, m := range markings {
		runs += len(m.runs)
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for j := range jobs {
				j.play(j.run)
				reporting.Lock()
				progress(runs)
				reporting.Unlock()
			}
		})
	}
	for _, m := range markings {
		for run := range m.runs {
			jobs <- job{m, run}
		}
	}
	close(jobs)
	workers.Wait()
}
