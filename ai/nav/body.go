package nav

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

const (
	// slack is an overlap, in tiles, that is put down to rounding, so that a
	// body that rests against a wall is not in it.
	slack = 1e-9

	// minRadius, in tiles, keeps a point from slipping through a seam.
	minRadius = 1.0 / 128
)

// Paths go from tile to tile, so a body must fit through a gap of one.
func fitsOneTile(radius float64) bool { return radius >= 0 && radius < 0.5 }

type radiusError float64

func (r radiusError) Error() string {
	return fmt.Sprintf("nav: a radius of %v is out of range; it lies from 0 to under 0.5 tiles, so use larger tiles for a wider body", float64(r))
}

func mustFit(radius float64) {
	if !fitsOneTile(radius) {
		panic(radiusError(radius))
	}
}

// Fits reports whether a round body overlaps no wall or water.
func (g *Grid) Fits(p geom.Vec, radius float64) bool {
	mustFit(radius)
	return g.Walkable(CellAt(p)) && g.pushClear(p, radius) == p
}

// Slide returns where a move of any length takes a round body, which slides
// along walls and water and round their corners. With nothing in the way that
// is exactly p.Add(move). A body that overlaps a wall is first pushed clear,
// unless its centre is in the wall: then it stays, and Nearest gets it out.
func (g *Grid) Slide(p, move geom.Vec, radius float64) geom.Vec {
	mustFit(radius)
	// Half a tile and a radius do not reach past the neighbouring cells.
	if g.Clearance(p) > 0 && move.Dot(move) <= 0.5*0.5 {
		return p.Add(move)
	}
	return g.scrape(p, move, max(radius, minRadius))
}

// scrape moves in strides shorter than the radius, so that the centre never
// reaches a wall and the way back out is never in doubt.
func (g *Grid) scrape(p, move geom.Vec, radius float64) geom.Vec {
	if !g.Walkable(CellAt(p)) || !move.Finite() {
		return p
	}
	length := max(math.Abs(move.X), math.Abs(move.Y))
	p = g.pushClear(p, radius)
	stride := radius / 2
	if length <= stride {
		return g.pushClear(p.Add(move), radius)
	}
	if g.Passable(p, p.Add(move), radius) {
		return p.Add(move)
	}
	reach := min(length, longest)
	strides := math.Ceil(reach / stride)
	move = move.Scale(reach / length / strides)
	for range int(strides) {
		last := p
		if p = g.pushClear(p.Add(move), radius); p == last {
			break
		}
	}
	return p
}

// pushClear returns the closest point to p, in its walkable cell, at which a
// body fits. A body under a tile wide can touch only the cells that meet at the
// corner nearest to it.
func (g *Grid) pushClear(p geom.Vec, radius float64) geom.Vec {
	if g.Clearance(p) > 0 {
		return p
	}
	radius = max(radius, minRadius)
	c := CellAt(p)
	out := step{1, 1}
	if p.X < c.Center().X {
		out.x = -1
	}
	if p.Y < c.Center().Y {
		out.y = -1
	}
	corner, inward := c.corner(out), geom.V(float64(-out.x), float64(-out.y))
	wallX, wallY := g.blocked(Cell{c.X + out.x, c.Y}), g.blocked(Cell{c.X, c.Y + out.y})
	if wallX && math.Abs(p.X-corner.X) < radius-slack {
		p.X = corner.X + inward.Scale(radius).X
	}
	if wallY && math.Abs(p.Y-corner.Y) < radius-slack {
		p.Y = corner.Y + inward.Scale(radius).Y
	}
	if wallX || wallY || !g.blocked(c.plus(out, 1)) || !corner.Within(radius-slack, p) {
		return p
	}
	if !corner.Within(slack, p) {
		inward = p.Sub(corner)
	}
	return corner.Add(inward.Unit().Scale(radius))
}

// Passable reports whether a round body fits all along a straight line.
func (g *Grid) Passable(from, to geom.Vec, radius float64) bool {
	mustFit(radius)
	if g.inTheOpen(from, to) {
		return true
	}
	if !g.Fits(from, radius) || !g.Fits(to, radius) {
		return false
	}
	// With both ends clear, the body can meet a wall only if its centre
	// enters one or it brushes a corner.
	clearance := max(radius, minRadius) - 2*slack
	var r ray
	r.start(from, to)
	for {
		if g.room[g.index(r.cell)] < 2 && (g.blocked(r.cell) || g.brushes(&r, clearance)) {
			return false
		}
		if r.cell == r.end {
			return true
		}
		last := r.cell
		r.advance()
		if a, b := g.flanks(last, r.cell); !max(a, b).walkable() {
			return false
		}
	}
}

// brushes reports whether the ray, between its ends, comes within clearance of
// the corner of a blocked cell diagonal to the one it is in.
func (g *Grid) brushes(r *ray, clearance float64) bool {
	for _, out := range diagonals {
		if !g.blocked(r.cell.plus(out, 1)) {
			continue
		}
		d := r.cell.corner(out).Sub(r.from)
		along, aside, square := r.by.Dot(d), r.by.Cross(d), r.by.Dot(r.by)
		if 0 < along && along < square && aside*aside < clearance*clearance*square {
			return true
		}
	}
	return false
}
