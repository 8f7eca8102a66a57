package occupancy

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// RefugeEffort is about what a call of Refuge costs, in the units of a Finder's Effort.
const RefugeEffort = 60

// Refuge returns where somebody should run from a threat, within 16 tiles: of the
// tiles that he can get to first, the one that the threat would get to last. So he
// passes by a dead end if there is a way out, and never runs through the threat.
func Refuge(g *nav.Grid, from, threat geom.Vec) geom.Vec {
	origin, floor, _ := patchAround(g, from)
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
		p := nav.Cell{X: origin.X + int16(x), Y: origin.Y + int16(y)}.Center()
		if away := p.Dist(threat); away > farthest {
			best, farthest = p, away
		}
	}
	if nav.CellAt(best) == nav.CellAt(from) { // he is cornered
		return from
	}
	return best
}

// threatCell takes a threat in his own tile to be in the next one, so that he has a side to run to.
func threatCell(from, threat geom.Vec) nav.Cell {
	way := threat.Sub(from)
	switch {
	case nav.CellAt(threat) != nav.CellAt(from):
		return nav.CellAt(threat)
	case math.Abs(way.X) > math.Abs(way.Y):
		return nav.CellAt(from.Add(geom.V(math.Copysign(1, way.X), 0)))
	}
	return nav.CellAt(from.Add(geom.V(0, math.Copysign(1, way.Y))))
}
