package level

import (
	"image"
	"iter"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/tiled"
)

// Region is a named polygon. It may be as little as a line or a point.
type Region struct {
	Name     string
	Points   []geom.Vec
	Min, Max geom.Vec
	At       problem.Place
}

func newRegion(o tiled.Object, at problem.Place) Region {
	points := o.Points
	switch o.Shape {
	case tiled.Polyline:
		points = guard.ThereAndBack(points...).Points
	case tiled.Ellipse:
		const sides = 24
		across, down := points[1].Sub(points[0]).Scale(0.5), points[3].Sub(points[0]).Scale(0.5)
		middle := points[0].Add(across).Add(down)
		points = make([]geom.Vec, sides)
		for i := range points {
			way := geom.Heading(float64(i * 360 / sides))
			points[i] = middle.Add(across.Scale(way.X)).Add(down.Scale(way.Y))
		}
	}
	return polygon(o.Name, at, points...)
}

func polygon(name string, at problem.Place, points ...geom.Vec) Region {
	r := Region{Name: name, Points: points, Min: points[0], Max: points[0], At: at}
	for _, p := range points {
		r.Min, r.Max = geom.V(min(r.Min.X, p.X), min(r.Min.Y, p.Y)), geom.V(max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

// Center returns the middle of the region's bounds.
func (r Region) Center() geom.Vec { return r.Min.Lerp(r.Max, 0.5) }

// Touches reports whether p is in the region or within margin of it.
func (r Region) Touches(p geom.Vec, margin float64) bool {
	if p.X < r.Min.X-margin || p.X > r.Max.X+margin || p.Y < r.Min.Y-margin || p.Y > r.Max.Y+margin {
		return false
	}
	inside, a := false, r.Points[len(r.Points)-1]
	for _, b := range r.Points {
		edge, along := b.Sub(a), 0.0
		if edge != (geom.Vec{}) {
			along = min(max(p.Sub(a).Dot(edge)/edge.Dot(edge), 0), 1)
		}
		if p.Within(margin, a.Lerp(b, along)) {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && (edge.Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// Margin returns how near a body's centre must come to count as in the region.
// A point or a line has no inside, so it stands for the ground around it.
func (r Region) Margin() float64 {
	size := r.Max.Sub(r.Min)
	if min(size.X, size.Y) < 0.5 {
		return 0.6
	}
	return 0
}

// box returns the tiles of a grid that the region may touch.
func (r Region) box(grid *nav.Grid) image.Rectangle {
	width, height := grid.Size()
	return tileAt(floor(r.Min)).Union(tileAt(floor(r.Max))).Inset(-1).Intersect(image.Rect(0, 0, width, height))
}

// cells yields the cells of a grid whose centres are within margin of the region.
func (r Region) cells(grid *nav.Grid, margin float64) iter.Seq[nav.Cell] {
	box := r.box(grid)
	return func(yield func(nav.Cell) bool) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				c := (nav.Cell{X: int16(x), Y: int16(y)})
				if r.Touches(c.Center(), margin) && !yield(c) {
					return
				}
			}
		}
	}
}
