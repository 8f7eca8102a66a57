package graph

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// drawGrips shows what can be taken hold of.
func (v *View) drawGrips() {
	if v.drag != nil || v.Locked {
		return
	}
	for _, state := range []fsm.StateID{v.selectedState(), v.hover.state()} {
		if state != ground && v.nodes[state] != nil {
			v.drawHandle(v.handle(v.nodes[state]), v.hover.part == onRim && v.hover.state() == state)
		}
	}
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		if rule := ruleSubject(a.Rule); rule == v.Selected || rule == v.hover.subject {
			held := v.hover.arrow == a
			tail, head := v.grips(a)
			v.drawGrip(tail, held && v.hover.part == onTail, Backdrop)
			v.drawGrip(head, held && v.hover.part == onHead, Backdrop.Fade(0.3))
		}
	}
}

func (v *View) drawGrip(at geom.Vec, hovered bool, fill paint.Color) {
	radius := v.fromScreen(6)
	if hovered {
		radius, fill = v.fromScreen(8), paint.Gold
	}
	v.canvas.Disc(at, radius, fill)
	v.canvas.Ring(at, radius, v.fromScreen(2), paint.Gold)
}

func (v *View) drawHandle(at geom.Vec, hovered bool) {
	radius, way := v.fromScreen(9), geom.V(1, 0)
	if hovered {
		radius = v.fromScreen(11)
	}
	v.canvas.Disc(at, radius+v.fromScreen(2), Backdrop)
	v.canvas.Disc(at, radius, paint.Gold)
	v.canvas.Line(at.Sub(way.Scale(radius/2)), at, v.fromScreen(2), Backdrop)
	v.canvas.Pointer(at.Add(way.Scale(0.65*radius)), way, 0.7*radius, Backdrop)
}

func (d *stateDrag) draw(v *View) {
	c, node := v.canvas, v.nodes[d.state]
	c.Round(paint.Rect(node.Rect).Inset(-8, -9), node.Radius, Backdrop.Fade(0.7))
	if d.into != ground && d.into != v.parent(d.state) {
		v.outline(v.nodes[d.into], paint.Good)
	}
	for _, a := range v.layout.Arrows {
		for _, end := range []fsm.StateID{a.Tail, a.Head} {
			if end == d.state {
				label := paint.Rect(a.Label).Clamp(d.rect(v).Center())
				c.Dashes([]geom.Vec{label, d.rect(v).Clamp(label)}, v.stroke(1.2), 4, paint.Muted)
			}
		}
	}
	origin := c.Origin
	c.Origin = origin.Add(d.by.Scale(c.Scale))
	for i := range v.layout.Nodes {
		n := &v.layout.Nodes[i]
		switch {
		case !v.Table.Contains(d.state, n.State):
		case n.Open:
			v.drawBox(n, false)
		default:
			v.drawState(n, false)
		}
	}
	if d.isRefused(v) {
		v.outline(node, paint.Heart)
	} else {
		v.outline(node, paint.Gold)
	}
	c.Origin = origin
}

func (d *arrowDrag) draw(v *View) {
	c := v.canvas
	if d.over != ground {
		v.outline(v.nodes[d.over], paint.Good)
	} else if d.old == nil {
		c.Shape(paint.Around(snap(d.at), newWidth, newHeight), 10, paint.Outline(v.stroke(1.2)), paint.Muted.Fade(0.5))
	}
	var anchor paint.Rect
	if d.old == nil {
		anchor = paint.Rect(v.nodes[d.fixed].Rect)
	} else {
		anchor = paint.Rect(d.old.Label)
	}
	from, to := anchor.Clamp(d.at), d.at
	if from == to { // it is still inside
		from = anchor.At(1, 1)
	}
	if d.tail {
		from, to = to, from
	}
	c.Dashes([]geom.Vec{from, to}, v.stroke(2), v.stroke(5), paint.Ink)
	c.Disc(from, v.stroke(3.5), paint.Ink)
	if from != to {
		c.Pointer(to, to.Sub(from).Unit(), v.stroke(11), paint.Ink)
	}
}
