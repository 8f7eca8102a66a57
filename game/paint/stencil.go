package paint

import (
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

//go:embed stencil.kage
var stencilShader []byte

// Stencil is a part of a picture, to which shapes can be confined.
type Stencil struct {
	image  *ebiten.Image
	origin geom.Vec // in the image
	shader *ebiten.Shader
}

// MustShader compiles a shader whose source is part of the program.
func MustShader(source []byte) *ebiten.Shader {
	shader, err := ebiten.NewShader(source)
	if err != nil {
		panic(err)
	}
	return shader
}

// Cut makes a stencil of what draw covers in an area. It serves for as long as the
// canvas has the same Scale, and its Origin moves only by whole pixels.
func (c *Canvas) Cut(s *Stencil, area Rect, draw func()) {
	if s.shader == nil {
		s.shader = MustShader(slices.Concat(shapeShader, stencilShader))
	}
	size := image.Pt(int(area.W*c.Scale)+2, int(area.H*c.Scale)+2)
	if s.image != nil && s.image.Bounds().Size() != size {
		s.image.Deallocate()
		s.image = nil
	}
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.origin = geom.V(-math.Floor(area.X*c.Scale), -math.Floor(area.Y*c.Scale))
	target, origin := c.target, c.Origin
	c.Onto(s.image)
	s.image.Clear()
	c.Origin = s.origin
	draw()
	c.Onto(target)
	c.Origin = origin
}

// Inside confines the shapes that draw makes to a stencil, whose area must hold all that shows.
func (c *Canvas) Inside(s *Stencil, draw func()) { c.through(s, 0, draw) }

// Outside confines them to the rest of its area.
func (c *Canvas) Outside(s *Stencil, draw func()) { c.through(s, 1, draw) }

func (c *Canvas) through(s *Stencil, outside float32, draw func()) {
	c.Flush()
	draw()
	corner := c.target.Bounds().Min
	shift := geom.V(float64(corner.X), float64(corner.Y)).Sub(c.Origin).Add(s.origin)
	options := ebiten.DrawTrianglesShaderOptions{
		Images:   [4]*ebiten.Image{s.image},
		Uniforms: map[string]any{"Outside": outside, "Shift": []float32{float32(shift.X), float32(shift.Y)}},
	}
	c.target.DrawTrianglesShader32(c.vertices, c.indices, s.shader, &options)
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}
