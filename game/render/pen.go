package render

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	outline = paint.Hex(0x10131d)
	skin    = paint.Hex(0xf0bf98)
	steel   = paint.Hex(0xc3ccdf)
	wood    = paint.Hex(0xc08a50)
	leather = paint.Hex(0x3a2e2c)
)

// A pen draws a figure in its own frame: so far ahead, and so far to its right.
type pen struct {
	canvas  *paint.Canvas
	at      geom.Vec
	heading geom.Vec
	size    float64
	tint    paint.Color // mixed into every colour,
	tinted  float64     // by this share
	opacity float64
	light   paint.Color // that falls on the figure
	inking  bool        // shapes come out dark and a little larger
}

func (v *View) pen(at, heading geom.Vec, size float64) pen {
	return pen{canvas: v.canvas, at: at, heading: heading, size: size, opacity: 1, light: v.lightAt(at, moonOnFigures)}
}

func (p pen) point(ahead, right float64) geom.Vec {
	return p.at.Add(geom.V(ahead, right).Rotate(p.heading).Scale(p.size))
}

// moved returns a pen at a point of this one, turned by some degrees.
func (p pen) moved(ahead, right, degrees float64) pen {
	p.at, p.heading = p.point(ahead, right), p.heading.Rotate(geom.Heading(degrees))
	return p
}

// outlined draws shapes with one dark line round them all.
func (p pen) outlined(draw func(pen)) {
	p.inking = true
	draw(p)
	p.inking = false
	draw(p)
}

func (p pen) shape(at, axis geom.Vec, length, width, radius float64, color paint.Color) {
	const line = 0.04
	grow := 0.0
	if p.inking {
		color, grow = outline, line
	} else {
		color = color.Under(p.light).Mix(p.tint, p.tinted)
	}
	p.canvas.Box(at, axis, (length+2*grow)*p.size, (width+2*grow)*p.size, (radius+grow)*p.size, paint.Filled, color.Fade(p.opacity))
}

func (p pen) box(ahead, right, length, width, radius float64, color paint.Color) {
	p.shape(p.point(ahead, right), p.heading, length, width, radius, color)
}

func (p pen) disc(ahead, right, radius float64, color paint.Color) {
	p.box(ahead, right, 2*radius, 2*radius, radius, color)
}

func (p pen) limb(ahead1, right1, ahead2, right2, width float64, color paint.Color) {
	from, to := p.point(ahead1, right1), p.point(ahead2, right2)
	axis := to.Sub(from).Unit()
	if from == to {
		axis = p.heading
	}
	p.shape(from.Lerp(to, 0.5), axis, from.Dist(to)/p.size+width, width, width, color)
}

// pair draws something on the left, then on the right.
func pair(draw func(side float64)) {
	draw(-1)
	draw(1)
}

func (p pen) shadow(radius float64) {
	p.canvas.Haze(p.at.Add(geom.V(0.07, 0.12)), radius*p.size, paint.Black.Fade(0.75*p.opacity))
}

// feet draws a pair at a point of the stride, from -1 to 1.
func (p pen) feet(stride float64) {
	pair(func(side float64) {
		p.outlined(func(p pen) { p.box(0.06+0.21*stride*side, 0.13*side, 0.25, 0.14, 0.07, leather.Shade(1.3)) })
	})
}

// arm draws from a shoulder to a hand.
func (p pen) arm(side, ahead, right float64, sleeve paint.Color) {
	p.outlined(func(p pen) {
		p.limb(0, 0.27*side, ahead, right, 0.13, sleeve.Shade(0.85))
		p.disc(ahead, right, 0.075, skin)
	})
}

func (p pen) torso(coat paint.Color) {
	p.outlined(func(p pen) { p.box(-0.02, 0, 0.36, 0.7, 0.18, coat) })
	pair(func(side float64) { p.box(0, 0.24*side, 0.17, 0.13, 0.07, coat.Shade(1.22)) })
}
