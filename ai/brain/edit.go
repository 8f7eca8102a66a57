package brain

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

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
		// The smallest change was not enough, so write out the starts and the order of the rules.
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

// reread returns the document of a changed text, with the same ancestors.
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

// canBecome reports whether a new document means what was asked, and has gained no error.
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
		isNew := !slices.Contains(old, p.Message) && p.Column > 0
		if isNew || p.Line == 0 {
			return errors.New(p.Message)
		}
	}
	return errUnwritable
}
