package nav

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// RefugeEffort is about what a call of Refuge costs, in the units of a Finder's Effort.
const RefugeEffort = 60

// Refuge returns where somebody should run from a threat, within 16 tiles: of the
// tiles that he can get to first, the one that the threat would get to last. So he
// passes by a dead end if there is a way out, and never runs through the threat.
func (g *Grid) Refuge(from, threat geom.Vec) geom.Vec {
	origin, floor, _ := g.patchAround(from)
	var his, theirs patch
	his[patchMiddle] = 1 << patchMiddle
	if threat != from { // or else any way leads away from it
		at := threatCell(from, threat)
		theirs[min(max(at.Y-origin.Y, 0), BeliefSide-1)] = 1 << min(max(at.X-origin.X, 0), BeliefSide-1)
	}
	for step := range int32(4 * BeliefSide) {
		free := floor.without(&theirs)
		his.grow(&free, step)
		theirs.grow(&floor, step)
		safe := his.without(&theirs)
		if safe == (patch{}) {
			break
		}
		his = safe
	}
	best, farthest := from, -1.0
	for x, y := range his.tiles() {
		p := Cell{origin.X + int16(x), origin.Y + int16(y)}.Center()
		if away := p.Dist(threat); away > farthest {
			best, farthest = p, away
		}
	}
	if CellAt(best) == CellAt(from) { // he is cornered
		return from
	}
	return best
}

// threatCell takes a threat in his own tile to be in the next one, so that he has a side to run to.
func threatCell(from, threat geom.Vec) Cell {
	way := threat.Sub(from)
	switch {
	case CellAt(threat) != CellAt(from):
		return CellAt(threat)
	case math.Abs(way.X) > math.Abs(way.Y):
		return CellAt(from.Add(geom.V(math.Copysign(1, way.X), 0)))
	}
	return CellAt(from.Add(geom.V(0, math.Copysign(1, way.Y))))
}
