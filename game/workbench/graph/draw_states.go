package graph

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

const (
	dimmed    = 0.45 // the opacity of what cannot happen in the present mode
	smallZoom = 0.62 // below it, a state shows only its name, as large as it can
)

// drawNodes draws the open boxes, or else all the other states.
func (v *View) drawNodes(now activity, boxes bool) {
	for i := range v.layout.Nodes {
		n := &v.layout.Nodes[i]
		if n.Open != boxes || !v.inSight(n.Rect) {
			continue
		}
		age, active := now.ages[n.State]
		if n.Open {
			v.drawBox(n, active)
		} else {
			v.drawState(n, active)
		}
		if stateSubject(n.State) == v.Selected {
			v.outline(n, paint.Gold)
		} else if v.hover.state() == n.State && v.hover.part != onFloor {
			v.outline(n, paint.Ink.Fade(0.35))
		}
		if active && v.camera.zoom >= smallZoom {
			v.drawAge(paint.Rect(n.Rect), age, v.color(n.State))
		}
	}
}

func (v *View) outline(n *diagram.Node, color paint.Color) {
	gap := v.stroke(4.5)
	v.canvas.Shape(paint.Rect(n.Rect).Inset(-gap, -gap), n.Radius+gap, paint.Outline(v.stroke(2)), color)
}

func (v *View) drawBox(n *diagram.Node, active bool) {
	c, r, color := v.canvas, paint.Rect(n.Rect), v.color(n.State)
	tint, rim := 0.07, 0.5
	if active {
		tint, rim = 0.13, 1
		c.Glow(r, n.Radius, 10, color.Fade(0.3))
	} else if n.Inactive {
		color = Backdrop.Mix(color, dimmed)
	}
	c.Outlined(r, n.Radius, Backdrop.Mix(color, tint), v.stroke(1.4), color.Fade(rim))
	v.drawFold(n, color)
	v.text(n.Name, color)
	v.text(n.Doing, paint.Muted)

	// The facts go between the name and what he does, as far as there is room.
	left := n.Name.Rect.X + n.Name.Rect.W + 8
	room := paint.Rect{X: left, Y: n.Name.Rect.Y, W: r.X + r.W - 10 - left, H: n.Name.Rect.H}
	if n.Doing.Text != "" {
		room.Right(n.Doing.Rect.W + 8)
	}
	c.Text(v.facts(n.State), room, paint.Right, paint.Style{Size: 11, Color: paint.Muted})
}

// facts says what the states in a box inherit from it.
func (v *View) facts(state fsm.StateID) string {
	var facts []string
	file := v.file()
	if file.States[state].Alert {
		facts = append(facts, "alert")
	}
	for _, figure := range file.StateBodies[v.key(state)] {
		facts = append(facts, strings.ReplaceAll(figure.Name, "_", " ")+" "+figure.Value)
	}
	return strings.Join(facts, " · ")
}

func (v *View) drawState(n *diagram.Node, active bool) {
	c, r, color := v.canvas, paint.Rect(n.Rect), v.color(n.State)
	fill, ink, doing := paint.Card.Mix(color, 0.05), color, paint.Muted.Mix(paint.Ink, 0.25)
	switch {
	case active:
		fill, ink, doing = color, Backdrop, Backdrop
		c.Glow(r, n.Radius, 16, color.Fade(0.75))
	case n.Inactive:
		color = Backdrop.Mix(color, dimmed)
		fill, ink, doing = Backdrop.Mix(fill, dimmed), color.Mix(ink, 0.3), doing.Fade(0.55)
	default:
		c.Glow(r.Shift(0, 3), n.Radius, 7, paint.Black.Fade(0.5))
	}
	if n.Folded { // like a stack of cards
		c.Shape(r.Shift(3, 3), n.Radius, paint.Outline(v.stroke(1.2)), color.Fade(0.6))
	}
	c.Outlined(r, n.Radius, fill, v.stroke(1.6), color)
	if v.camera.zoom < smallZoom {
		size := min(n.Name.Font.Size*(r.W-10)/max(n.Name.Rect.W, 1), v.fromScreen(12), 0.6*r.H)
		c.TextAt(n.Name.Text, r.Center(), paint.Style{Size: size, Bold: true, Color: ink})
		return
	}
	if n.Folded {
		v.drawFold(n, ink)
	}
	v.text(n.Name, ink)
	v.text(n.Doing, doing)
}

// drawAge shows on a state's top rim how long he has been in it.
func (v *View) drawAge(state paint.Rect, ticks int32, color paint.Color) {
	text := fmt.Sprintf("%.1f s", float64(ticks)/fsm.TickRate)
	style := paint.Style{Size: 10, Bold: true, Color: color}
	width := 6*float64(len(text)) + 4
	pill := paint.Rect{X: state.X + state.W - width - 10, Y: state.Y - 8, W: width, H: 14}
	v.canvas.Outlined(pill, 7, Backdrop, 1, color)
	v.canvas.TextAt(text, pill.Center(), style)
}

func (v *View) drawFold(n *diagram.Node, color paint.Color) {
	way, at := geom.V(1, 0), n.Fold.Center().Sub(geom.V(2, 0))
	if n.Open {
		way = geom.V(0, 1)
	}
	if v.hover.part == onFold && v.hover.state() == n.State {
		v.canvas.Disc(at, 8, color.Fade(0.3))
	}
	v.canvas.Pointer(at.Add(way.Scale(3.5)), way, 7, color)
}
