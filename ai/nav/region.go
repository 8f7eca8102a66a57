package nav

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// Connected reports, in constant time, whether there is a path from a to b.
func (g *Grid) Connected(a, b Cell) bool {
	region := g.region(a)
	return region != 0 && region == g.region(b)
}

// Nearest returns goal if a body fits there and can walk there from the cell
// from, and otherwise about the closest point where it can. If that is
// over 48 tiles from goal, it is the closest on the straight way back to from.
// If from is not walkable any floor will do, and if there is no floor at all the
// result is goal. A goal that is not finite counts as the centre of from.
func (g *Grid) Nearest(from Cell, goal geom.Vec, radius float64) geom.Vec {
	mustFit(radius)
	if !goal.Finite() {
		goal = from.Center()
	}
	if room := g.Clearance(from.Center()); room > 0 && from.Center().Within(room, goal) || g.Connected(from, CellAt(goal)) {
		return g.pushClear(goal, radius)
	}
	home := g.region(from)
	best, least := goal, math.Inf(1)
	goal = clamp(goal, geom.Vec{}, geom.V(float64(g.width), float64(g.height)))
	middle := CellAt(goal)
	for ring := int16(0); float64(ring-1) < least && int(ring) <= max(g.width, g.height); ring++ {
		if ring > farthestRing && home != 0 && math.IsInf(least, 1) {
			return g.pushClear(g.firstOf(home, goal, from.Center()).Center(), radius)
		}
		c := middle.plus(step{-1, -1}, ring)
		for _, side := range straights {
			for range max(2*ring, 1) {
				if region := g.region(c); region != 0 && (region == home || home == 0) {
					p := g.pushClear(c.closest(goal), radius)
					if dist := p.Dist(goal); dist < least {
						best, least = p, dist
					}
				}
				c = c.plus(side, min(ring, 1))
			}
		}
	}
	return best
}

// farthestRing keeps the cost of a hopeless goal from growing with the square of
// its distance.
const farthestRing = 48

// firstOf returns the first cell of a region on the way between two points. The
// second must be in it.
func (g *Grid) firstOf(region int32, from, to geom.Vec) Cell {
	var r ray
	for r.start(from, to); g.region(r.cell) != region; {
		r.advance()
	}
	return r.cell
}

// closest returns the point just inside c that is closest to p.
func (c Cell) closest(p geom.Vec) geom.Vec {
	half := geom.V(0.5-slack, 0.5-slack)
	return clamp(p, c.Center().Sub(half), c.Center().Add(half))
}

func clamp(p, low, high geom.Vec) geom.Vec {
	return geom.V(max(low.X, min(p.X, high.X)), max(low.Y, min(p.Y, high.Y)))
}

func (g *Grid) region(c Cell) int32 {
	if !g.contains(c) {
		return 0
	}
	return g.regions[g.regions[g.index(c)]]
}

// labelRegions is union-find. Each cell first points at an earlier cell of its
// region, or at itself, so that one more pass in order resolves them all.
// Since corners cannot be cut, diagonal steps connect nothing new.
func (g *Grid) labelRegions() {
	link := make(links, len(g.terrain))
	for i, t := range g.terrain {
		if !t.walkable() {
			continue
		}
		left, up := link[i-1], link[i-g.stride]
		switch {
		case left == 0 && up == 0:
			link[i] = int32(i)
		case left == 0 || up == 0 || left == up:
			link[i] = max(left, up)
		default:
			link[i] = link.join(left, up)
		}
	}
	for i, earlier := range link {
		link[i] = link[earlier]
	}
	g.regions = link
}

// links lead from each cell to an earlier one of its region. The first leads to itself.
type links []int32

func (link links) root(i int32) int32 {
	for link[i] != i {
		link[i] = link[link[i]]
		i = link[i]
	}
	return i
}

func (link links) join(a, b int32) (root int32) {
	a, b = link.root(a), link.root(b)
	link[max(a, b)] = min(a, b)
	return min(a, b)
}
