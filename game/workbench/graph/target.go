package graph

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// A part says what a press on it does.
type part uint8

const (
	onGround part = iota
	onState       // or on a box's title bar
	onFloor       // of a box
	onName
	onFold
	onRim // or on the handle; an arrow starts here
	onRule
	onHead
	onTail
)

// A target is what is under the pointer.
type target struct {
	part    part
	subject brain.Subject
	arrow   *diagram.Arrow // for a head or a tail
}

func (t target) state() fsm.StateID { return stateOf(t.subject) }

// How near the pointer must come, in points of the screen.
const (
	mouseReach  = 6
	fingerReach = 11
)

// targetAt finds what is at a place of the picture. Small things come first.
func (v *View) targetAt(at geom.Vec, finger bool) target {
	reach := mouseReach / v.camera.zoom
	if finger {
		reach = fingerReach / v.camera.zoom
	}
	if t, ok := v.knobAt(at, reach); ok {
		return t
	}
	rim := v.rimAt(at, reach, finger)
	rimFirst := v.Lenient && rim != nil
	if t, ok := v.handleAt(at, reach); ok && v.Wiring == nil {
		return t
	}
	if t, ok := v.gripAt(at, reach); ok && v.Wiring == nil && !rimFirst {
		return t
	}
	if rule := v.labelAt(at); rule != nil {
		return target{part: onRule, subject: ruleSubject(rule)}
	}
	node := v.nodeAt(at, 0)
	if (node == nil || node.Open) && !rimFirst {
		if t, ok := v.arrowAt(at, reach); ok {
			return t
		}
	}
	if rim != nil {
		return target{part: onRim, subject: stateSubject(rim.State)}
	}
	if node == nil {
		return target{}
	}
	return target{part: partOf(node, at, reach), subject: stateSubject(node.State)}
}

// rimAt returns the state whose edge is at a place, or nil. A newcomer's edge is wider, and a finger may use it.
func (v *View) rimAt(at geom.Vec, reach float64, finger bool) *diagram.Node {
	outside := reach
	if v.Lenient {
		outside = v.fromScreen(fingerReach)
	} else if finger {
		return nil
	}
	near := cmp.Or(v.nodeAt(at, 0), v.nodeAt(at, outside))
	if near != nil && near.Open { // the edge of a state inside it may be nearer
		near = v.nodeAt(at, outside)
	}
	if near == nil || paint.Rect(near.Rect).Inset(reach/2, reach/2).Contains(at) {
		return nil
	}
	return near
}

// handleAt finds the handle of the state that is selected or pointed at.
func (v *View) handleAt(at geom.Vec, reach float64) (target, bool) {
	for _, state := range []fsm.StateID{v.selectedState(), v.hover.state()} {
		if state != ground && v.nodes[state] != nil && at.Within(reach+4/v.camera.zoom, v.handle(v.nodes[state])) {
			return target{part: onRim, subject: stateSubject(state)}, true
		}
	}
	return target{}, false
}

// gripAt finds the round grips at the ends of the selected arrow.
func (v *View) gripAt(at geom.Vec, reach float64) (target, bool) {
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		end := v.endAt(a, at, 1.6*reach)
		if ruleSubject(a.Rule) == v.Selected && end != onRule {
			return target{end, v.Selected, a}, true
		}
	}
	return target{}, false
}

// handle returns the place of the grip from which an arrow is drawn.
func (v *View) handle(n *diagram.Node) geom.Vec { return paint.Rect(n.Rect).At(1, 1).Sub(geom.V(2, 2)) }

func (v *View) labelAt(at geom.Vec) *fsm.Transition {
	for _, n := range v.notes {
		if paint.Rect(n.Rect).Contains(at) {
			return n.Rule
		}
	}
	for _, l := range v.layout.Labels {
		if paint.Rect(l.Rect).Contains(at) {
			return l.Rule
		}
	}
	for _, m := range v.layout.Marks {
		if paint.Rect(m.Rect).Contains(at) {
			return m.Rule
		}
	}
	return nil
}

// arrowAt finds the nearest line within reach.
func (v *View) arrowAt(at geom.Vec, reach float64) (t target, ok bool) {
	least := reach
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		distance := distanceTo(a.Points, at)
		if distance < least {
			t, least, ok = target{v.endAt(a, at, 2.5*reach), ruleSubject(a.Rule), a}, distance, true
		}
	}
	return t, ok
}

// nodeAt returns the innermost state within reach of a place, or nil.
func (p *picture) nodeAt(at geom.Vec, reach float64) *diagram.Node {
	for i, n := range slices.Backward(p.layout.Nodes) {
		if paint.Rect(n.Rect).Inset(-reach, -reach).Contains(at) {
			return &p.layout.Nodes[i]
		}
	}
	return nil
}

func partOf(n *diagram.Node, at geom.Vec, reach float64) part {
	switch {
	case (n.Open || n.Folded) && paint.Rect(n.Fold).Inset(-reach/2, -reach).Contains(at):
		return onFold
	case paint.Rect(n.Name.Rect).Inset(-4, -4).Contains(at):
		return onName
	case n.Open && !paint.Rect(n.Bar).Contains(at):
		return onFloor
	}
	return onState
}
