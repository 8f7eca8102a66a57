package workshop

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// A Visit is work that a game begins with in place of the newest draft: that of
// a link, or that which a page had before it was reloaded.
type Visit struct {
	work     work
	released releasedLink
	key      string // of its draft, if it is one
	own      bool   // it did not begin as a link or a recording
}

// ReadDraft returns the work of a draft, or none if there is no such draft.
func ReadDraft(shelf Shelf, key string) *Visit {
	for _, d := range (&drafts{shelf: shelf}).all() {
		if d.key == key {
			return &Visit{work: d.work, key: key, own: !d.Borrowed}
		}
	}
	return &Visit{own: true}
}

// Stage loads the level of the visit from the visit alone. It is nil if the visit names none.
func (v *Visit) Stage() (*stages.Stage, error) {
	if v.work.Level == "" {
		return nil, nil
	}
	return stages.Load(v.work.Level, v.work.Brain, v.work.Files.Set().Read)
}

// Visit is Open with the work of a visit. It runs no other draft, and changes none.
func (w *Workshop) Visit(stage *stages.Stage, visit *Visit, dice fsm.Dice) *replay.Run {
	w.leave(stage, held)
	w.drafts.key, w.drafts.borrowed = visit.key, !visit.own
	w.drafts.linked = visit.key == "" && !visit.own
	w.Expect(visit)
	w.restore(visit.work.Brains)
	w.takeReleasedLinks()
	aside := w.addToUndo(w.drafts.of(w.subject()))
	if !w.drafts.linked { // he has been told before the reload
		aside = nil
	}
	return w.begin(dice, w.loadSoldiers(visit.work.Soldiers), aside)
}

// Expect keeps the brains of a link that names no level, until a level has their roles.
func (w *Workshop) Expect(visit *Visit) { w.released = visit.released }

// Linked reports whether a link holds work that no draft does, so that a reload needs it.
func (w *Workshop) Linked() bool { return w.drafts.linked && w.drafts.key == "" || len(w.released) > 0 }
