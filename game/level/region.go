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
	Name string
	geom.Polygon
	At problem.Place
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
	return Region{o.Name, geom.NewPolygon(points...), at}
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
