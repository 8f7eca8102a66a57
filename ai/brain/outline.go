package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

// Subject is a state, a rule, a variable or a group. The zero Subject is the brain as a whole.
type Subject struct {
	Kind  SubjectKind
	Index int // in the file's States, Rules, Vars or Groups
}

// SubjectKind says which of a file's lists a subject is in.
type SubjectKind uint8

// The kinds of subject.
const (
	WholeBrain SubjectKind = iota
	StateSubject
	RuleSubject
	VarSubject
	GroupSubject
)

func (k SubjectKind) String() string {
	return enum.Name(k, "brain", "state", "rule", "variable", "group")
}

// SubjectOf returns what a problem belongs to. The problem is one of the file's own,
// or comes from compiling it, and may lie in an ancestor.
func (d *Document) SubjectOf(p problem.Problem) Subject {
	o := d.outline()
	if subject, ok := o.byPlace[p.Place]; ok || p.File != d.name {
		return subject
	}
	for _, w := range slices.Backward(o.written) { // so a state comes before its parent
		if p.Line >= w.entry.FirstLine && p.Line <= w.entry.LastLine && w.entry.Holds(p.Line, p.Column) {
			return w.Subject
		}
	}
	return Subject{}
}

// Lines returns the first and the last line, from 1, on which the document's own text
// has a subject. It reports false for one that is only inherited.
func (d *Document) Lines(s Subject) (first, last int, ok bool) {
	for _, w := range d.outline().written {
		if w.Subject == s && w.entry.FirstLine > 0 {
			return w.entry.FirstLine, w.entry.LastLine, true
		}
	}
	return 0, 0, false
}

// An outline says where the subjects are.
type outline struct {
	byPlace map[problem.Place]Subject
	written []writtenSubject // a parent before the states inside it
}

type writtenSubject struct {
	Subject
	entry *yamledit.Entry
}

func (d *Document) makeOutline() *outline {
	o := &outline{byPlace: map[problem.Place]Subject{}}
	if d.err != nil {
		return o
	}
	m := &d.reader.model
	for i, s := range m.states {
		o.note(Subject{StateSubject, i}, s.Places)
		for _, setting := range s.body {
			o.byPlace[setting.At] = Subject{StateSubject, i}
		}
	}
	for i, r := range m.rules {
		o.note(Subject{RuleSubject, i}, r.Places)
	}
	for i, v := range m.vars {
		o.note(Subject{VarSubject, i}, v.Places)
	}
	for i, g := range m.groups {
		o.note(Subject{GroupSubject, i}, g.Places)
	}
	if text, err := yamledit.Open(d.text, d.reader.root.Node()); err == nil {
		o.findEntries(m, text.Root)
	}
	return o
}

func (o *outline) note(s Subject, places fsm.Places) {
	for _, at := range places {
		o.byPlace[at] = s
	}
}

func (o *outline) findEntries(m *model, root *yamledit.Node) {
	o.findNamed(StateSubject, root.Get("states"), m.stateNames())
	o.findNamed(VarSubject, root.Get("vars"), m.varNames())
	o.findNamed(GroupSubject, root.Get("groups"), m.groupNames())
	items := root.Find("rules").Items()
	for i, r := range m.rules {
		if r.item > 0 {
			o.written = append(o.written, writtenSubject{Subject{RuleSubject, i}, items[r.item-1]})
		}
	}
}

func (o *outline) findNamed(kind SubjectKind, holder *yamledit.Node, names []string) {
	for _, entry := range holder.Pairs() {
		i := problem.Find(entry.Name(), names)
		if i >= 0 {
			o.written = append(o.written, writtenSubject{Subject{kind, i}, entry})
			o.findNamed(kind, entry.Value.Get("states"), names)
		}
	}
}
