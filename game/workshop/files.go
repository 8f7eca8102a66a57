package workshop

import (
	"bytes"
	"path"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Drop gives the brain in a file to every soldier or, if it is a level's, to the
// level. If the file has errors, nothing changes.
func (w *Workshop) Drop(ref string, read files.Reader) error {
	found := files.Set{}
	file, err := level.Brains(found.Keep(read)).Load(ref)
	if err != nil {
		return problem.From(err, problem.Place{File: ref})
	}
	v := version{ref: ref, text: file.Text, access: w.ownAccess()}
	if v.access == held {
		v.files = found.Only(file.Lineage[1:])
	}
	roles := []string{replay.TheLevel}
	if file.Kind == brain.Level {
		_, err = world.NewScript(file, w.stage.Level)
	} else {
		roles = slices.DeleteFunc(w.Roles(), func(role string) bool { return role == replay.TheLevel })
		_, err = world.NewRole("", file)
	}
	if err != nil {
		return err
	}
	news := "Now running " + path.Base(ref)
	if slices.ContainsFunc(roles, func(role string) bool { return w.brain(role).hasOwnWork() }) {
		news += ". Undo in the workbench brings back your draft."
	}
	var problems problem.List
	for _, role := range roles {
		b := w.brain(role)
		b.onDisk[ref] = file.Text
		b.replace(v)
		problems.Add(b.Problems()...)
	}
	w.Remind(Reminder{news, problems.AsWarnings()})
	return nil
}

func (b *Brain) hasOwnWork() bool { return b.Changed() && b.differsFromFile() }

// ownAccess is that to a file which the player has opened.
func (w *Workshop) ownAccess() access {
	if w.CanSave() {
		return writable
	}
	return held
}

// Paths returns the files that the brains are read from.
func (w *Workshop) Paths() (paths []string) {
	for _, b := range w.sorted() {
		paths = append(paths, b.paths()...)
	}
	return paths
}

func (b *Brain) paths() []string {
	switch {
	case b.present.access == held:
		return nil
	case b.present.builtin():
		return b.present.sought
	}
	return append([]string{b.present.ref}, b.present.sought...)
}

// FileChanged reads again the brains that come from a file which has just been
// written. A text that is not saved stays, and then so does the file.
func (w *Workshop) FileChanged(changed string) {
	for _, b := range w.sorted() {
		if w.Brain(b.role) != nil && slices.Contains(b.paths(), changed) {
			b.fileChanged(changed)
		}
	}
}

func (b *Brain) fileChanged(changed string) {
	v := b.present.version
	v.files = nil
	switch {
	case changed != v.ref: // it is extended
	case !b.changedOutside():
		return
	case b.differsFromFile():
		b.shop.Remind(Reminder{Problems: problem.List{b.conflict()}})
		return
	default:
		v = b.afresh(v)
	}
	b.replace(v)
	if b.Running() {
		b.shop.Remind(Reminder{"Now running " + path.Base(v.ref), b.Problems().AsWarnings()})
	} else {
		b.shop.Remind(Reminder{Problems: b.Problems()})
	}
}

// changedOutside reports whether the file holds something that the brain has not seen.
func (b *Brain) changedOutside() bool {
	ref := b.present.ref
	now, err := b.shop.host.ReadFile(ref)
	if err == nil && bytes.Equal(now, b.present.text) {
		b.onDisk[ref] = now
	}
	return err == nil && !bytes.Equal(now, b.onDisk[ref])
}

func (b *Brain) conflict() problem.Problem {
	return problem.Place{File: path.Base(b.present.ref)}.Errorf("another program has changed it, but your unsaved text runs on; save that under another name, or load the file again")
}

// Reload takes the text that the brain's file holds now. It can be undone.
func (b *Brain) Reload() { b.replace(b.afresh(b.present.version)) }

// afresh returns a version with the text that its file holds now, if it has one.
func (b *Brain) afresh(v version) version {
	if v.access == held || v.builtin() {
		return v
	}
	text, err := b.shop.host.ReadFile(v.ref)
	if err != nil {
		return v
	}
	b.onDisk[v.ref] = text
	return v.with(text)
}
