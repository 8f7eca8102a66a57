// Package school is a trial as a learner works on it: his brain with its undo, the
// marks that it gets, the case that he watches, and what is saved of it all.
//
// A lesson has runs of its own, and shares nothing with the level that is being played.
package school

import (
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/workshop"
)

// Lesson is a trial, and the brain that is being built for it.
type Lesson struct {
	Trial   *trial.Trial
	Marks   []Mark // one for each case
	Viewing Viewing

	// Tell and Refuse hear what the player must know and has not asked about.
	Tell   func(news string)
	Refuse func(error)

	first    reading // the brain that Start again restores
	history  workshop.History[save.Brain]
	present  reading
	parsed   *brain.Document // the last that could be parsed
	revision int
	gestures workshop.Gesture

	tested    reading // the brain that the marks and the viewing are of
	unchanged int     // frames since the last edit
	marking   marking
	record    record
	reached   Standing   // his best, unless he has started again since
	news      Standing   // what TakeWin has yet to tell
	lent      save.Brain // as in its request
	showsNew  bool       // the coach shows how to add a state
}

// A Request is a lesson to open, and what to show in it.
type Request struct {
	Trial *trial.Trial
	Case  int       // counted from 1. With 0, the first that fails is shown
	Seed  *uint64   // nil for the one that shows the case's result
	Mode  *fsm.Mode // nil for the case's own

	// Brain, if there is one, comes from a link or the command line. Work on it is
	// saved apart from the player's own. With Resume, the lesson goes on with that work.
	Brain  save.Brain
	Resume bool

	before *Lesson // on the same trial, before its files were changed
}

// With returns a request to go on with the lesson, now that its trial has been read again.
func (l *Lesson) With(t *trial.Trial) Request {
	return Request{Trial: t, Case: min(l.Viewing.Case+1, len(t.Cases)), Brain: l.lent, Resume: true, before: l}
}

// Open begins a lesson, or goes on with it.
func Open(request Request, saved *save.Save) *Lesson {
	t := request.Trial
	l := &Lesson{Trial: t, Marks: make([]Mark, len(t.Cases)), Tell: func(string) {}, Refuse: func(error) {}, lent: request.Brain}
	l.record = newRecord(saved, t, request.Brain)
	l.first = l.firstBrain(saved)
	l.beginHistory(request)
	l.reached, l.showsNew = standingOf(l.record.lesson()), !hasAddedAState(saved)
	l.Viewing = Viewing{Case: max(request.Case-1, 0), seed: request.Seed, mode: request.Mode, lesson: l}
	l.Viewing.followsFailure = request.Case == 0 && request.Seed == nil && request.Mode == nil
	l.read()
	l.tested = l.first // it runs if the present brain cannot
	l.test()
	return l
}

// beginHistory makes the brain to go on with the present one, and puts any other where Undo reaches it.
func (l *Lesson) beginHistory(request Request) {
	before := request.before
	if before != nil && before.Changed() {
		l.history, l.gestures, l.record.due = before.history, before.gestures, true
		return
	}
	l.history = workshop.NewHistory(l.first.Brain)
	earlier, later := l.record.lesson().Brain, request.Brain
	if request.Resume {
		earlier, later = later, earlier
	}
	for _, b := range []save.Brain{earlier, later} {
		if !b.IsZero() && !b.Equal(l.history.Present()) {
			l.history.Push(b, 0)
		}
	}
}

// firstBrain returns the brain with which the player passed the lesson before, if that is allowed here.
func (l *Lesson) firstBrain(saved *save.Save) reading {
	earlier := saved.Lessons[l.Trial.BuildsOn].Passed
	if !earlier.IsZero() {
		r := read(l.Trial, earlier)
		if r.candidate != nil {
			return r
		}
	}
	return read(l.Trial, startOf(l.Trial))
}

// Frame does a frame's share of the work: it prepares the viewing, marks, and saves.
func (l *Lesson) Frame() {
	const (
		budget       = 6 * time.Millisecond
		settleFrames = 12 // so that a drag of a slider does not begin the marking in every frame
	)
	deadline := time.Now().Add(budget)
	l.unchanged++
	if l.isStale() && l.unchanged >= settleFrames {
		l.test()
	}
	l.Viewing.prepareUntil(deadline)
	if !l.isStale() {
		l.markUntil(deadline)
	}
	l.keep()
}

// Close stores the work, and stops all that goes on from frame to frame.
func (l *Lesson) Close() {
	l.Store()
	l.stopMarking()
	l.Viewing.stopPreparing()
}

// isStale reports whether the brain can run, and means something other than the one that does.
func (l *Lesson) isStale() bool {
	return l.Running() && (l.tested.candidate == nil || l.present.meaning != l.tested.meaning)
}

// IsCurrent reports whether the marks and the viewing are of the present brain.
func (l *Lesson) IsCurrent() bool { return l.Running() && !l.isStale() }

// test begins to mark the present brain, and shows it at work.
func (l *Lesson) test() {
	if l.Running() {
		l.tested = l.present
	}
	for i := range l.Marks {
		l.Marks[i].Fresh = false
	}
	l.stopMarking()
	l.Viewing.Replay()
}

// Words returns the senses and actions that the lesson offers.
func (l *Lesson) Words() fsm.Words {
	return l.Trial.Allow.Words(l.Viewing.Session().World().Words(brain.Soldier))
}

// Size returns that of the last brain that was allowed.
func (l *Lesson) Size() trial.Size { return l.tested.size }
