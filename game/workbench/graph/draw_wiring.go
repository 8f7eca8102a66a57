package graph

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	rivetedColor = paint.Hex(0x454e68)
	plateColor   = paint.Hex(0x222838)
	rivetColor   = paint.Hex(0x8b95ad)
)

func (v *View) wiredEmphasis(rule *fsm.Transition) emphasis {
	switch {
	case !v.Wiring.Loose(rule):
		return riveted
	case ruleSubject(rule) == v.Selected:
		return chosen
	}
	return lit
}

// drawWiring shows what is fixed, what is loose, and where it can go.
func (v *View) drawWiring(calm bool) {
	pulse := 0.5
	if !calm {
		pulse += 0.5 * math.Sin(float64(v.Wiring.Frames)/12)
	}
	for i := range v.layout.Nodes {
		if n := &v.layout.Nodes[i]; v.Wiring.Accepts(n.State) {
			v.outline(n, paint.Gold.Fade(0.2+0.3*pulse))
		}
	}
	for _, l := range v.layout.Labels {
		v.drawPermissions(l)
	}
	for _, n := range v.notes {
		v.drawPermissions(n.Label)
	}
	v.drawCurve()
	loose := v.looseArrows()
	for _, a := range slices.Backward(loose) {
		selected := ruleSubject(a.Rule) == v.Selected
		if selected && v.Wiring.Committing > 0 {
			v.drawCommit(a, calm)
		}
		if !selected || v.drag == nil {
			at, way := v.knob(a)
			v.drawKnob(at, way, selected || v.hover.subject == ruleSubject(a.Rule), pulse)
		}
	}
	if v.Wiring.Teach && len(loose) > 0 && v.drag == nil {
		v.drawDragDemo(loose, calm)
	}
}

// drawTrace shows where a moved arrow used to go.
func (v *View) drawTrace() {
	for _, line := range v.tentative.former {
		v.canvas.Dashes(line.Shaft(), v.stroke(1.3), v.stroke(4), paint.Gold.Fade(0.3))
		v.canvas.Triangle(line.Tip[1], line.Tip[2], line.Tip[0], paint.Gold.Fade(0.3))
	}
}

// drawCurve draws a moved arrow again over the arrows that it crosses, so that it is not taken
// for another's. It passes under labels, whose words must stay whole.
func (v *View) drawCurve() {
	v.canvas.Flush()
	if v.drag != nil {
		return
	}
	for _, piece := range v.clearOfLabels(v.tentative.curve) {
		v.canvas.Path(piece, v.stroke(6), Backdrop)
		v.canvas.Path(piece, v.stroke(2.4), paint.Gold)
	}
}

func (p *picture) clearOfLabels(curve []geom.Vec) (pieces [][]geom.Vec) {
	covered := func(at geom.Vec) bool {
		return slices.ContainsFunc(p.layout.Labels, func(l diagram.Label) bool { return paint.Rect(l.Rect).Contains(at) })
	}
	start := 0
	for i := range len(curve) + 1 {
		if i < len(curve) && !covered(curve[i]) {
			continue
		}
		if i-start > 1 {
			pieces = append(pieces, curve[start:i])
		}
		start = i + 1
	}
	return pieces
}

// drawPermissions puts rivets in the corners of a label that cannot be changed, and a tag on one that has been.
func (v *View) drawPermissions(l diagram.Label) {
	c, r := v.canvas, paint.Rect(l.Rect)
	if l.Branch {
		return
	}
	if v.Wiring.Rewired(l.Rule) {
		v.drawTag(l, "rewired", 48, paint.Gold)
	}
	if v.Wiring.Swappable(l.Rule) {
		v.drawSwapButton(r)
	}
	if v.Wiring.Loose(l.Rule) {
		return
	}
	r = r.Inset(1.5, 1.5)
	for _, at := range []geom.Vec{r.At(0, 0), r.At(1, 0), r.At(0, 1), r.At(1, 1)} {
		c.Disc(at, v.stroke(3.4), Backdrop)
		c.Disc(at, v.stroke(2.5), rivetColor.Shade(0.7))
		c.Disc(at.Sub(geom.V(0.5, 0.5)), v.stroke(1.3), rivetColor)
	}
}

// drawSwapButton makes a label look like a list that drops down.
func (v *View) drawSwapButton(label paint.Rect) {
	c, tab := v.canvas, swapTab(label)
	c.Shape(label, 6, paint.Outline(v.stroke(1.6)), paint.Gold)
	c.Round(tab, 3, paint.Gold)
	c.Pointer(tab.Center().Add(geom.V(0, 3.5)), geom.V(0, 1), 7, Backdrop)
}

func (v *View) drawKnob(at, way geom.Vec, held bool, pulse float64) {
	c, radius := v.canvas, v.knobRadius()
	if held {
		radius *= 1.2
	}
	c.Haze(at, radius*(1.9+0.5*pulse), paint.Gold.Fade(0.3+0.2*pulse))
	c.Disc(at, radius+v.fromScreen(2), Backdrop)
	c.Disc(at, radius, paint.Gold)
	c.Pointer(at.Add(way.Scale(0.62*radius)), way, radius, Backdrop)
}

// drawPull draws a wire that is stretched from its label to a place.
func (v *View) drawPull(a *diagram.Arrow, to geom.Vec, opacity float64) (way geom.Vec) {
	from := paint.Rect(a.Label).Clamp(to)
	v.canvas.Line(from, to, v.stroke(9), paint.Gold.Glow(0.15*opacity))
	v.canvas.Line(from, to, v.stroke(2.6), paint.Gold.Fade(opacity))
	if from == to {
		return geom.V(1, 0)
	}
	return to.Sub(from).Unit()
}

func (d *knobDrag) draw(v *View) {
	if d.over != ground && v.Wiring.Accepts(d.over) {
		v.outline(v.nodes[d.over], paint.Gold)
	}
	v.drawKnob(d.at, v.drawPull(d.old, d.at, 1), true, 1)
}
