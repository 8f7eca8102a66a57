package tiled

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// No real map comes near this, and sums of such figures cannot overflow.
const maxFigure = 1e9

// Tiled keeps a tile's flips and turns in the top four bits of its global id.
const gidBits = 1<<28 - 1

// figures parses numbers and keeps the first error. One that is absent or
// wrong reads as zero.
type figures struct{ err error }

func (f *figures) failf(format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf(format, args...)
	}
}

func (s scalar) float() (float64, error) {
	return strconv.ParseFloat(cmp.Or(strings.TrimSpace(string(s)), "0"), 64)
}

func (f *figures) whole(name string, text scalar, least, most int) int {
	x, err := text.float()
	if err != nil || x != math.Trunc(x) || x < float64(least) || x > float64(most) {
		f.failf("%s is %.24q; it must be a whole number from %d to %d", name, text, least, most)
		return 0
	}
	return int(x)
}

func (f *figures) real(name string, text scalar) float64 {
	x, err := text.float()
	if err != nil || math.IsNaN(x) || math.Abs(x) > maxFigure {
		f.failf("%s is %.24q; it must be a finite number within ±%.0f", name, text, maxFigure)
		return 0
	}
	return sixDigits(x)
}

// gid returns a global tile id without its flips.
func (f *figures) gid(text scalar) int {
	gid, err := strconv.ParseUint(cmp.Or(string(text), "0"), 10, 32)
	if err != nil {
		f.failf("%.24q is not a tile's number", text)
		return 0
	}
	return int(gid & gidBits)
}

// sixDigits rounds as Tiled does when it writes XML. It writes JSON in full,
// and a map must play the same in both formats.
func sixDigits(x float64) float64 {
	if x == math.Trunc(x) && math.Abs(x) < 1e6 {
		return x
	}
	// Tiled rounds a tie away from zero, and strconv to even. Only a multiple
	// of 1/1024 can be exactly a tie.
	if x*1024 == math.Trunc(x*1024) {
		x = math.Nextafter(x, 2*x)
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 5, 64), 64)
	return x
}

func inTiles(pixels, tile geom.Vec) geom.Vec { return geom.V(pixels.X/tile.X, pixels.Y/tile.Y) }
