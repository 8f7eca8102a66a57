// Package paint draws smooth shapes and sharp text, in batches.
package paint

import (
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

//go:embed shape.kage
var shapeShader []byte

//go:embed plain.kage
var plainShader []byte

// Canvas gathers shapes and text, and draws them at Flush: the text on top.
type Canvas struct {
	// A point p lands on the pixel Origin + p×Scale.
	Origin geom.Vec
	Scale  float64

	target   *ebiten.Image
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
	labels   []Label
	covered  []Rect // by shapes, while there is no target
	fonts    fonts
	sheet    sheet
}

// NewCanvas returns a canvas with no target. On one, Flush keeps the labels
// and the shapes' places, so that a layout can be examined with no display.
func NewCanvas() (*Canvas, error) {
	shader, err := ebiten.NewShader(slices.Concat(shapeShader, plainShader))
	if err != nil {
		return nil, err
	}
	fonts, err := loadFonts()
	return &Canvas{Scale: 1, shader: shader, fonts: fonts}, err
}

// Onto flushes, and turns the canvas to another image.
func (c *Canvas) Onto(target *ebiten.Image) {
	c.Flush()
	c.target = target
}

// Target returns the image that is drawn on.
func (c *Canvas) Target() *ebiten.Image { return c.target }

// Within confines what draw does to a rectangle.
func (c *Canvas) Within(r Rect, draw func()) {
	whole := c.target
	if whole != nil {
		from, to := c.pixel(r.At(0, 0)), c.pixel(r.At(1, 1))
		round := func(v float64) int { return int(math.Round(v)) }
		c.Onto(whole.SubImage(image.Rect(round(from.X), round(from.Y), round(to.X), round(to.Y))).(*ebiten.Image))
	}
	draw()
	c.Onto(whole)
}

// Flush draws all that has been gathered.
func (c *Canvas) Flush() {
	if c.target != nil {
		if len(c.indices) > 0 {
			c.target.DrawTrianglesShader32(c.vertices, c.indices, c.shader, nil)
		}
		for _, label := range c.labels {
			c.drawLabel(label)
		}
		c.sheet.print(c.target)
		c.labels = c.labels[:0]
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

func (c *Canvas) pixel(p geom.Vec) geom.Vec { return c.Origin.Add(p.Scale(c.Scale)) }

// Point returns the point that lands on a pixel.
func (c *Canvas) Point(pixel geom.Vec) geom.Vec { return pixel.Sub(c.Origin).Scale(1 / c.Scale) }

// Pixels returns where a rectangle lands.
func (c *Canvas) Pixels(r Rect) Rect {
	at := c.pixel(r.At(0, 0))
	return Rect{at.X, at.Y, r.W * c.Scale, r.H * c.Scale}
}

// Zoomed confines what draw does to a rectangle, magnified, with its point
// (0, 0) at origin. Text stays sharp, and is measured at the size that it shows.
func (c *Canvas) Zoomed(r Rect, origin geom.Vec, zoom float64, draw func()) {
	c.Within(r, func() {
		oldOrigin, oldScale := c.Origin, c.Scale
		c.Origin, c.Scale = c.pixel(origin), c.Scale*zoom
		draw()
		c.Origin, c.Scale = oldOrigin, oldScale
	})
}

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

// noteBounds notes the bounds of the vertices from first on.
func (c *Canvas) noteBounds(first uint32) {
	if c.target != nil || int(first) == len(c.vertices) {
		return
	}
	low, high := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	for _, v := range c.vertices[first:] {
		x, y := float64(v.DstX), float64(v.DstY)
		low, high = geom.V(min(low.X, x), min(low.Y, y)), geom.V(max(high.X, x), max(high.Y, y))
	}
	c.covered = append(c.covered, Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y})
}

// TakeShapes returns and forgets the bounds, in pixels, of the boxes and fans
// that a canvas with no target has drawn.
func (c *Canvas) TakeShapes() []Rect {
	covered := c.covered
	c.covered = nil
	return covered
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
