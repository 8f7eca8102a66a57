package nav

import "math/bits"

// lanes are a grid's rows, or its columns, border included, at a bit a cell. A
// bit is set where a straight run stops: at a blocked cell, or just past the
// end of a wall alongside, the only place where a shortest path need turn.
type lanes struct {
	words             int // to a lane
	forward, backward []uint64
}

func (g *Grid) layLanes() {
	width, height := g.width+2, g.height+2
	rowWords, columnWords := (width+63)/64, (height+63)/64
	rows, columns := make([]uint64, rowWords*height), make([]uint64, columnWords*width)
	for y := range height {
		for x, t := range g.terrain[y*width:][:width] {
			if !t.walkable() {
				rows[y*rowWords+x>>6] |= 1 << (x & 63)
				columns[x*columnWords+y>>6] |= 1 << (y & 63)
			}
		}
	}
	g.rows, g.columns = newLanes(rows, rowWords), newLanes(columns, columnWords)
}

// newLanes finds the stops among blocked cells. Bits that carry over from one
// lane to the next land on or beyond the border, where no run goes on.
func newLanes(blocked []uint64, words int) lanes {
	l := lanes{words, make([]uint64, len(blocked)), make([]uint64, len(blocked))}
	for i := words; i < len(blocked)-words; i++ {
		l.forward[i], l.backward[i] = blocked[i], blocked[i]
		for _, side := range [...]int{i - words, i + words} {
			before, after := blocked[max(side-1, 0)], blocked[min(side+1, len(blocked)-1)]
			l.forward[i] |= (blocked[side]<<1 | before>>63) &^ blocked[side]
			l.backward[i] |= (blocked[side]>>1 | after<<63) &^ blocked[side]
		}
	}
	return l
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
