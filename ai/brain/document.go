package brain

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/fsm"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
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

// Extend returns a new document that so far only extends a built-in brain or a file.
func (s Source) Extend(name, parent string) *Document {
	return s.Open(name, []byte("extends: "+yamledit.Text(parent).String()+"\n"))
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

// WithText returns the document with a text that the user has typed. It reads the ancestors afresh.
func (d *Document) WithText(text []byte) *Document { return d.source.Open(d.name, text) }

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

var errUnwritable = errors.New("this change cannot be fitted into the way that the brain is written; please make it in the text")

// edit makes a change to a copy of the model, and then makes the text mean that.
func (d *Document) edit(change func(*model) error) (*Document, error) {
	if d.err != nil {
		return nil, fmt.Errorf("the text must be mended first: %w", d.err)
	}
	want := d.reader.clone()
	if want.state("") != nil || want.group("") != nil || want.variable("") != nil {
		return nil, errors.New("the text must be mended first: a state, a group or a variable has no name")
	}
	if err := change(&want); err != nil {
		return nil, err
	}
	if want.tooLarge() {
		return nil, fsm.ErrTooLarge
	}
	want.nameStarts()
	text, err := yamledit.Open(d.text, d.reader.root.Node())
	if err != nil {
		return nil, err
	}
	w := newWriter(text, d.reader, &want)
	w.write()
	next, err := d.reread(text)
	if err == nil && !d.canBecome(next, &want) {
		// The writer tries the smallest change first, and trusts the defaults.
		w.addStarts(&next.reader.model)
		if !sameRules(next.reader.rules, want.rules) {
			w.writeOrder(true)
		}
		next, err = d.reread(text)
	}
	switch {
	case err != nil:
		return nil, err
	case !d.canBecome(next, &want):
		return nil, d.refusal(next)
	}
	return next, nil
}

func (d *Document) reread(text *yamledit.File) (*Document, error) {
	data, err := text.Bytes()
	switch {
	case err != nil:
		return nil, err
	case bytes.Equal(data, d.text):
		return d, nil
	}
	next := &Document{source: d.source, name: d.name, text: data, ancestors: d.ancestors}
	next.read(func(ref string) ([]byte, error) { return d.ancestors[ref], nil })
	if next.err != nil {
		return nil, d.refusal(next)
	}
	return next, nil
}

func (d *Document) errors() problem.List {
	return without(d.reader.problems, func(p problem.Problem) bool { return p.Severity != problem.Error })
}

func (d *Document) canBecome(next *Document, want *model) bool {
	got := next.reader.clone()
	if want.name == "" {
		got.name = ""
	}
	return len(next.errors()) <= len(d.errors()) && got.means(want)
}

// refusal says what is wrong with the text that an edit would give.
func (d *Document) refusal(next *Document) error {
	old := mapped(d.errors(), func(p problem.Problem) string { return p.Message })
	for _, p := range next.errors() {
		if !slices.Contains(old, p.Message) && p.Column > 0 || p.Line == 0 {
			return errors.New(p.Message)
		}
	}
	return errUnwritable
}
