package nav

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// longest is a distance, in tiles, that crosses any grid.
const longest = 2 * MaxSide

// Sees reports whether no wall lies between two points. Sight grazes the corner
// of one wall, but stops at the seam of two that touch diagonally. The order of
// the points never matters.
func (g *Grid) Sees(from, to geom.Vec) bool {
	if g.inTheOpen(from, to) {
		return true
	}
	// Rounding depends on the end that a trace starts from.
	if to.X < from.X || to.X == from.X && to.Y < from.Y {
		from, to = to, from
	}
	_, stopped := g.trace(from, to)
	return !stopped
}

// Cast returns how far sight goes along a heading, up to limit.
func (g *Grid) Cast(from, heading geom.Vec, limit float64) float64 {
	limit = max(limit, 0)
	reach := min(limit, longest)
	if share, stopped := g.trace(from, from.Add(heading.Scale(reach))); stopped {
		return float64(share * reach)
	}
	return limit
}

// trace returns the share of the way at which a wall stops sight, if one does.
func (g *Grid) trace(from, to geom.Vec) (share float64, stopped bool) {
	var r ray
	r.start(from, to)
	if g.At(r.cell) == Wall || math.IsNaN(to.X+to.Y) {
		return 0, true
	}
	for r.cell != r.end {
		last := r.cell
		share = r.advance()
		if a, b := g.flanks(last, r.cell); a == Wall && b == Wall || g.terrain[g.index(r.cell)] == Wall {
			return share, true
		}
	}
	return 1, false
}
