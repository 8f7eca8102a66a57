package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// Emphasis is how much a rule stands out. Those with more are drawn over the rest.
type emphasis uint8

const (
	aside   emphasis = iota // another state's arrows are lit
	riveted                 // the player cannot rewire it
	usual
	lit // it is under the pointer, or touches the selected state
	chosen
)

func (v *View) emphasisOf(rule *fsm.Transition) emphasis {
	state := v.selectedState()
	touches := func(end fsm.StateID) bool { return end != fsm.Previous && v.Table.Contains(state, end) }
	switch {
	case v.Wiring != nil:
		return v.wiredEmphasis(rule)
	case ruleSubject(rule) == v.Selected:
		return chosen
	case ruleSubject(rule) == v.hover.subject:
		return lit
	case state == ground:
		return usual
	case slices.ContainsFunc(rule.Sources, touches), slices.Contains(rule.From, state),
		slices.ContainsFunc(rule.Targets, func(t fsm.Target) bool { return touches(t.State) }):
		return lit
	}
	return aside
}

// ink returns the colour of a rule's lines. It is opaque, since they overlap.
func (e emphasis) ink(inactive bool) paint.Color {
	color := [...]paint.Color{aside: Backdrop.Mix(lineColor, 0.45), riveted: rivetedColor, usual: lineColor, lit: lineColor.Mix(paint.Ink, 0.7), chosen: paint.Gold}[e]
	if inactive {
		return Backdrop.Mix(color, dimmed+0.1)
	}
	return color
}

func (v *View) drawArrows(now activity) {
	for _, start := range v.layout.Starts {
		color := paint.Muted
		if start.Machine {
			color = paint.Ink
		}
		v.drawLine(start.Line, 1.5, color)
		v.canvas.Disc(start.Points[0], 4, color)
	}
	var layers [chosen + 1][]*diagram.Arrow
	for i := range v.layout.Arrows {
		a := &v.layout.Arrows[i]
		e := v.emphasisOf(a.Rule)
		layers[e] = append(layers[e], a)
	}
	for e, arrows := range layers {
		width := [...]float64{aside: 1.3, riveted: 1.4, usual: 1.6, lit: 2, chosen: 2.4}[e]
		for _, inactive := range []bool{true, false} {
			for _, a := range arrows {
				if a.Inactive == inactive {
					v.drawLine(a.Line, width, emphasis(e).ink(inactive))
				}
			}
		}
	}
	for i := range v.layout.Arrows {
		v.drawFlash(&v.layout.Arrows[i], now)
	}
}

func (v *View) drawLine(line diagram.Line, width float64, color paint.Color) {
	v.canvas.Path(line.Shaft(), v.stroke(width), color)
	v.canvas.Triangle(line.Tip[1], line.Tip[2], line.Tip[0], color)
}

// drawFlash lights an arrow that he has just taken, and runs a spark along it.
func (v *View) drawFlash(a *diagram.Arrow, now activity) {
	fired := now.rules[a.Rule.Index]
	if fired.flash == 0 || !v.Table.Contains(a.From, fired.from) || a.To != fsm.Previous && !v.Table.Contains(a.To, fired.to) {
		return
	}
	color := v.color(fired.to).Mix(paint.White, 0.5*fired.flash)
	v.canvas.Path(a.Shaft(), v.stroke(9), color.Glow(0.2*fired.flash))
	v.drawLine(a.Line, 1.6+1.8*fired.flash, v.emphasisOf(a.Rule).ink(false).Mix(color, min(2*fired.flash, 1)))
	const sparkShare = 0.35 // of the flash's time
	travelled := (1 - fired.flash) / sparkShare
	if travelled < 1 && !now.calm {
		at := along(a.Points, travelled)
		v.canvas.Haze(at, v.stroke(20), color.Glow(0.9))
		v.canvas.Disc(at, v.stroke(4), paint.White)
	}
}

// along returns the place a share of the way along a line.
func along(points []geom.Vec, share float64) geom.Vec {
	left := 0.0
	for i := 1; i < len(points); i++ {
		left += share * points[i-1].Dist(points[i])
	}
	for i := 1; i < len(points); i++ {
		length := points[i-1].Dist(points[i])
		if left < length {
			return points[i-1].Lerp(points[i], left/length)
		}
		left -= length
	}
	return points[len(points)-1]
}

func (v *View) drawLabels(now activity) {
	for _, m := range v.layout.Marks {
		v.drawMark(m)
	}
	for _, l := range v.layout.Labels {
		v.drawLabel(l, 6, now.rules[l.Rule.Index])
	}
	for _, n := range v.notes {
		v.drawLabel(n.Label, noteHeight/2, now.rules[n.Rule.Index])
	}
	v.canvas.Flush() // no label may hide a tag
	for _, l := range v.layout.Labels {
		v.drawMiss(l, now)
	}
	for _, n := range v.notes {
		v.drawMiss(n.Label, now)
	}
}

func (v *View) drawLabel(l diagram.Label, radius float64, now ruleActivity) {
	if !v.inSight(l.Rect) {
		return
	}
	c, r, e := v.canvas, paint.Rect(l.Rect), v.emphasisOf(l.Rule)
	fill, rim := paint.Card, Backdrop.Mix(e.ink(l.Inactive), 0.55)
	words, number := paint.Ink.Mix(paint.Muted, 0.2), paint.Muted
	switch {
	case e == chosen:
		rim, words, number = paint.Gold, paint.Gold, paint.Gold
	case e == riveted && !l.Inactive:
		fill, rim, words, radius = plateColor, rivetedColor, paint.Muted, 2
	case e == aside || l.Inactive:
		fill, words, number = Backdrop.Mix(fill, 0.6), words.Fade(0.5), number.Fade(0.5)
	case e == lit:
		rim, words = e.ink(false), paint.Ink
	}
	if l.Branch {
		now = ruleActivity{}
	}
	if now.flash > 0 {
		flash := v.color(now.to)
		fill, rim = fill.Mix(flash, 0.35*now.flash), rim.Mix(flash, min(2*now.flash, 1))
	}
	c.Round(r, radius, fill)
	if now.waited > 0 {
		c.Round(paint.Rect{X: r.X, Y: r.Y, W: r.W * now.waited, H: r.H}, radius, paint.Good.Fade(0.3))
	}
	if now.missed {
		rim = paint.Heart
	}
	c.Shape(r, radius, paint.Outline(v.stroke(1)), rim)
	v.text(l.Number, number)
	for _, line := range l.Lines {
		v.text(line, words)
	}
}

func (v *View) drawMiss(l diagram.Label, now activity) {
	if l.Branch || !now.rules[l.Rule.Index].missed {
		return
	}
	tag := paint.Around(paint.Rect(l.Rect).At(0.5, 0).Sub(geom.V(0, 5)), 46, 13)
	v.canvas.Round(tag, 6, paint.Heart)
	v.canvas.TextAt("missed", tag.Center(), paint.Style{Size: 10, Bold: true, Color: Backdrop})
}

func (v *View) drawMark(m diagram.Mark) {
	r, ink := paint.Rect(m.Rect), v.emphasisOf(m.Rule).ink(m.Inactive)
	if m.Kind == diagram.Die {
		drawDie(v.canvas, r, dieColor.Mix(ink, 0.3))
		return
	}
	v.canvas.Round(r, r.H/2, Backdrop)
	v.canvas.Shape(r, r.H/2, paint.Outline(v.stroke(1.3)), ink)
	for _, line := range m.Lines {
		v.text(line, ink.Mix(paint.Ink, 0.5))
	}
}

func drawDie(c *paint.Canvas, r paint.Rect, color paint.Color) {
	c.Round(r, r.W/4, paint.Card)
	c.Shape(r, r.W/4, paint.Outline(1.5), color)
	for _, pip := range []geom.Vec{{X: 0.3, Y: 0.3}, {X: 0.7, Y: 0.3}, {X: 0.5, Y: 0.5}, {X: 0.3, Y: 0.7}, {X: 0.7, Y: 0.7}} {
		c.Disc(r.At(pip.X, pip.Y), r.W/13, color)
	}
}
