package graph

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
)

// The size of a state that is new.
const newWidth, newHeight = 96, 48

// AddState adds a state in free room: inside the selected box, if there is one.
func (v *View) AddState() {
	if v.Lenient && v.fitsSquare() {
		v.addToSquare()
		return
	}
	parent, near := v.selectedState(), v.openGround()
	if parent != ground && v.nodes[parent] != nil && v.nodes[parent].Open {
		near = v.nodes[parent].Rect.Center()
	} else {
		parent = ground
	}
	v.addState(parent, v.freePlace(parent, near))
}

func (v *View) addState(parent fsm.StateID, at geom.Vec) {
	v.newState(at, func(state fsm.State) {
		if v.owner.Edit(v.withState(state, parent, at)) {
			v.offerName(state.Name)
		}
	})
}

// newState passes on what a new state at a place is to be, with a name that is free.
func (v *View) newState(at geom.Vec, then func(fsm.State)) {
	if v.AskForState == nil {
		then(fsm.State{Name: v.freeName("State")})
		return
	}
	v.AskForState(v.newStateOnScreen(at), func(state fsm.State) {
		if v.isTaken(state.Name) {
			state.Name = v.freeName(state.Name)
		}
		then(state)
	})
}

func (v *View) newStateOnScreen(at geom.Vec) paint.Rect {
	return v.camera.rectOnScreen(paint.Around(at, newWidth, newHeight))
}

// withState returns the document with a new state at a place.
func (v *View) withState(state fsm.State, parent fsm.StateID, at geom.Vec) (*brain.Document, error) {
	state.Parent = v.name(parent)
	doc, err := v.Doc.AddState(state)
	if err != nil {
		return nil, err
	}
	pins := v.layout.Pins()
	pins[problem.Fold(state.Name)] = snap(at)
	return pinned(doc, pins)
}

// pinned writes the places of all the states that a document has.
func pinned(doc *brain.Document, pins map[string]geom.Vec) (*brain.Document, error) {
	maps.DeleteFunc(pins, func(name string, _ geom.Vec) bool {
		_, ok := doc.State(name)
		return !ok
	})
	for name, place := range pins {
		pins[name] = geom.V(math.Round(place.X), math.Round(place.Y))
	}
	return doc.SetPlaces(pins)
}

// AddBox puts the selected state in a new box. If none is selected, it adds a box with
// one new state or, for a newcomer, puts a box round the state in which the brain starts.
func (v *View) AddBox() {
	box, inner := v.freeName("Box"), v.name(v.selectedState())
	doc, err := v.Doc, error(nil)
	if inner == "" && v.Lenient {
		inner = v.name(v.Table.Start)
	}
	if inner == "" {
		inner = v.freeName("State")
		doc, err = v.withState(fsm.State{Name: inner}, ground, v.freePlace(ground, v.openGround()))
	}
	if err == nil {
		doc, err = doc.WrapStates(box, inner)
	}
	if v.owner.Edit(doc, err) {
		v.offerName(box)
	}
}

// freeName returns a word with the first number that no state or group has.
func (v *View) freeName(word string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s%d", word, n)
		if !v.isTaken(name) {
			return name
		}
	}
}

func (v *View) isTaken(name string) bool {
	_, isState := v.Table.Lookup(name)
	return isState || slices.ContainsFunc(v.Doc.File().Groups, func(g fsm.Group) bool { return strings.EqualFold(g.Name, name) })
}

// moveState moves a state with all that is inside it, and gives it a parent.
func (v *View) moveState(state fsm.StateID, by geom.Vec, into fsm.StateID) {
	name, parent := v.name(state), v.parent(state)
	pins := v.layout.Pins()
	for inner := range fsm.StateID(len(v.Table.States)) {
		if pin, ok := pins[v.key(inner)]; ok && v.Table.Contains(state, inner) {
			pins[v.key(inner)] = pin.Add(by)
		}
	}
	doc, err := v.Doc, error(nil)
	if into != parent {
		doc, err = doc.MoveState(name, v.name(into))
	}
	if into != parent && parent != ground && len(v.Table.Children(parent)) == 1 { // the box becomes a plain state
		pins[v.key(parent)] = snap(v.nodes[parent].Rect.Center())
	}
	if err == nil {
		doc, err = pinned(doc, pins)
	}
	if v.owner.Edit(doc, err) {
		v.selectNamed(name)
	}
}

// Tidy arranges all the states afresh.
func (v *View) Tidy() {
	if len(v.Doc.File().Layout) == 0 || v.owner.Edit(v.Doc.ClearLayout()) {
		v.resize(v.camera.room())
		v.Fit()
	}
}

// Fold folds or unfolds the selected box.
func (v *View) Fold() {
	key := v.key(v.selectedState())
	v.folded[key], v.hover = !v.folded[key], target{}
	v.refold()
	if v.camera.fitted {
		v.Fit()
	}
	v.Select(v.Selected)
}

// Delete deletes what is selected.
func (v *View) Delete() {
	s, file := v.Selected, v.Doc.File()
	deleted := false
	switch s.Kind {
	case brain.StateSubject:
		deleted = v.owner.Edit(v.Doc.DeleteState(file.States[s.Index].Name))
	case brain.RuleSubject:
		deleted = v.owner.Edit(v.Doc.DeleteRule(s.Index))
	case brain.VarSubject:
		deleted = v.owner.Edit(v.Doc.DeleteVar(file.Vars[s.Index].Name))
	}
	if deleted {
		v.Selected = brain.Subject{}
	}
}
