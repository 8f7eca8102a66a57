package workshop

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// access is what may be done with the paths that a brain names.
type access uint8

const (
	held     access = iota // nothing: they are labels of files that came with it
	readable               // a script named them, so they are read but never written
	writable               // the player opened them
)

// source is where a version came from.
type source uint8

const (
	thisVisit     source = iota
	resumed              // the draft or the link that this visit began with
	otherDraft           // of another window, or of an earlier visit
	borrowedDraft        // the same, but it began as a link or a recording
)

// A version is one text of a brain, with all that is needed to read it.
type version struct {
	ref    string // a built-in name, or a path
	text   []byte
	files  files.Set // what it may extend, looked at before the disk
	access access
	source source
}

func (v version) builtin() bool { return isBuiltin(v.ref) }

var builtinNames = sync.OnceValue(func() []string {
	return slices.Concat(level.BuiltinSoldierBrains(), level.Scripts(nil).Names())
})

func isBuiltin(ref string) bool { return slices.Contains(builtinNames(), ref) }

// name is what the text is read as. A built-in name would stand for the built-in text.
func (v version) name() string {
	if v.builtin() {
		return v.ref + world.Draft
	}
	return v.ref
}

func (v version) with(text []byte) version {
	v.text, v.source = text, thisVisit
	return v
}

func (v version) from(s source) version {
	v.source = s
	return v
}

func (v version) equal(other version) bool {
	return v.ref == other.ref && bytes.Equal(v.text, other.text)
}

// A reading is a version that has been read and checked.
type reading struct {
	version
	document *brain.Document
	problems problem.List
	sought   []string // the files that it needs, found or not

	// If it has no errors:
	compiled
	meaning world.Meaning
	edit    replay.Edit // gives it to its role
}

func (r *reading) good() bool { return r.edit.Brain != "" }

func (w *Workshop) read(role string, v version) reading {
	r := reading{version: v}
	found := files.Set{v.name(): v.text}
	var sought []string
	r.document = level.Brains(files.Noting(found.Keep(w.reader(v)), &sought)).Open(v.name(), v.text)
	r.sought = sought
	file, err := r.document.File(), r.document.Err()
	if err == nil {
		r.compiled, err = w.compile(role, file)
	}
	if err != nil {
		r.problems = problem.From(err, problem.Place{File: v.name()})
		return r
	}
	r.problems = r.table().Warnings
	r.meaning = world.MeaningOf(file)
	r.edit = replay.Edit{Role: role, Brain: v.name(), Files: found.Only(file.Lineage)}
	return r
}

func (w *Workshop) reader(v version) files.Reader {
	stage := w.stage
	return func(path string) ([]byte, error) {
		data, err := v.files.Read(path)
		switch {
		case !errors.Is(err, fs.ErrNotExist):
			return data, err
		case v.access == held:
			return stage.Files.Read(path)
		}
		return w.host.ReadFile(path)
	}
}
