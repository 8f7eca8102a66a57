package graph

import (
	"math"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// A drag is something that is carried, by the pointer or by the keys.
type drag interface {
	moveTo(v *View, at geom.Vec)
	step(v *View, way geom.Vec) // for a key
	drop(v *View)
	hint(v *View) (about []paint.Rect, words string) // says what a drop would do
	draw(v *View)
}

// gridStep is that of the places where a state can be put.
const gridStep = 12

func snap(p geom.Vec) geom.Vec {
	return geom.V(math.Round(p.X/gridStep), math.Round(p.Y/gridStep)).Scale(gridStep)
}

// A stateDrag moves a state or a box.
type stateDrag struct {
	state    fsm.StateID
	from, by geom.Vec
	into     fsm.StateID // its parent after a drop
	blocked  bool        // it lies on another state
}

func (d *stateDrag) rect(v *View) paint.Rect {
	return paint.Rect(v.nodes[d.state].Rect).Shift(d.by.X, d.by.Y)
}

func (d *stateDrag) moveTo(v *View, at geom.Vec) {
	d.by = snap(at.Sub(d.from))
	d.into = d.boxAt(v, at)
	d.blocked = false
	for _, n := range v.layout.Nodes {
		related := v.Table.Contains(d.state, n.State) || d.into != ground && v.Table.Contains(n.State, d.into)
		inTheWay := !related && !v.Table.Contains(n.State, d.state) && paint.Rect(n.Rect).Overlaps(d.rect(v))
		d.blocked = d.blocked || inTheWay
	}
}

// boxAt returns the innermost box at a place. A state's own boxes reach a little
// farther, so that it can push their walls out without leaving them.
func (d *stateDrag) boxAt(v *View, at geom.Vec) fsm.StateID {
	const stretch = 3 * gridStep
	box := ground
	for _, n := range v.layout.Nodes {
		r := paint.Rect(n.Rect)
		own := v.Table.Contains(n.State, d.state)
		if own {
			r = r.Inset(-stretch, -stretch)
		}
		if (n.Open || n.Folded) && !v.Table.Contains(d.state, n.State) && r.Contains(at) && (!own || box == v.parent(n.State)) {
			box = n.State
		}
	}
	return box
}

func (d *stateDrag) step(v *View, way geom.Vec) {
	d.moveTo(v, d.from.Add(d.by).Add(way.Scale(2*gridStep)))
	v.camera.reveal(d.rect(v))
}

// asArrow returns the arrow that a drop would draw, or nil.
func (d *stateDrag) asArrow(v *View) *arrowDrag {
	at := d.from.Add(d.by)
	n := v.nodeAt(at, 0)
	if !v.Lenient || !d.blocked || d.into != v.parent(d.state) || n == nil || n.Open || v.Table.Contains(d.state, n.State) {
		return nil
	}
	return &arrowDrag{fixed: d.state, at: at, over: n.State}
}

// squeezesIn reports whether a drop would put the state in an open box, although there is no room at that very place.
func (d *stateDrag) squeezesIn(v *View) bool {
	return v.Lenient && d.blocked && d.into != ground && d.into != v.parent(d.state) && v.nodes[d.into].Open
}

// isRefused reports whether a drop would do nothing.
func (d *stateDrag) isRefused(v *View) bool {
	return d.blocked && d.asArrow(v) == nil && !d.squeezesIn(v)
}

func (d *stateDrag) drop(v *View) {
	switch arrow := d.asArrow(v); {
	case arrow != nil:
		v.addArrow(arrow)
	case !d.isRefused(v) && d.by != (geom.Vec{}):
		v.moveState(d.state, d.by, d.into)
	}
}

func (d *stateDrag) hint(v *View) ([]paint.Rect, string) {
	about, parent := []paint.Rect{d.rect(v)}, v.parent(d.state)
	switch arrow := d.asArrow(v); {
	case arrow != nil:
		return about, "let go to draw an arrow to " + v.name(arrow.over)
	case d.isRefused(v):
		return about, "there is no room here"
	case d.into == parent:
		return about, ""
	case d.into == ground:
		return about, "take it out of " + v.name(v.Table.Path(d.state)[0])
	}
	return about, "put it inside " + v.name(d.into)
}

// An arrowDrag draws a new arrow, or moves one end of an old one.
type arrowDrag struct {
	old   *diagram.Arrow // nil for a new one
	tail  bool           // it is the tail that is carried
	fixed fsm.StateID    // where a new one starts
	at    geom.Vec
	over  fsm.StateID
}

func endDrag(a *diagram.Arrow, tail bool) *arrowDrag {
	if tail {
		return &arrowDrag{old: a, tail: true, at: a.Points[0], over: a.Tail}
	}
	d := &arrowDrag{old: a, at: a.Tip[0], over: a.Head}
	if a.Head == fsm.Previous {
		d.over = ground
	}
	return d
}

func (d *arrowDrag) moveTo(v *View, at geom.Vec) {
	d.at, d.over = at, ground
	if n := v.nodeAt(at, mouseReach/v.camera.zoom); n != nil {
		d.over = n.State
	}
}

// step hops to the next state that way or, if there is none, to the empty ground.
func (d *arrowDrag) step(v *View, way geom.Vec) {
	const hop = 16 * gridStep
	isState := func(s stop) bool { return s.subject.Kind == brain.StateSubject && s.subject != stateSubject(d.over) }
	next, ok := v.nextStop(d.at, way, isState)
	if ok {
		d.at, d.over = next.at, fsm.StateID(next.subject.Index)
	} else if d.over != ground {
		d.moveTo(v, v.bounds.Inset(-hop/2, -hop/3).Clamp(d.at.Add(way.Scale(v.bounds.W+v.bounds.H+hop))))
	}
	v.camera.reveal(paint.Around(d.at, newWidth, 2*newHeight))
}

func (d *arrowDrag) drop(v *View) {
	switch {
	case d.old == nil:
		v.addArrow(d)
	case d.tail && d.over != ground && d.over != d.old.Tail:
		v.moveTail(d.old, d.over)
	case !d.tail && d.over != ground && d.over != d.old.Head:
		v.moveHead(d.old, d.over)
	}
}

func (d *arrowDrag) hint(v *View) ([]paint.Rect, string) {
	about := v.withTarget(paint.Around(d.at, newWidth, newHeight), d.over)
	switch {
	case d.over == ground && d.old == nil:
		return about, "drop on a state or a box, or here for a new state"
	case d.over == ground:
		return about, "drop on a state or a box"
	case d.tail:
		return about, "from " + v.name(d.over)
	case d.old == nil && d.over == d.fixed:
		return about, "back to " + v.name(d.over) + " itself"
	}
	return about, "to " + v.name(d.over)
}
