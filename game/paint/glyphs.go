package paint

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

// Text is set glyph by glyph. Ebitengine's text package would add a fifth to
// the page's download, for scripts that the Go fonts do not have.

// A face is one weight at one size in pixels, with the glyphs used so far.
type face struct {
	font.Face
	glyphs map[rune]*glyph
}

// phases are the places within a pixel at which a glyph can start.
const phases = 4

type glyph struct {
	advance float64
	sprites [phases]sprite // made when first drawn
}

type faceKey struct {
	size       float64
	bold, mono bool
}

type fonts struct {
	regular, bold, mono *opentype.Font
	faces               map[faceKey]*face
}

func loadFonts() (f fonts, err error) {
	f.regular, err = opentype.Parse(regularTTF)
	if err == nil {
		f.bold, err = opentype.Parse(boldTTF)
	}
	if err == nil {
		f.mono, err = opentype.Parse(monoTTF)
	}
	f.faces = map[faceKey]*face{}
	return f, err
}

// face returns the face for a style whose size is in pixels.
func (f fonts) face(s Style) *face {
	const mostFaces = 64 // resizing a window goes through many
	key := faceKey{s.Size, s.Bold, s.Mono}
	known := f.faces[key]
	if known != nil {
		return known
	}
	if len(f.faces) == mostFaces {
		clear(f.faces)
	}
	source := f.regular
	if s.Bold {
		source = f.bold
	}
	if s.Mono {
		source = f.mono
	}
	sized, _ := opentype.NewFace(source, &opentype.FaceOptions{Size: s.Size, DPI: 72}) // it has no way to fail
	f.faces[key] = &face{sized, map[rune]*glyph{}}
	return f.faces[key]
}

func (f *face) glyph(r rune) *glyph {
	g := f.glyphs[r]
	if g == nil {
		advance, _ := f.GlyphAdvance(r)
		g = &glyph{advance: float64(advance) / 64}
		f.glyphs[r] = g
	}
	return g
}

func (f *face) width(s string) (pixels float64) {
	for _, r := range s {
		pixels += f.glyph(r).advance
	}
	return pixels
}
