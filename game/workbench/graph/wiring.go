package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// Wiring makes a view the simple one in which the player rewires a mind. The states
// stay where they are, and only the heads of loose arrows can be moved. The caller
// sets the view's Selected.
type Wiring struct {
	Loose     func(rule *fsm.Transition) bool
	Swappable func(rule *fsm.Transition) bool // it can be given another condition
	Rewired   func(rule *fsm.Transition) bool // by a pick that has been spent
	Accepts   func(state fsm.StateID) bool    // the selected arrow may be led there

	TapWire   func(Wire) // or begin to drag it
	TapState  func(state fsm.StateID)
	TapGround func()

	Frames     int     // that it has been shown for
	Teach      bool    // show how a head is dragged
	Committing float64 // from 0 to 1, through the animation of a commit
}

// Wire is one arrow of a rule, or the whole of a rule that has none.
type Wire struct {
	Rule *fsm.Transition
	Head int // among its targets
}

func wireOf(a *diagram.Arrow) Wire {
	return Wire{a.Rule, slices.IndexFunc(a.Rule.Targets, func(t fsm.Target) bool { return t.State == a.To })}
}

// knobRadius returns that of the grip on a loose arrow's head. It shrinks less than the picture does.
func (v *View) knobRadius() float64 { return max(9.5, v.fromScreen(7.5)) }

// knob returns the middle of that grip, and the way that the arrow points.
func (v *View) knob(a *diagram.Arrow) (at, way geom.Vec) {
	way = a.Tip[0].Sub(a.Tip[1].Lerp(a.Tip[2], 0.5)).Unit()
	return a.Tip[0].Sub(way.Scale(v.knobRadius() / 3)), way
}

// looseArrows returns those whose heads can be moved. Rules may share a head, so the selected one's come first.
func (v *View) looseArrows() (loose []*diagram.Arrow) {
	for i := range v.layout.Arrows {
		switch a := &v.layout.Arrows[i]; {
		case !v.Wiring.Loose(a.Rule):
		case ruleSubject(a.Rule) == v.Selected:
			loose = slices.Insert(loose, 0, a)
		default:
			loose = append(loose, a)
		}
	}
	return loose
}

// swapTab returns the tab beside a label that can take another condition.
func swapTab(label paint.Rect) paint.Rect {
	return paint.Around(label.At(1, 0.5).Add(geom.V(4, 0)), 12, min(label.H, 18))
}

// knobAt finds a knob, or else a tab.
func (v *View) knobAt(at geom.Vec, reach float64) (t target, ok bool) {
	if v.Wiring == nil {
		return t, false
	}
	for _, l := range v.layout.Labels {
		if !l.Branch && swapTab(paint.Rect(l.Rect)).Contains(at) && v.Wiring.Swappable(l.Rule) {
			return target{part: onRule, subject: ruleSubject(l.Rule)}, true
		}
	}
	n := v.nodeAt(at, 0)
	if v.labelAt(at) != nil || n != nil && !n.Open && v.Selected.Kind == brain.RuleSubject {
		reach = 0 // a knob does not take a tap that is meant for what lies beside it
	}
	least := reach + v.knobRadius()
	for _, a := range v.looseArrows() {
		if knob, _ := v.knob(a); at.Dist(knob) < least {
			t, least, ok = target{onHead, ruleSubject(a.Rule), a}, at.Dist(knob), true
		}
	}
	return t, ok
}

// arrowOf returns the arrow that a press on a line or on a label means, or nil.
func (v *View) arrowOf(t target) *diagram.Arrow {
	i := slices.IndexFunc(v.layout.Arrows, func(a diagram.Arrow) bool { return ruleSubject(a.Rule) == t.subject })
	if t.arrow != nil || i < 0 {
		return t.arrow
	}
	return &v.layout.Arrows[i]
}

func (v *View) tapWiring(t target) {
	switch a := v.arrowOf(t); {
	case t.part == onFold && v.nodes[t.state()].Folded:
		v.Selected = t.subject
		v.Fold()
	case t.state() != ground:
		v.Wiring.TapState(t.state())
	case a != nil:
		v.Wiring.TapWire(wireOf(a))
	case t.part == onRule:
		v.Wiring.TapWire(Wire{Rule: &v.Table.Rules[t.subject.Index]})
	default:
		v.Wiring.TapGround()
	}
}

// A knobDrag carries the head of a loose arrow. Any part of the arrow will do to take hold of.
type knobDrag struct{ arrowDrag }

func (v *View) knobDragOf(t target) drag {
	a := v.arrowOf(t)
	if a == nil {
		return nil
	}
	v.Wiring.TapWire(wireOf(a))
	if !v.Wiring.Loose(a.Rule) {
		return nil
	}
	return &knobDrag{*endDrag(a, false)}
}

func (d *knobDrag) drop(v *View) {
	if d.over != ground {
		v.Wiring.TapState(d.over)
	}
}

func (d *knobDrag) hint(v *View) ([]paint.Rect, string) {
	finger := v.fromScreen(44)
	about := v.withTarget(paint.Around(d.at, finger, finger), d.over)
	if d.over == ground {
		return about, "drop it on a state"
	}
	return about, "to " + v.name(d.over)
}

// Knob returns where a loose wire is taken hold of on screen, in points.
func (v *View) Knob(w Wire) (paint.Rect, bool) {
	for _, a := range v.looseArrows() {
		if wireOf(a) == w {
			at, _ := v.knob(a)
			return v.camera.rectOnScreen(paint.Around(at, 2*v.knobRadius(), 2*v.knobRadius())), true
		}
	}
	return paint.Rect{}, false
}

// Reveal brings a place on screen into sight.
func (v *View) Reveal(r paint.Rect) {
	v.camera.reveal(paint.Around(v.camera.inPicture(r.Center()), v.fromScreen(r.W), v.fromScreen(r.H)))
}
