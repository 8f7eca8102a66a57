package paint

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/math/fixed"
)

// An atlas holds the pictures of glyphs, in rows, so that all of a frame's text
// is one draw call.
type atlas struct {
	image      *ebiten.Image
	generation int         // counts the times that it has been started afresh
	next       image.Point // where the next picture goes
	rowEnd     int         // the bottom of the present row
	vertices   []ebiten.Vertex
	indices    []uint32
}

const atlasSide = 2048 // pixels

// A sprite is a glyph's place on one generation of the atlas.
type sprite struct {
	generation int
	box        image.Rectangle // from the pen
	at         image.Point
}

// write gathers a line, from a point on its baseline.
func (s *atlas) write(target *ebiten.Image, f *face, line string, pen image.Point, color Color) {
	along := 0.0
	for _, r := range line {
		g, step := f.glyph(r), int(along*phases+0.5)
		along += g.advance
		st := &g.sprites[step%phases]
		if s.image == nil || st.generation != s.generation {
			*st = s.rasterize(target, f, r, step%phases)
		}
		first, size := uint32(len(s.vertices)), st.box.Size()
		for _, corner := range [...]image.Point{{}, {X: size.X}, size, {Y: size.Y}} {
			to, from := pen.Add(st.box.Min).Add(corner), st.at.Add(corner)
			s.vertices = append(s.vertices, ebiten.Vertex{
				DstX: float32(to.X + step/phases), DstY: float32(to.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
				ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A,
			})
		}
		s.indices = append(s.indices, first, first+1, first+2, first, first+2, first+3)
	}
}

func (s *atlas) rasterize(target *ebiten.Image, f *face, r rune, phase int) sprite {
	box, mask, from, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
	if s.next.X+box.Dx() > atlasSide {
		s.next = image.Pt(0, s.rowEnd)
	}
	if s.image == nil || s.next.Y+box.Dy() > atlasSide {
		s.flush(target)
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSide, atlasSide), &ebiten.NewImageOptions{Unmanaged: true})
		s.generation, s.next, s.rowEnd = s.generation+1, image.Point{}, 0
	}
	st := sprite{s.generation, box, s.next}
	place := box.Sub(box.Min).Add(s.next).Intersect(s.image.Bounds())
	if !place.Empty() {
		ink := image.NewRGBA(place)
		draw.Draw(ink, place, mask, from, draw.Src)
		s.image.SubImage(place).(*ebiten.Image).WritePixels(ink.Pix)
		s.next.X, s.rowEnd = place.Max.X, max(s.rowEnd, place.Max.Y)
	}
	return st
}

// flush draws what has been gathered.
func (s *atlas) flush(target *ebiten.Image) {
	if len(s.indices) > 0 {
		target.DrawTriangles32(s.vertices, s.indices, s.image, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
	}
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
}
