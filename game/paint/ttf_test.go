package paint

import (
	"reflect"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

type letter struct {
	outline sfnt.Segments
	advance fixed.Int26_6
}

// letters returns all that a font has, and its sign for a missing one.
func letters(t *testing.T, ttf []byte) map[rune]letter {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		t.Fatal(err)
	}
	const missing, last = '字', 0xffff
	size := fixed.I(int(f.UnitsPerEm()))
	all := map[rune]letter{}
	for r := range rune(last) {
		index, err := f.GlyphIndex(nil, r)
		if err != nil {
			t.Fatal(err)
		}
		if index == 0 && r != missing {
			continue
		}
		var l letter
		l.outline, err = f.LoadGlyph(nil, index, size, nil)
		if err != nil {
			t.Fatal(err)
		}
		l.advance, err = f.GlyphAdvance(nil, index, size, font.HintingNone)
		if err != nil {
			t.Fatal(err)
		}
		all[r] = l
	}
	return all
}

func TestTheFontsHaveEveryLetterOfTheGoFontsUnchanged(t *testing.T) {
	for name, c := range map[string]struct{ ours, original []byte }{
		"regular": {regularTTF, goregular.TTF},
		"bold":    {boldTTF, gobold.TTF},
		"mono":    {monoTTF, gomono.TTF},
	} {
		ours := letters(t, c.ours)
		for r, want := range letters(t, c.original) {
			if !reflect.DeepEqual(ours[r], want) {
				t.Errorf("%s: %q differs", name, r)
			}
		}
	}
}
