package ui

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

func (p *graphPainter) color(state fsm.StateID) paint.Color {
	if state == fsm.Previous {
		return paint.Muted
	}
	return paint.Legible(p.Table.States[state].Color)
}

// arrow has the colour of the state that it leads to, which tells lines apart where they cross.
func (p *graphPainter) arrow(a *diagram.Arrow, e emphasis) {
	if slices.Contains(p.rewired, a.Rule.Label) {
		p.line(a.Line, 2.6, paint.Gold)
		return
	}
	color := p.color(a.Head)
	switch e {
	case idleArrow:
		p.line(a.Line, 1.2, paint.Hex(0x46516f).Mix(color, 0.25))
	case exitArrow:
		p.line(a.Line, 1.6, paint.Ink.Mix(color, 0.35))
	case takenArrow:
		p.line(a.Line, 2+2*p.flash, color.Mix(paint.White, 0.7*p.flash))
	}
}

func (p *graphPainter) line(l diagram.Line, width float64, color paint.Color) {
	points := l.Shaft()
	for i := range points {
		points[i] = p.point(points[i])
	}
	p.c.Path(points, width, color)
	p.c.Triangle(p.point(l.Tip[1]), p.point(l.Tip[2]), p.point(l.Tip[0]), color)
}

func (p *graphPainter) box(n diagram.Node) {
	r, color, strength := p.rect(n.Rect), p.color(n.State), 0.35
	if p.Table.Contains(n.State, p.state) {
		strength = 1
	}
	p.c.Outlined(r, n.Radius*p.scale, color.Fade(0.14*strength), 1+0.6*strength, color.Fade(strength))
	p.text(n.Name, color)
}

func (p *graphPainter) pill(n diagram.Node) {
	r, radius, ink := p.rect(n.Rect), n.Radius*p.scale, p.color(n.State)
	if n.State == p.state {
		p.c.Shape(r.Inset(-3, -3), r.H, paint.Blurred(20), ink.Fade(0.6+0.4*p.flash))
		p.c.Round(r, radius, ink)
		ink = paint.Panel
	} else {
		p.c.Outlined(r, radius, paint.Card, 1.4, ink)
	}
	if n.Folded {
		p.c.Pointer(p.rect(n.Fold).At(0.65, 0.5), geom.V(1, 0), 6*p.scale, ink)
	}
	p.text(n.Name, ink)
}

func (p *graphPainter) ink(r *fsm.Transition) paint.Color {
	if p.applies(r) {
		return paint.Ink
	}
	return paint.Muted
}

func (p *graphPainter) mark(m diagram.Mark) {
	r, radius := p.rect(m.Rect), 6*p.scale
	if m.Kind == diagram.Die {
		p.c.Round(r, radius/2, p.ink(m.Rule))
		for _, along := range []float64{0.27, 0.5, 0.73} {
			p.c.Disc(r.At(along, along), 1.4*p.scale, paint.Panel)
		}
		return
	}
	p.c.Round(r, radius, paint.Card)
	for _, line := range m.Lines {
		p.text(line, p.ink(m.Rule))
	}
}

func (p *graphPainter) label(l diagram.Label) {
	fill := paint.Card
	if p.applies(l.Rule) {
		fill = paint.Rule.Mix(paint.Muted, 0.15)
	}
	p.c.Round(p.rect(l.Rect), 4*p.scale, fill)
	if slices.Contains(p.rewired, l.Rule.Label) {
		p.c.Shape(p.rect(l.Rect).Inset(-1, -1), 5*p.scale, paint.Outline(1.5), paint.Gold)
	}
	p.text(l.Number, p.ink(l.Rule))
	for _, line := range l.Lines {
		p.text(line, paint.Gold.Mix(p.ink(l.Rule), 0.3))
	}
}

// text leaves out what lies beyond the room, in a graph that is too large for it.
func (p *graphPainter) text(t diagram.Text, color paint.Color) {
	r := p.rect(t.Rect)
	if p.room.Contains(r.At(0, 0)) && p.room.Contains(r.At(1, 1)) {
		p.c.TextAt(t.Text, r.Center(), paint.Style{Size: t.Font.Size * p.scale, Bold: t.Font.Bold, Color: color})
	}
}
