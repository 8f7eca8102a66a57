package school

import (
	"fmt"
	"hash/crc32"
	"path"

	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/trial"
)

// record is a lesson's place in the save.
type record struct {
	saved *save.Save
	key   string
	known save.Brain // what the save held when it was last looked at
	due   bool       // there is something new to store
	rest  int        // frames until it may be stored again
}

// newRecord knows a teacher's trial by its names, so that the work on it outlasts a correction.
func newRecord(saved *save.Save, t *trial.Trial, lent save.Brain) record {
	r := record{saved: saved, key: t.Ref}
	if Number(t) == 0 {
		r.key = path.Base(t.Ref) + ": " + t.Name
	}
	if !lent.IsZero() {
		r.key += fmt.Sprintf(", from brain %08x", crc32.ChecksumIEEE([]byte(lent.Text)))
	}
	saved.Refresh()
	r.known = r.lesson().Brain
	return r
}

func (r *record) lesson() save.Lesson { return r.saved.Lessons[r.key] }

// keep stores the work when that is due, and otherwise takes in another window's.
func (l *Lesson) keep() {
	const restFrames = 20 // between two stores, so that a drag does not write in every frame
	r := &l.record
	r.rest--
	theirs := r.lesson().Brain
	switch {
	case r.due && r.rest <= 0:
		r.rest = restFrames
		l.Store()
	case !r.due && !theirs.Equal(r.known):
		r.known = theirs
		if !theirs.IsZero() && !theirs.Equal(l.present.Brain) {
			l.history.Push(theirs, 0)
			l.read()
			l.Tell("You have changed this brain in another window. Undo brings back the one from here.")
		}
	}
}

// Store stores the work now, if it has changed.
func (l *Lesson) Store() {
	r := &l.record
	if !r.due {
		return
	}
	r.saved.Refresh()
	mine, standing := l.present.Brain, l.Standing()
	theirs := r.lesson().Brain
	if !theirs.IsZero() && !theirs.Equal(r.known) && !theirs.Equal(mine) {
		l.history.Push(theirs, 0) // it has only just been saved, and Undo must reach it
		l.history.Push(mine, 0)
	}
	r.known, r.due = mine, false
	addedState := l.present.size.States > l.first.size.States
	err := r.saved.Change(func(c *save.Contents) {
		work := c.Lessons[r.key]
		work.Brain, work.AtPar, work.AddedState = mine, work.AtPar || standing == AtPar, work.AddedState || addedState
		if standing >= Passed {
			work.Passed = mine
		}
		c.Lessons[r.key] = work
	})
	if err != nil {
		l.Refuse(err)
	}
}
