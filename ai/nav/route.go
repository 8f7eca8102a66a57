package nav

import (
	"errors"

	"github.com/cudgel/cudgel/ai/geom"
)

// ErrNoRoute says that walls or water part two places.
var ErrNoRoute = errors.New("nav: there is no route between those places")

// Route returns a shortest path pulled straight: the cells through whose
// centres a round body walks between from and to, which are not included. It
// is empty if the straight line will do. Every leg is Passable; an end at which
// the body overlaps a wall is first pushed clear, as by Slide.
//
// Each corner is nearer to the goal by path than the last, so asking again from
// any of them makes progress. The slice is valid until the next call.
//
// The error is ErrNoRoute, or says that the radius is not from 0 to under 0.5.
func (f *Finder) Route(g *Grid, from, to geom.Vec, radius float64) (corners []Cell, err error) {
	if !fitsOneTile(radius) {
		return nil, radiusError(radius)
	}
	start, goal := CellAt(from), CellAt(to)
	if !g.Connected(start, goal) {
		return nil, ErrNoRoute
	}
	from, to = g.pushClear(from, radius), g.pushClear(to, radius)
	f.corners = f.corners[:0]
	if g.Passable(from, to, radius) {
		return f.corners, nil
	}
	path, _ := f.Path(g, start, goal)

	// The body can always walk to the centre of its own cell, and from any
	// cell of the path to the next turning point.
	reached, ahead := start, path[1:]
	for f.MaxCorners <= 0 || len(f.nodes) > CostlySearch || len(f.corners) < f.MaxCorners {
		for len(ahead) > 0 && g.Passable(from, ahead[0].Center(), radius) {
			reached, ahead = ahead[0], ahead[1:]
		}
		if len(ahead) > 0 {
			reached = g.farthest(from, reached, ahead[0], radius)
		}
		f.corners = append(f.corners, reached)
		from = reached.Center()
		if reached == goal || g.Passable(from, to, radius) {
			break
		}
	}
	return f.corners, nil
}

// farthest bisects a leg of a path for the last cell to which a body can walk
// straight, given that it can to the leg's start and cannot to its end.
func (g *Grid) farthest(from geom.Vec, start, end Cell, radius float64) Cell {
	s := start.toward(end)
	_, bad := start.span(end)
	good := int16(0)
	for bad-good > 1 {
		if middle := (good + bad) / 2; g.Passable(from, start.plus(s, middle).Center(), radius) {
			good = middle
		} else {
			bad = middle
		}
	}
	return start.plus(s, good)
}
