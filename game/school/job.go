package school

import "time"

// A job is long work that is done a little in each frame, since the page has one thread,
// which must also draw. It has a goroutine, but that runs only while the frame waits for it.
//
// It is not an [iter.Pull], since that may not pass between Ebitengine's threads.
type job[T any] struct {
	turn   chan time.Time // lets it work until that time. To close it stops the job
	paused chan struct{}  // its turn is over. It is closed when the job has ended
	result T
}

// newJob takes work that calls goOn often, and gives up if that returns false.
func newJob[T any](work func(goOn func() bool) T) *job[T] {
	j := &job[T]{turn: make(chan time.Time), paused: make(chan struct{})}
	go func() {
		defer close(j.paused)
		deadline, wanted := <-j.turn
		goOn := func() bool {
			if wanted && time.Until(deadline) <= 0 {
				j.paused <- struct{}{}
				deadline, wanted = <-j.turn
			}
			return wanted
		}
		if wanted {
			j.result = work(goOn)
		}
	}()
	return j
}

// workUntil gives the job a turn. Once it is done, the caller must drop it.
func (j *job[T]) workUntil(deadline time.Time) (result T, done bool) {
	j.turn <- deadline
	_, more := <-j.paused
	if more {
		return result, false
	}
	return j.result, true
}

// stop ends a job, which may be nil. The caller must then drop it.
func (j *job[T]) stop() {
	if j != nil {
		close(j.turn)
		<-j.paused
	}
}
