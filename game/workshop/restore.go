package workshop

import (
	"bytes"
	"slices"

	"github.com/cudgel/cudgel/game/replay"
)

// These put texts into the brains of a level that has no run yet.

// brainFor returns the brain that a saved one is for, or nil if the level cannot have it.
func (w *Workshop) brainFor(saved savedBrain) *Brain {
	role := w.presentName(saved.Role)
	if w.brains[role] == nil && role != replay.TheLevel && !isBuiltin(role) {
		return nil
	}
	return w.brain(role)
}

func (w *Workshop) loadVersion(saved savedVersion) version {
	return version{w.presentName(saved.Ref), saved.Text, saved.Files.Set(), saved.Access, resumed}
}

func (w *Workshop) restore(brains []savedBrain) {
	for _, saved := range brains {
		b := w.brainFor(saved)
		if b == nil {
			continue
		}
		if saved.Running != nil {
			b.load(w.loadVersion(*saved.Running))
		}
		v := w.loadVersion(saved.savedVersion)
		if saved.OnDisk != nil {
			b.onDisk[v.ref] = *saved.OnDisk
			if bytes.Equal(*saved.OnDisk, v.text) { // it was saved, so take what its file holds now
				v = b.afresh(v)
			}
		}
		b.load(v.from(resumed))
	}
}

func (w *Workshop) takeReleasedLinks() (took bool) {
	for _, b := range w.sorted() {
		if v, ok := b.takeReleasedLink(); ok {
			b.load(v.from(resumed))
			took, w.drafts.borrowed, w.drafts.linked = true, true, true
		}
	}
	return took
}

func (w *Workshop) takeReleasedDrafts() {
	for _, b := range w.sorted() {
		if v, ok := b.releasedDraft(); ok {
			b.load(v.from(resumed))
		}
	}
}

// preferFiles puts the level's own files in the place of their drafts, and returns
// the roles whose drafts are so set aside.
func (w *Workshop) preferFiles() (roles []string) {
	for _, b := range w.sorted() {
		first := b.original()
		if first.ref == "" || first.builtin() || !b.Changed() {
			continue
		}
		roles = append(roles, b.role)
		b.onDisk[first.ref] = first.text
		b.load(first.version)
	}
	return roles
}

// carryHistories keeps undo and redo when the same level is opened again.
func (w *Workshop) carryHistories(before map[string]*Brain) {
	for role, old := range before {
		b := w.brains[role]
		if b != nil && old.present.equal(b.present.version) {
			b.history = old.history
			b.history.versions[b.history.at] = b.present.from(old.history.Present().source)
		}
	}
}

// addToUndo puts the texts of other drafts where Undo reaches them, the newest nearest.
// It returns the roles for which the first of those drafts has a text that does not run.
func (w *Workshop) addToUndo(drafts []draft) (roles []string) {
	note := func(b *Brain, v version, newest bool) {
		if slices.ContainsFunc(b.history.versions, v.equal) {
			return
		}
		at := 0
		if b.CanUndo() && b.history.versions[0].equal(b.original().version) {
			at = 1 // the level's own brain stays the last that Undo comes to
		}
		b.history.insert(v, at)
		if newest {
			roles = append(roles, b.role)
		}
	}
	for i, d := range drafts {
		origin := otherDraft
		if d.Borrowed {
			origin = borrowedDraft
		}
		for _, saved := range d.Brains {
			b := w.brainFor(saved)
			if b != nil {
				note(b, w.loadVersion(saved.savedVersion).from(origin), i == 0)
			}
		}
	}
	for _, b := range w.sorted() {
		if v, ok := b.releasedDraft(); ok {
			note(b, v.from(otherDraft), len(drafts) == 0)
		}
	}
	return roles
}
