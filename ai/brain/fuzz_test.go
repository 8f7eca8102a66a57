package brain_test

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// FuzzDocument edits any text. An edit may be refused, but what it returns must be a brain that lacks no comment.
func FuzzDocument(f *testing.F) {
	for _, doc := range samples(f) {
		f.Add(doc.Text(), uint64(1))
	}
	source := allBrains()
	f.Fuzz(func(t *testing.T, text []byte, seed uint64) {
		u := &user{Rand: rand.New(rand.NewPCG(seed, 0)), doc: source.Open("fuzz.yaml", text)}
		for range 6 {
			if u.doc.Err() != nil || len(u.doc.File().States) == 0 {
				return
			}
			if same, err := u.doc.SetSide(u.doc.File().Side); err == nil && same != u.doc {
				t.Fatalf("no edit gave %q from %q", same.Text(), u.doc.Text())
			}
			edited, err := u.blindEdit()
			if err != nil {
				continue
			}
			file, err := source.Parse("fuzz.yaml", edited.Text())
			if err != nil || file.Problems.Fails() && !u.doc.File().Problems.Fails() {
				t.Fatalf("%v %v in\n%s\n--- from\n%s", err, file, edited.Text(), u.doc.Text())
			}
			for _, p := range file.Problems {
				edited.Lines(edited.SubjectOf(p))
			}
			if lost := missing("lost", trueComments(u.doc), comment.FindAllString(readable(edited), -1)); lost != nil {
				t.Fatalf("%q in\n%s\n--- from\n%s", lost, edited.Text(), u.doc.Text())
			}
			u.doc = edited
		}
	})
}

// trueComments returns those of the samples' comments that a text still has as comments.
func trueComments(doc *brain.Document) (comments []string) {
	text := readable(doc)
	for _, match := range sampleComment.FindAllStringSubmatchIndex(text, 3) {
		var with, without any
		start, end := match[2], match[3]
		if yaml.Unmarshal([]byte(text), &with) == nil && yaml.Unmarshal([]byte(text[:start]+text[end:]), &without) == nil && reflect.DeepEqual(with, without) {
			comments = append(comments, text[start:end])
		}
	}
	return comments
}

var sampleComment = regexp.MustCompile(`(?m)^[^#\n]* (# (?:above|beside|after) [a-z ]+)\r?$`)

// blindEdit needs no plain brain, which a faulty text does not have.
func (u *user) blindEdit() (*brain.Document, error) {
	d, f := u.doc, u.doc.File()
	state := func() string { return oneOf(u, f.States).Name }
	index := func() int { return u.IntN(len(f.Rules) + 1) }
	name, variable := oneOf(u, someNames), oneOf(u, append(f.Vars, fsm.Var{Name: "new"})).Name
	changed, _ := d.State(state())
	u.changeState(&changed)
	rule := fsm.Rule{ID: maybe(u, oneOf(u, someIDs)), From: []string{state()}, To: maybe(u, fsm.To(state())), Say: someOf(u, someLines, 2)}
	return oneOf(u, []edit{
		func() (*brain.Document, error) { return d.AddState(fsm.State{Name: name, Parent: maybe(u, state())}) },
		func() (*brain.Document, error) { return d.SetState(changed.Name, changed) },
		func() (*brain.Document, error) { return d.RenameState(state(), name) },
		func() (*brain.Document, error) { return d.MoveState(state(), maybe(u, state())) },
		func() (*brain.Document, error) { return d.WrapStates(name, state(), state()) },
		func() (*brain.Document, error) { return d.DeleteState(state()) },
		func() (*brain.Document, error) { return d.SetStart(maybe(u, state()), state()) },
		func() (*brain.Document, error) { return d.AddRule(index(), rule) },
		func() (*brain.Document, error) { return d.SetRule(index(), rule) },
		func() (*brain.Document, error) { return d.MoveRule(index(), index()) },
		func() (*brain.Document, error) { return d.DeleteRule(index()) },
		func() (*brain.Document, error) { return d.MoveTail(brain.Arrow{Rule: index(), From: state()}, state()) },
		func() (*brain.Document, error) { return d.MoveHead(brain.Arrow{Rule: index(), From: state()}, state()) },
		func() (*brain.Document, error) { return d.SetVar(variable, fsm.Var{Name: oneOf(u, someVars), Max: 5}) },
		func() (*brain.Document, error) { return d.DeleteVar(variable) },
		func() (*brain.Document, error) { return d.SetGroup(name, state()) },
		func() (*brain.Document, error) { return d.DeleteGroup("calm") },
		func() (*brain.Document, error) { return d.SetBody(state(), "memory", maybe(u, name)) },
		func() (*brain.Document, error) { return d.SetPlaces(map[string]geom.Vec{state(): geom.V(1, 2)}) },
		d.ClearLayout,
	})()
}
