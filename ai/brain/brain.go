// Package brain reads a state machine from YAML. [Load] and [Parse] are all that a
// machine of your own needs. A [Document] is for an editor, and changes the text.
//
// It knows the file format and nothing of soldiers: which senses, actions and
// figures exist is for the caller to say.
package brain

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// Kind says whose brain a file holds.
type Kind string

// The game's kinds. A caller may have others, such as "door".
const (
	Soldier Kind = "soldier"
	Level   Kind = "level"
)

// MaxBytes is the size of the largest brain file.
const MaxBytes = 1 << 20

// File is a brain together with all that it extends.
type File struct {
	fsm.Definition
	Kind Kind
	Side string
	Text []byte // of the file itself, for an editor

	// Body and Look hold settings for the caller to read, an ancestor's before
	// those that override it.
	Body, Look []Setting

	// StateBodies holds the same for single states, by their names in lower case.
	StateBodies map[string][]Setting

	// Layout says where an editor draws some of the states, by their names in lower case.
	Layout map[string]geom.Vec

	// Lineage lists the file, then what it extends, by path or built-in name.
	Lineage []string

	// Problems are the faults of the text. Compile reports them with the rest.
	Problems problem.List
}

// Setting is a named value, as typed.
type Setting struct {
	Name, Value string
	At          problem.Place
}

// Apply hands each setting to set, and returns what set finds wrong.
func Apply(settings []Setting, set func(name, value string) error) (problems problem.List) {
	for _, s := range settings {
		problems.Add(problem.From(set(s.Name, s.Value), s.At)...)
	}
	return problems
}

// Source finds brains by built-in name or by path.
type Source struct {
	Builtin  []fs.FS                           // hold NAME.yaml for each built-in brain
	ReadFile func(path string) ([]byte, error) // takes slash-separated paths. Optional.

	// Kind is that of all its brains, if it is not empty. Otherwise each is a Soldier or says that it is a Level.
	Kind Kind
}

// Names returns the names of the built-in brains.
func (s Source) Names() (names []string) {
	for _, folder := range s.Builtin {
		files, _ := fs.Glob(folder, "*.yaml")
		for _, file := range files {
			names = append(names, strings.TrimSuffix(file, ".yaml"))
		}
	}
	return names
}

// Resolve turns a reference written in the file from into one that Load takes:
// a built-in name, or a path beside that file.
func (s Source) Resolve(ref, from string) string {
	if problem.Find(ref, s.Names()) >= 0 {
		return strings.ToLower(ref)
	}
	return Beside(from, ref)
}

// Beside returns the slash-separated path that the file from means by ref.
func Beside(from, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if path.IsAbs(ref) || strings.Index(ref, ":/") == 1 {
		return ref
	}
	joined := path.Join(path.Dir(from), ref)
	if strings.HasPrefix(from, "//") { // a Windows share, of which Join keeps one slash
		return "/" + joined
	}
	return joined
}

// Text returns the contents of a built-in brain or a file.
func (s Source) Text(ref string) ([]byte, error) {
	for _, folder := range s.Builtin {
		if data, err := fs.ReadFile(folder, strings.ToLower(ref)+".yaml"); err == nil {
			return data, nil
		}
	}
	read := s.ReadFile
	if read == nil {
		read = func(string) ([]byte, error) { return nil, fs.ErrNotExist }
	}
	data, err := read(ref)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path.Ext(ref) == "":
		if _, err := read(ref + ".yaml"); err == nil {
			return nil, fmt.Errorf("unknown brain %q; for the file, write %q", path.Base(ref), path.Base(ref)+".yaml")
		}
		return nil, errors.New(problem.Unknown("brain", path.Base(ref), s.Names()))
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("unknown brain: there is no file %q", ref)
	}
	return data, err
}

// Load reads a built-in brain or a file. It fails only if there is no
// definition to be had; lesser faults are in the file's Problems.
func (s Source) Load(ref string) (*File, error) {
	data, err := s.Text(ref)
	if err != nil {
		return nil, err
	}
	return s.Parse(ref, data)
}

// Parse is Load for text in hand. The name appears in messages, and what the
// text extends is looked for beside it.
func (s Source) Parse(name string, data []byte) (*File, error) {
	r := reader{text: s.Text, source: s}
	if !r.read(name, data) {
		return nil, r.problems.Sorted()
	}
	return r.file(data), nil
}

// Keys returns those that a brain file may have at its top.
func Keys() []string {
	return []string{"kind", "name", "extends", "remove", "unset", "start", "side", "body", "look", "vars", "states", "groups", "rules", "layout"}
}
