package graph

import (
	"math"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// A stop is a place where the keys' cursor can rest. The cursor is the selection.
type stop struct {
	subject brain.Subject
	rect    paint.Rect
	at      geom.Vec
}

func (p *picture) findStops() (stops []stop) {
	for _, n := range p.layout.Nodes {
		stops = append(stops, stop{stateSubject(n.State), paint.Rect(n.Rect), n.Name.Rect.Center()})
	}
	add := func(l diagram.Label) {
		stops = append(stops, stop{ruleSubject(l.Rule), paint.Rect(l.Rect), l.Rect.Center()})
	}
	for _, l := range p.layout.Labels {
		if !l.Branch {
			add(l)
		}
	}
	for _, n := range p.notes {
		if !n.badge {
			add(n.Label)
		}
	}
	return stops
}

// nextStop returns the nearest wanted stop that lies one way from a place.
func (p *picture) nextStop(from, way geom.Vec, wanted func(stop) bool) (next stop, ok bool) {
	const sidewaysCost = 2
	least := math.Inf(1)
	for _, s := range p.stops {
		offset := s.at.Sub(from)
		ahead := offset.Dot(way)
		cost := ahead + sidewaysCost*math.Abs(offset.Cross(way))
		if ahead > 1 && cost < least && wanted(s) {
			next, least, ok = s, cost, true
		}
	}
	return next, ok
}

// steer acts on the keys and the gamepad.
func (v *View) steer(frame input.Frame) {
	const panStep = 60 // points
	pressed := frame.Pressed
	if !v.Focused && v.drag == nil {
		pressed &^= input.Move | input.Confirm
	}
	v.byKeys = v.byKeys || pressed.Has(input.Move|input.Confirm|input.Next)
	way := world.Input(pressed & input.Move).Way()
	switch {
	case pressed.Has(input.ZoomIn):
		v.Zoom(1)
		v.Select(v.Selected)
	case pressed.Has(input.ZoomOut):
		v.Zoom(-1)
	case pressed.Has(input.Move) && (frame.Shift || v.Locked):
		v.camera.pan(way.Scale(-panStep))
	case v.Locked:
	case pressed.Has(input.Move) && v.drag != nil:
		v.drag.step(v, way)
	case pressed.Has(input.Move):
		v.moveCursor(way)
	case pressed.Has(input.Confirm) && v.drag != nil:
		v.drop()
	case pressed.Has(input.Delete) && v.drag == nil:
		v.Delete()
	}
}

func (v *View) moveCursor(way geom.Vec) {
	for _, s := range v.stops {
		if s.subject != v.Selected {
			continue
		}
		if next, ok := v.nextStop(s.at, way, func(stop) bool { return true }); ok {
			v.Select(next.subject)
		}
		return
	}
	v.Select(stateSubject(v.shown(v.Table.Start).State))
}

// Action is something that can be done with the selection.
type Action struct {
	Label string
	Do    func()
}

// Actions returns the gestures that the selection allows, for a menu. With them,
// the keys or a gamepad can do all that the pointer does.
func (v *View) Actions() []Action {
	if v.Locked || v.Table == nil {
		return nil
	}
	var actions []Action
	offer := func(label string, do func()) { actions = append(actions, Action{label, do}) }
	carry := func(label string, d drag) { offer(label, func() { v.drag = d }) }
	if state := v.selectedState(); state != ground && v.nodes[state] != nil {
		n := v.nodes[state]
		at := n.Name.Rect.Center()
		carry("Draw an arrow", &arrowDrag{fixed: state, over: state, at: at})
		carry("Move", &stateDrag{state: state, from: at, into: v.parent(state)})
		offer("Rename", v.Rename)
		if n.Open {
			offer("Fold", v.Fold)
		} else if n.Folded {
			offer("Unfold", v.Fold)
		}
	}
	heads, tails := map[string]bool{}, map[string]bool{}
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		head, tail := v.name(a.To), v.name(a.Tail)
		if ruleSubject(a.Rule) == v.Selected && !heads[head] {
			heads[head] = true
			carry("Move its head from "+head, endDrag(a, false))
		}
		if ruleSubject(a.Rule) == v.Selected && !tails[tail] {
			tails[tail] = true
			carry("Move its tail from "+tail, endDrag(a, true))
		}
	}
	if v.Selected.Kind != brain.WholeBrain {
		offer("Delete", v.Delete)
	}
	return actions
}
