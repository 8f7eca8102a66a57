package nav

import (
	"math/bits"
	"slices"

	"github.com/cudgel/cudgel/ai/internal/boxes"
)

// lanes are a grid's rows, or its columns, border included, at a bit a cell. A
// bit is set where a straight run stops: at a blocked cell, or just past the
// end of a wall alongside, the only place where a shortest path need turn.
type lanes struct {
	words             int // to a lane
	blocked           []uint64
	forward, backward []uint64
}

func newLanes(count, length int) lanes {
	words := (length + 63) / 64
	return lanes{words, make([]uint64, words*count), make([]uint64, words*count), make([]uint64, words*count)}
}

func (l *lanes) clone() lanes {
	return lanes{l.words, slices.Clone(l.blocked), slices.Clone(l.forward), slices.Clone(l.backward)}
}

// layLanes brings the lanes up to date with the terrain in a box.
func (g *Grid) layLanes(box boxes.Box) {
	left, top, right, bottom := int(box.Min.X)+1, int(box.Min.Y)+1, int(box.Max.X)+1, int(box.Max.Y)+1
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			blocked := !g.terrain[y*g.stride+x].walkable()
			g.rows.set(y, x, blocked)
			g.columns.set(x, y, blocked)
		}
	}
	g.rows.findStops(top-1, bottom+1)
	g.columns.findStops(left-1, right+1)
}

func (l *lanes) set(lane, place int, blocked bool) {
	word, bit := &l.blocked[lane*l.words+place>>6], uint64(1)<<(place&63)
	if blocked != (*word&bit != 0) {
		*word ^= bit
	}
}

// findStops works on some lanes. Bits that carry over from one lane to the next
// land on or beyond the border, where no run goes on.
func (l *lanes) findStops(first, last int) {
	blocked, words := l.blocked, l.words
	for i := max(first, 1) * words; i < min((last+1)*words, len(blocked)-words); i++ {
		l.forward[i], l.backward[i] = blocked[i], blocked[i]
		for _, side := range [...]int{i - words, i + words} {
			before, after := blocked[max(side-1, 0)], blocked[min(side+1, len(blocked)-1)]
			l.forward[i] |= (blocked[side]<<1 | before>>63) &^ blocked[side]
			l.backward[i] |= (blocked[side]>>1 | after<<63) &^ blocked[side]
		}
	}
}

// stop returns the first stop past a place in a lane, going forward if way is
// positive and otherwise backward.
func (l *lanes) stop(lane, place, way int16) int16 {
	origin := (int(lane)+1)*l.words<<6 + 1
	bit := origin + int(place+way)
	if way > 0 {
		word := l.forward[bit>>6] >> (bit & 63)
		for word == 0 {
			bit = (bit | 63) + 1
			word = l.forward[bit>>6]
		}
		return int16(bit + bits.TrailingZeros64(word) - origin)
	}
	word := l.backward[bit>>6] << (^bit & 63)
	for word == 0 {
		bit = bit&^63 - 1
		word = l.backward[bit>>6]
	}
	return int16(bit - bits.LeadingZeros64(word) - origin)
}
