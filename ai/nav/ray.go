package nav

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// ray visits the cells that a segment crosses, in order.
type ray struct {
	cell, end Cell
	step      step
	from, by  geom.Vec
	next      geom.Vec // the shares of the way at which it leaves its column and its row
}

func (r *ray) start(from, to geom.Vec) {
	r.cell, r.end = CellAt(from), CellAt(to)
	r.step = r.cell.toward(r.end)
	r.from, r.by = from, to.Sub(from)
	r.next.X = crossing(r.cell.X, r.end.X, r.from.X, r.by.X)
	r.next.Y = crossing(r.cell.Y, r.end.Y, r.from.Y, r.by.Y)
}

// advance enters the next cell, diagonally if the segment goes exactly through
// a corner, and returns the share of the way at which it does.
func (r *ray) advance() (share float64) {
	next := r.next
	if next.X <= next.Y {
		share = next.X
		r.cell.X += r.step.x
		r.next.X = crossing(r.cell.X, r.end.X, r.from.X, r.by.X)
	}
	if next.Y <= next.X {
		share = next.Y
		r.cell.Y += r.step.y
		r.next.Y = crossing(r.cell.Y, r.end.Y, r.from.Y, r.by.Y)
	}
	return share
}

// crossing divides afresh for each cell: a running sum would drift, and miss
// the corners that a line between two cell centres meets exactly.
func crossing(cell, end int16, from, by float64) float64 {
	switch {
	case cell < end:
		return (float64(cell+1) - from) / by
	case cell > end:
		return (float64(cell) - from) / by
	}
	return math.MaxFloat64
}

// flanks returns the terrain on either side of a diagonal step from a to b.
// For a straight step that is the terrain of a and b themselves.
func (g *Grid) flanks(a, b Cell) (Terrain, Terrain) {
	return g.terrain[g.index(Cell{a.X, b.Y})], g.terrain[g.index(Cell{b.X, a.Y})]
}
