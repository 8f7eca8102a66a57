package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

// A shape is a rounded box as the shader takes it, in pixels.
type shape struct{ halfW, halfH, radius, edge float32 }

// solid is a shape so large that the triangles which carry it are filled whole.
var solid = shape{halfW: 64, halfH: 64}

func (c *Canvas) vertex(pixel, inShape geom.Vec, color Color, s shape) {
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(pixel.X), DstY: float32(pixel.Y), SrcX: float32(inShape.X), SrcY: float32(inShape.Y),
		ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A,
		Custom0: s.halfW, Custom1: s.halfH, Custom2: s.radius, Custom3: s.edge,
	})
}

// Edge is how a shape is inked.
type Edge float64

// Filled inks the whole shape.
const Filled Edge = 0

// Outline inks only a band inside the rim.
func Outline(width float64) Edge { return Edge(width) }

// Blurred fills the shape and fades it out over a width.
func Blurred(width float64) Edge { return Edge(-width) }

// Box draws a rounded box whose length lies along the heading axis.
func (c *Canvas) Box(center, axis geom.Vec, length, width, radius float64, edge Edge, color Color) {
	half := geom.V(length, width).Scale(c.Scale / 2)
	blur := float64(edge) * c.Scale
	s := shape{float32(half.X), float32(half.Y), float32(min(radius*c.Scale, half.X, half.Y)), float32(blur)}
	margin := max(-blur/2, 0) + 0.5
	half = half.Add(geom.V(margin, margin))
	center, first := c.pixel(center), uint32(len(c.vertices))
	along, across := axis.Scale(half.X), axis.Right().Scale(half.Y)
	c.vertex(center.Sub(along).Sub(across), geom.V(-half.X, -half.Y), color, s)
	c.vertex(center.Add(along).Sub(across), geom.V(half.X, -half.Y), color, s)
	c.vertex(center.Add(along).Add(across), half, color, s)
	c.vertex(center.Sub(along).Add(across), geom.V(-half.X, half.Y), color, s)
	c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3)
	if edge >= Filled { // a shadow hides nothing
		c.noteBounds(first)
	}
}

// Corner is a point with its own colour.
type Corner struct {
	At    geom.Vec
	Color Color
}

// Fan fills the triangles from the first corner to each pair of the rest. Its
// edges are not smoothed.
func (c *Canvas) Fan(corners ...Corner) {
	first := uint32(len(c.vertices))
	for i := range corners {
		c.vertex(c.pixel(corners[i].At), geom.Vec{}, corners[i].Color, solid)
		n := uint32(i)
		if n >= 2 {
			c.indices = append(c.indices, first, first+n-1, first+n)
		}
	}
	c.noteBounds(first)
}

// Light fills the fan from center to rim with a round glow that dies out at
// radius.
func (c *Canvas) Light(center geom.Vec, rim []geom.Vec, radius float64, color Color) {
	half := float32(radius * c.Scale / 2)
	s, first := shape{half, half, half, -2 * half}, uint32(len(c.vertices))
	c.vertex(c.pixel(center), geom.Vec{}, color, s)
	for i, p := range rim {
		c.vertex(c.pixel(p), p.Sub(center).Scale(c.Scale), color, s)
		n := uint32(i)
		if n >= 1 {
			c.indices = append(c.indices, first, first+n, first+n+1)
		}
	}
}

// Dart fills a small triangle that points along way, whose length is its size.
// It is the cheapest shape there is.
func (c *Canvas) Dart(center, way geom.Vec, color Color) {
	center, way = c.pixel(center), way.Scale(c.Scale)
	first, tail := uint32(len(c.vertices)), center.Sub(way)
	c.vertex(center.Add(way).Add(way), geom.Vec{}, color, solid)
	c.vertex(tail.Add(way.Right()), geom.Vec{}, color, solid)
	c.vertex(tail.Sub(way.Right()), geom.Vec{}, color, solid)
	c.indices = append(c.indices, first, first+1, first+2)
}
