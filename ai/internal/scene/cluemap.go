package scene

import (
	"math/bits"

	"github.com/cudgel/cudgel/ai/geom"
)

// A clueMap is a coarse map of where something might be sensed in this tick, so
// that those elsewhere need not look. It wraps round, a word to a row.
type clueMap [64]uint64

const clueTiles = 8 // to a side of one bit

// add marks all that is within reach of a point.
func (s *clueMap) add(p geom.Vec, reach float64) {
	span := func(at float64) (first, count int) {
		const far = 1 << 20 // tiles, since converting a vast float differs between platforms
		first = int(min(max(at-reach, 0), far)) / clueTiles
		last := int(min(max(at+reach, 0), far)) / clueTiles
		return first, min(max(last-first+1, 0), len(s))
	}
	left, columns := span(p.X)
	top, rows := span(p.Y)
	for y := range rows {
		s[(top+y)%len(s)] |= bits.RotateLeft64(1<<columns-1, left)
	}
}

func (s *clueMap) at(p geom.Vec) bool {
	return s[uint(int(p.Y))/clueTiles%64]>>(uint(int(p.X))/clueTiles%64)&1 != 0
}
