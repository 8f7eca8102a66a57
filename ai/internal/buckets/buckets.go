// Package buckets finds the points near a place.
package buckets

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// Table files points by place. It wraps round, so its size
// follows the number of points and not the size of the map.
type Table struct {
	first   []int32 // by bucket: the last point added, from 1
	points  []point
	reach   float64
	shift   uint // bits of a bucket's number that are its column
	perTile float64
}

type point struct {
	at   geom.Vec
	next int32 // the one added to its bucket before it, from 1
}

// Reset empties the table, for n points and questions about the given reach.
func (b *Table) Reset(n int, reach float64) {
	size := uint(max(bits.Len(uint(n)), 4))
	b.first, b.shift = slices.Grow(b.first[:0], 1<<size)[:1<<size], size/2
	clear(b.first)
	b.points, b.reach = slices.Grow(b.points[:0], n), reach
	b.perTile = 0.5 / reach
}

func (b *Table) at(x, y int) *int32 {
	return &b.first[(y<<(b.shift&31)|x&(1<<(b.shift&31)-1))&(len(b.first)-1)]
}

// Add files the next point. Points are numbered from 0.
func (b *Table) Add(p geom.Vec) {
	place := p.Scale(b.perTile)
	first := b.at(int(place.X+1), int(place.Y+1))
	b.points = append(b.points, point{p, *first})
	*first = int32(len(b.points))
}

// Skip passes over a number.
func (b *Table) Skip() { b.points = append(b.points, point{}) }

// Near yields every point within reach of p.
func (b *Table) Near(p geom.Vec) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		// A bucket is twice the reach across, so the nearest four cover it.
		place := p.Scale(b.perTile)
		x, y := int(place.X+0.5), int(place.Y+0.5)
		for corner := range 4 {
			for i := *b.at(x+corner&1, y+corner>>1); i != 0; i = b.points[i-1].next {
				if p.Within(b.reach, b.points[i-1].at) && !yield(i-1) {
					return
				}
			}
		}
	}
}
