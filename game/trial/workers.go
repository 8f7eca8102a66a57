package trial

import (
	"runtime"
	"sync"
)

// workers play runs on every core. They hold only the few cases that are being
// played, so a large class takes no more memory than a small one.
type workers struct {
	jobs    chan func()
	running sync.WaitGroup

	counting sync.Mutex // for what follows, and for the count of each case
	runs     int        // in all
	progress func(runs int)
}

func startWorkers(runs int, progress func(runs int)) *workers {
	const waiting = 64 // jobs, so that nobody is idle while the next brain is read
	w := &workers{jobs: make(chan func(), waiting), runs: runs, progress: progress}
	for range runtime.GOMAXPROCS(0) {
		w.running.Go(func() {
			for job := range w.jobs {
				job()
			}
		})
	}
	return w
}

// mark hands out the runs of a case. Whoever ends the last one writes the result.
func (w *workers) mark(m *marking, result *Result) {
	left := len(m.runs)
	for run := range m.runs {
		w.jobs <- func() {
			m.play(run)
			w.counting.Lock()
			defer w.counting.Unlock()
			left--
			if left == 0 {
				*result = m.result()
			}
			w.progress(w.runs)
		}
	}
}

// skip takes runs that will not be played out of the total.
func (w *workers) skip(runs int) {
	w.counting.Lock()
	defer w.counting.Unlock()
	w.runs -= runs
}

func (w *workers) finish() {
	close(w.jobs)
	w.running.Wait()
}
