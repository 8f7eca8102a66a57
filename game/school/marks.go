package school

import (
	"slices"
	"time"

	"github.com/cudgel/cudgel/game/trial"
)

// A Mark is how the brain has done in a case.
type Mark struct {
	trial.Result
	Fresh bool // if not, the result is that of an older brain, or there is none yet
}

func (m Mark) isFailure() bool { return m.Summary != "" && !m.Passed }

// marking is the case that is being marked.
type marking struct {
	index int
	job   *job[trial.Result] // nil between cases
}

// markUntil marks cases until a time, or until all are marked.
func (l *Lesson) markUntil(deadline time.Time) {
	for l.IsMarking() && time.Until(deadline) > 0 {
		if l.marking.job == nil {
			l.beginCase(l.nextToMark())
		}
		result, done := l.marking.job.workUntil(deadline)
		if done {
			l.finishCase(result)
		}
	}
}

func (l *Lesson) beginCase(index int) {
	candidate := l.tested.candidate
	l.marking = marking{index, newJob(func(goOn func() bool) trial.Result {
		result, _ := candidate.Mark(index, goOn) // nobody asks a stopped job for its result
		return result
	})}
}

func (l *Lesson) stopMarking() {
	l.marking.job.stop()
	l.marking = marking{}
}

func (l *Lesson) nextToMark() int {
	if !l.Marks[l.Viewing.Case].Fresh {
		return l.Viewing.Case
	}
	return slices.IndexFunc(l.Marks, func(m Mark) bool { return !m.Fresh })
}

func (l *Lesson) finishCase(result trial.Result) {
	index := l.marking.index
	failed := l.Marks[index].isFailure()
	l.Marks[index] = Mark{result, true}
	if index == l.Viewing.Case && failed && l.Marks[index].Passed { // the panel now explains the next failure, so the map must show that one
		l.Viewing.followsFailure = true
	}
	l.marking = marking{}
	l.Viewing.followResult(index)
	now := l.Standing()
	if now >= Passed {
		l.record.due = l.record.due || l.lent.IsZero()
		if now > l.reached {
			l.reached, l.news = now, now
		}
	}
}

// IsMarking reports whether results are still to come.
func (l *Lesson) IsMarking() bool {
	return l.isStale() || l.Running() && slices.ContainsFunc(l.Marks, func(m Mark) bool { return !m.Fresh })
}

// Score returns the number of cases that the present brain is known to pass.
func (l *Lesson) Score() (passed int) {
	for _, m := range l.Marks {
		if l.IsCurrent() && m.Fresh && m.Passed {
			passed++
		}
	}
	return passed
}

// Standing returns how the present brain has done.
func (l *Lesson) Standing() Standing {
	size, par := l.Size(), l.Trial.Par
	switch {
	case l.Score() < len(l.Marks):
		return Begun
	case par != trial.Size{} && size.Within(par):
		return AtPar
	}
	return Passed
}

// TakeWin reports, once, that the player has done better in this lesson than before.
func (l *Lesson) TakeWin() bool {
	won := l.news >= Passed
	l.news = New
	return won
}

// Failure returns the case whose failure to explain: the one that is watched, or else the first.
func (l *Lesson) Failure() (index int, ok bool) {
	if l.Marks[l.Viewing.Case].isFailure() {
		return l.Viewing.Case, l.Running()
	}
	index = slices.IndexFunc(l.Marks, Mark.isFailure)
	return index, index >= 0 && l.Running()
}
