package brain

import (
	"slices"
	"sync"
)

// Document is the text of a brain, which can be edited in terms of its states and rules.
//
// A document never changes, so to undo is to keep the old one. Each edit returns a
// new document, or nil and an error that is meant for the user. It changes as little
// text as it can, in the style of the rest, and loses no comment. What the brain
// inherits is changed by an override in its own text. Each edit reads its result
// again, and returns it only if it means what was asked.
//
// Names match in any letter case. A rule goes by its index in [File.Rules]. A
// document knows no vocabulary, so [Compile] may still find problems in it.
type Document struct {
	source    Source
	name      string
	text      []byte
	ancestors map[string][]byte // their texts, as they were when it was opened

	reader *reader
	file   *File
	err    error

	outline func() *outline
}

// Open returns a document for any text, even one that is no brain. The name is
// as for [Source.Parse]. To edit a copy of a built-in brain, open its [Source.Text]
// under another name.
func (s Source) Open(name string, text []byte) *Document {
	ancestors := map[string][]byte{}
	d := &Document{source: s, name: name, text: slices.Clone(text), ancestors: ancestors}
	d.read(func(ref string) ([]byte, error) {
		text, err := s.Text(ref)
		ancestors[ref] = text
		return text, err
	})
	return d
}

func (d *Document) read(ancestor func(ref string) ([]byte, error)) {
	d.reader = &reader{source: d.source, text: ancestor}
	if d.reader.read(d.name, d.text) {
		d.file = d.reader.file(slices.Clone(d.text))
		d.reader.nameStarts()
	} else {
		d.err = d.reader.problems.Sorted()
	}
	d.outline = sync.OnceValue(d.makeOutline)
}

// Name returns the name under which the document was opened.
func (d *Document) Name() string { return d.name }

// Text returns the document's text, which the caller must not change.
func (d *Document) Text() []byte { return d.text }

// File returns what the text means, or nil if Err is not. The caller must not change it:
// [Document.State] and [Document.Rule] return copies for that.
func (d *Document) File() *File { return d.file }

// Err returns the [problem.List] that says why the text has no definition, or nil.
// Lesser faults are in the file's Problems, and do not stop an edit.
func (d *Document) Err() error { return d.err }
