package thief

import (
	"image"
	"math/big"

	"github.com/cudgel/cudgel/ai/nav"
)

// tiles is a set of those in a window, as one bit each. So a step that is taken
// from all of them at once is a shift.
type tiles = big.Int

// A window is the part of the map that a plan may use. No set holds a tile on its
// edge, so a step never leads from one row into another.
type window struct{ image.Rectangle }

func pointOf(c nav.Cell) image.Point { return image.Pt(int(c.X), int(c.Y)) }

// around returns the tiles that are at most some columns and rows from one.
func around(c nav.Cell, distance int) image.Rectangle {
	return image.Rectangle{pointOf(c), pointOf(c).Add(image.Pt(1, 1))}.Inset(-distance)
}

func (w window) bit(c nav.Cell) int { return (int(c.Y)-w.Min.Y)*w.Dx() + int(c.X) - w.Min.X }

// where returns those tiles of an area that pass a test.
func (w window) where(area image.Rectangle, test func(nav.Cell) bool) *tiles {
	area, set := area.Intersect(w.Inset(1)), new(tiles)
	for y := area.Max.Y - 1; y >= area.Min.Y; y-- { // the highest bit first, so that the set grows once
		for x := area.Min.X; x < area.Max.X; x++ {
			c := (nav.Cell{X: int16(x), Y: int16(y)})
			if test(c) {
				set.SetBit(set, w.bit(c), 1)
			}
		}
	}
	return set
}

func (w window) only(c nav.Cell) *tiles { return new(tiles).SetBit(new(tiles), w.bit(c), 1) }

// shift sets moved to a set's tiles, each moved by so many bits.
func shift(moved, set *tiles, bits int) *tiles {
	if bits < 0 {
		return moved.Rsh(set, uint(-bits))
	}
	return moved.Lsh(set, uint(bits))
}
