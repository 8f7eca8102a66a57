package brain

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

const maxAncestors = 32

// A reader lays a file over its ancestors, the oldest first.
type reader struct {
	model // of the files read so far

	source   Source
	text     func(ref string) ([]byte, error) // of an ancestor
	lineage  []string
	problems problem.List

	// Of the file that was read last.
	root      yamlread.Value
	inherited model
	removed   removal
}

func (r *reader) read(name string, data []byte) bool {
	r.lineage = append(r.lineage, name)
	if len(data) > MaxBytes {
		r.problems.Add(problem.Place{File: name}.Errorf("too large for a brain: the limit is %d bytes", MaxBytes))
		return false
	}
	root, ok := yamlread.Parse(name, data, &r.problems)
	if !ok || !isBrain(root) {
		return false
	}
	fields := root.Fields(Keys()...)
	if extends := fields["extends"]; extends.IsEmpty() {
		r.model = model{kind: cmp.Or(r.source.Kind, Soldier), places: fsm.Places{}}
	} else if !r.readParent(name, extends) {
		return false
	}
	r.inherit()
	r.root, r.inherited = root, r.clone()
	r.name = nameOfFile(name)
	r.places[fsm.Part{}] = root.Place()
	return r.apply(fields)
}

func nameOfFile(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// isBrain says no more about a file that is none, lest a message show its contents.
func isBrain(root yamlread.Value) bool {
	keys := root.Keys()
	if problem.Find("states", keys) >= 0 || problem.Find("extends", keys) >= 0 {
		return true
	}
	hint := ""
	for _, key := range keys {
		if meant, ok := problem.Closest(key, []string{"states", "extends"}); ok {
			hint = fmt.Sprintf("; did you mean %q by %q?", meant, key)
		}
	}
	root.Errorf(`not a brain: it has neither "states" nor "extends"%s`, hint)
	return false
}

func (r *reader) readParent(child string, extends yamlread.Value) bool {
	refs := extends.List()
	if len(refs) != 1 || refs[0].IsMap() || refs[0].Text() == "" {
		extends.Errorf("a brain extends one other; write a built-in name or a path")
		return false
	}
	parent := r.source.Resolve(refs[0].Text(), child)
	if slices.Contains(r.lineage, parent) {
		extends.Errorf("a cycle of extends: %s", strings.Join(append(slices.Clone(r.lineage), parent), " extends "))
		return false
	}
	if len(r.lineage) > maxAncestors {
		extends.Errorf("too long a chain of extends: the limit is %d", maxAncestors)
		return false
	}
	data, err := r.text(parent)
	if err != nil {
		extends.Errorf("%v", err)
		return false
	}
	return r.read(parent, data)
}

// file returns what has been read. A caller who changes it does not change the model.
func (r *reader) file(text []byte) *File {
	r.checkChances()
	r.checkRanges()
	f := &File{
		Definition: fsm.Definition{Name: r.name, Start: r.start, Places: r.places},
		Kind:       r.kind, Side: r.side, Text: text, Body: slices.Clone(r.body), Look: slices.Clone(r.look),
		StateBodies: map[string][]Setting{}, Layout: map[string]geom.Vec{},
		Lineage: r.lineage, Problems: r.problems,
	}
	for _, s := range r.states {
		f.States = append(f.States, copyState(s.State))
		if len(s.body) > 0 {
			f.StateBodies[problem.Fold(s.Name)] = slices.Clone(s.body)
		}
		if s.place != nil {
			f.Layout[problem.Fold(s.Name)] = *s.place
		}
	}
	for _, v := range r.vars {
		f.Vars = append(f.Vars, v.started())
	}
	for _, g := range r.groups {
		f.Groups = append(f.Groups, fsm.Group{Name: g.Name, Members: slices.Clone(g.Members), Places: g.Places})
	}
	for _, rule := range r.rules {
		f.Rules = append(f.Rules, copyRule(rule.Rule))
	}
	f.nameTwins()
	return f
}

// nameTwins gives an id to each rule whose number is another's id, so that it
// has one label in the file and in the machine.
func (f *File) nameTwins() {
	for i, label := range fsm.Labels(f.Rules) {
		if label != strconv.Itoa(i+1) {
			f.Rules[i].ID = label
		}
	}
}
