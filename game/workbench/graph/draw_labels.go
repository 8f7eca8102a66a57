package graph

import (
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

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
	if !l.Branch && now.rules[l.Rule.Index].missed {
		v.drawTag(l, "missed", 46, paint.Heart)
	}
}

// drawTag puts a word on the top rim of a label.
func (v *View) drawTag(l diagram.Label, word string, width float64, color paint.Color) {
	tag := paint.Around(paint.Rect(l.Rect).At(0.5, 0).Sub(geom.V(0, 5)), width, 13)
	v.canvas.Round(tag, 6, color)
	v.canvas.TextAt(word, tag.Center(), paint.Style{Size: 10, Bold: true, Color: Backdrop})
}

func (v *View) drawMark(m diagram.Mark) {
	r, ink := paint.Rect(m.Rect), v.emphasisOf(m.Rule).ink(m.Inactive)
	if m.Kind == diagram.Die {
		drawDie(v.canvas, r, dieColor.Mix(ink, 0.3))
		return
	}
	v.canvas.Outlined(r, r.H/2, Backdrop, v.stroke(1.3), ink)
	for _, line := range m.Lines {
		v.text(line, ink.Mix(paint.Ink, 0.5))
	}
}

func drawDie(c *paint.Canvas, r paint.Rect, color paint.Color) {
	c.Outlined(r, r.W/4, paint.Card, 1.5, color)
	for _, pip := range []geom.Vec{{X: 0.3, Y: 0.3}, {X: 0.7, Y: 0.3}, {X: 0.5, Y: 0.5}, {X: 0.3, Y: 0.7}, {X: 0.7, Y: 0.7}} {
		c.Disc(r.At(pip.X, pip.Y), r.W/13, color)
	}
}
