package paint

import (
	_ "embed"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

//go:embed stencil.kage
var stencilShader []byte

// Stencil is a part of a canvas's target, to which shapes can be confined.
type Stencil struct {
	image  *ebiten.Image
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

// Cut makes a stencil the part of the present target that draw covers.
func (c *Canvas) Cut(s *Stencil, draw func()) {
	if s.shader == nil {
		s.shader = MustShader(slices.Concat(shapeShader, stencilShader))
	}
	target, origin := c.target, c.Origin
	bounds := target.Bounds()
	if s.image != nil && s.image.Bounds().Size() != bounds.Size() {
		s.image.Deallocate()
		s.image = nil
	}
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(image.Rectangle{Max: bounds.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.Onto(s.image)
	s.image.Clear()
	c.Origin = origin.Sub(geom.V(float64(bounds.Min.X), float64(bounds.Min.Y)))
	draw()
	c.Onto(target)
	c.Origin = origin
}

// Inside confines the shapes that draw makes to a stencil that was cut for this target.
func (c *Canvas) Inside(s *Stencil, draw func()) { c.through(s, 0, draw) }

// Outside confines them to the rest of the target.
func (c *Canvas) Outside(s *Stencil, draw func()) { c.through(s, 1, draw) }

func (c *Canvas) through(s *Stencil, outside float32, draw func()) {
	c.Flush()
	draw()
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{s.image}, Uniforms: map[string]any{"Outside": outside}}
	c.target.DrawTrianglesShader32(c.vertices, c.indices, s.shader, &options)
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}
