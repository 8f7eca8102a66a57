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
	atlas    atlas
}

// NewCanvas returns a canvas with no target, which needs no display.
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
		c.atlas.flush(c.target)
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
