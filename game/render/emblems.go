package render

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// An emblem is shared by a gate and all that opens it. It has a shape as well as a
// colour, so that nobody has to tell the colours apart.
type emblem struct {
	color paint.Color
	shape func(c *paint.Canvas, at geom.Vec, size float64, color paint.Color)
}

// None of these is the player's blue, which marks what he has rewired.
var emblemColors = []paint.Color{
	paint.Hex(0xffc247), paint.Hex(0xff7ac8), paint.Hex(0xa8e85a), paint.Hex(0xb79bff), paint.Hex(0xff8560), paint.Hex(0x8fb8ff),
}

var emblemShapes = []func(*paint.Canvas, geom.Vec, float64, paint.Color){
	triangleEmblem, ringEmblem, crossEmblem, diamondEmblem, barsEmblem, starEmblem, squareEmblem,
}

// nthEmblem repeats only after every colour has met every shape.
func nthEmblem(n int) emblem {
	return emblem{emblemColors[n%len(emblemColors)], emblemShapes[n%len(emblemShapes)]}
}

// drawBadge draws the emblem on a disc: in its colour on a dark one or, when it is lit, the other way round.
func (e emblem) drawBadge(c *paint.Canvas, at geom.Vec, radius float64, lit bool) {
	ground, ink := outline, e.color
	if lit {
		ground, ink = e.color, outline
	}
	c.Disc(at, radius+0.04, outline)
	c.Disc(at, radius, e.color)
	c.Disc(at, radius*0.86, ground)
	e.shape(c, at, radius*1.2, ink)
}

func triangleEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Pointer(at.Add(north.Scale(0.52*size)), north, 0.8*size, color)
}

func ringEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Ring(at, 0.33*size, 0.2*size, color)
}

func crossEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Box(at, east, 0.92*size, 0.28*size, 0, paint.Filled, color)
	c.Box(at, east, 0.28*size, 0.92*size, 0, paint.Filled, color)
}

func diamondEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Box(at, diagonal, 0.7*size, 0.7*size, 0, paint.Filled, color)
}

func barsEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	pair(func(side float64) {
		c.Box(at.Add(north.Scale(0.22*size*side)), east, 0.82*size, 0.25*size, 0, paint.Filled, color)
	})
}

func starEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	for point := range 5 {
		way := geom.Heading(-90 + 72*float64(point))
		side := way.Right().Scale(0.18 * size)
		c.Triangle(at.Add(side), at.Sub(side), at.Add(way.Scale(0.54*size)), color)
	}
}

func squareEmblem(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Box(at, east, 0.68*size, 0.68*size, 0, paint.Filled, color)
}

func drawKeyhole(c *paint.Canvas, at geom.Vec, size float64, color paint.Color) {
	c.Disc(at.Add(north.Scale(0.2*size)), 0.27*size, color)
	c.Triangle(at.Add(geom.V(-0.24, 0.48).Scale(size)), at.Add(geom.V(0.24, 0.48).Scale(size)), at.Add(north.Scale(0.3*size)), color)
}
