package occupancy

import (
	"iter"
	"math/bits"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// A patch has a bit for each tile of a small square of ground, a word to a row.
type patch [BeliefSide]uint32

func (p *patch) has(x, y int) bool {
	return uint(x) < BeliefSide && uint(y) < BeliefSide && p[y]>>x&1 != 0
}

func (p *patch) tiles() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y, row := range p {
			for ; row != 0; row &= row - 1 {
				if !yield(bits.TrailingZeros32(row), y) {
					return
				}
			}
		}
	}
}

// grow spreads a patch by one step over the floor. Every other step goes
// diagonally as well, which makes the front nearly round.
func (p *patch) grow(floor *patch, step int32) {
	var wide patch
	for y, row := range p {
		wide[y] = (row | row<<1 | row>>1) & floor[y]
	}
	from := *p
	if step&1 == 1 {
		from = wide
	}
	for y := range p {
		p[y] = (wide[y] | from[max(y-1, 0)] | from[min(y+1, BeliefSide-1)]) & floor[y]
	}
}

// patchAround returns the corner of the square whose middle is at p, and its floor and cover.
func patchAround(g *nav.Grid, p geom.Vec) (origin nav.Cell, floor, cover patch) {
	at := nav.CellAt(p)
	origin = nav.Cell{X: at.X - patchMiddle, Y: at.Y - patchMiddle}
	for y := range BeliefSide {
		for x := range BeliefSide {
			switch g.At(nav.Cell{X: origin.X + int16(x), Y: origin.Y + int16(y)}) {
			case nav.Cover:
				cover[y] |= 1 << x
				fallthrough
			case nav.Floor:
				floor[y] |= 1 << x
			}
		}
	}
	return origin, floor, cover
}

const patchMiddle = BeliefSide / 2

func (p *patch) without(other *patch) (rest patch) {
	for y := range p {
		rest[y] = p[y] &^ other[y]
	}
	return rest
}
