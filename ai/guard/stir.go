package guard

import (
	"math/bits"

	"github.com/cudgel/cudgel/ai/geom"
)

// stir is a coarse map of where a clue might be sensed in this tick, so that
// soldiers elsewhere need not look for any. It wraps round, a word to a row.
type stir [64]uint64

const stirTiles = 8 // to a side of one bit

// add marks all that is within reach of a point.
func (s *stir) add(p geom.Vec, reach float64) {
	span := func(at float64) (first, count int) {
		const far = 1 << 20 // tiles, since converting a vast float differs between platforms
		first = int(min(max(at-reach, 0), far)) / stirTiles
		last := int(min(max(at+reach, 0), far)) / stirTiles
		return first, min(max(last-first+1, 0), len(s))
	}
	left, columns := span(p.X)
	top, rows := span(p.Y)
	for y := range rows {
		s[(top+y)%len(s)] |= bits.RotateLeft64(1<<columns-1, left)
	}
}

func (s *stir) at(p geom.Vec) bool {
	return s[uint(int(p.Y))/stirTiles%64]>>(uint(int(p.X))/stirTiles%64)&1 != 0
}
