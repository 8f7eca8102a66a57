package tiled

import (
	"errors"
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
)

// library fetches the files that a map names, when they are first needed.
type library struct {
	readFile  func(path string) ([]byte, error)
	templates map[string]*template
	sheets    map[string]*sheet
	used      map[string]bool // the files that were what the map took them for
	version1  bool
}

type template struct {
	file    string
	object  *objectNode
	palette palette // a template numbers its tiles apart from the map
}

func newLibrary(readFile func(path string) ([]byte, error), version1 bool) library {
	return library{readFile, map[string]*template{}, map[string]*sheet{}, map[string]bool{}, version1}
}

// fetchText reads a file that is neither a map, a tileset nor a template.
func (l library) fetchText(file string) ([]byte, error) {
	data, err := l.readFile(file)
	if err != nil {
		return nil, err
	}
	if parts(data) > MaxParts {
		return nil, errors.New("too large")
	}
	return asUTF8(data)
}

func beside(file string, name scalar) string { return brain.Beside(file, string(name)) }

func (l library) template(file string) (*template, error) {
	if t, ok := l.templates[file]; ok {
		return t, nil
	}
	data, err := l.readFile(file)
	if err != nil {
		cause := problem.From(err, problem.Place{File: file})[0].Message
		return nil, fmt.Errorf("cannot read its template %q: %s; put the file there, or detach the object from it in Tiled", file, cause)
	}
	// The cause is dropped, as it may quote the file, and a map from a stranger
	// can name any file.
	doc, err := decode(data, problem.Place{})
	if err != nil || doc.Kind != "template" || doc.Object == nil {
		return nil, fmt.Errorf("%q is not a Tiled template, or is damaged; save the template again from Tiled", file)
	}
	l.templates[file], l.used[file] = &template{file, doc.Object, l.newPalette(file, doc.Tilesets)}, true
	return l.templates[file], nil
}

// sheet returns an empty sheet for a file that is no readable tileset.
func (l library) sheet(file string) *sheet {
	if s, ok := l.sheets[file]; ok {
		return s
	}
	l.sheets[file] = &sheet{file: file, missing: true}
	if data, err := l.readFile(file); err == nil {
		if doc, err := decode(data, problem.Place{}); err == nil && doc.Kind == "tileset" {
			l.sheets[file], l.used[file] = l.newSheet(doc.tileset, file), true
		}
	}
	return l.sheets[file]
}
