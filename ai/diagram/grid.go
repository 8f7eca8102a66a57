package diagram

import (
	"image"
	"iter"
)

// What an arrow pays for each point of the grid that it passes.
const (
	stepCost       = 10
	bendCost       = 50
	crossCost      = 120 // across another line
	besideCost     = 12  // next to another line
	nearCost       = 25  // next to a state, a label or the side of a box
	shareCost      = 200 // along another line
	underCost      = 700 // under a label
	foreignBoxCost = 60  // in a box that it need not enter
	outsideCost    = 8   // outside the room
)

// A grid is the points on which arrows run, and what is in their way. A rectangle
// on it has points at its corners, and cells inside.
type grid struct {
	area   image.Rectangle // Max is not in it
	room   image.Rectangle // the part that the picture should keep to
	stride int
	spots  []spot
	taken  bitmap // cells where no label may lie
	inked  bitmap // points that a line passes
}

// A spot is what is known about one point.
type spot struct {
	penalty [2]int32 // by axis
	lines   int16
	box     int16 // the index of the innermost box round it
	blocked bool
}

func newGrid(area image.Rectangle) *grid {
	g := &grid{area: area, stride: area.Dx(), spots: make([]spot, area.Dx()*area.Dy()), taken: newBitmap(area), inked: newBitmap(area)}
	for _, side := range sides(image.Rectangle{area.Min, area.Max.Sub(image.Pt(1, 1))}.Inset(1)) {
		g.each(side, func(s *spot) { s.blocked = true })
	}
	return g
}

// sides returns a rectangle's top, left, bottom and right. So side i lies along axis i%2.
func sides(r image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y), image.Rect(r.Min.X, r.Min.Y, r.Min.X, r.Max.Y),
		image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y), image.Rect(r.Max.X, r.Min.Y, r.Max.X, r.Max.Y),
	}
}

func (g *grid) index(p image.Point) int { return (p.Y-g.area.Min.Y)*g.stride + p.X - g.area.Min.X }

func (g *grid) at(p image.Point) *spot { return &g.spots[g.index(p)] }

// withRim turns a rectangle of cells into that of the points in it and on its rim.
func withRim(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min, r.Max.Add(image.Pt(1, 1))}
}

// each visits the points in a rectangle and on its rim.
func (g *grid) each(r image.Rectangle, visit func(*spot)) {
	r = withRim(r).Intersect(g.area)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := g.spots[g.index(image.Pt(r.Min.X, y)):][:r.Dx()]
		for i := range row {
			visit(&row[i])
		}
	}
}

// charge adds a penalty for running along the sides of a rectangle.
func (g *grid) charge(r image.Rectangle, penalty int32) {
	for i, side := range sides(r) {
		g.each(side, func(s *spot) { s.penalty[i%2] += penalty })
	}
}

func (g *grid) addState(r image.Rectangle) {
	g.each(r, func(s *spot) { s.blocked = true })
	g.charge(r.Inset(-1), nearCost)
	g.taken.set(r.Inset(-1), true)
}

func (g *grid) addBox(r image.Rectangle, index int) {
	g.each(r, func(s *spot) { s.box = int16(index) })
	g.charge(r, shareCost)
	g.charge(r.Inset(1), nearCost/2)
	g.charge(r.Inset(-1), nearCost)
	for _, side := range sides(r) {
		g.taken.set(side.Inset(-1), true)
	}
}

// cover lays a label on the grid with a sign of 1, and lifts it with -1.
func (g *grid) cover(r image.Rectangle, sign int32) {
	g.each(r, func(s *spot) {
		s.penalty[horizontal] += sign * underCost
		s.penalty[vertical] += sign * underCost
	})
	g.taken.set(r, sign > 0)
}

// ink draws a line with a sign of 1, and erases it with -1.
func (g *grid) ink(line []image.Point, sign int32) {
	for i, p := range line {
		before, after := line[max(i-1, 0)], line[min(i+1, len(line)-1)]
		s := g.at(p)
		s.lines += int16(sign)
		g.inked.set(withRim(image.Rectangle{p, p}), s.lines > 0)
		for a, side := range [...]image.Point{horizontal: {0, 1}, vertical: {1, 0}} {
			if axis(a).of(before) == axis(a).of(after) {
				s.penalty[a] += sign * crossCost
				continue
			}
			s.penalty[a] += sign * shareCost
			for _, away := range [...]int{-2, -1, 1, 2} {
				g.at(p.Add(side.Mul(away))).penalty[a] += sign * besideCost / int32(away*away)
			}
		}
	}
}

// isFree reports whether a label may lie on some cells.
func (g *grid) isFree(r image.Rectangle) bool { return r.In(g.area.Inset(4)) && g.taken.count(r) == 0 }

// rings yields the points round (0, 0), the nearest first, as far as a distance.
func rings(reach int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		if !yield(image.Point{}) {
			return
		}
		for d := 1; d <= reach; d++ {
			for i := range d {
				for _, p := range [...]image.Point{{-i, d - i}, {d - i, i}, {i, i - d}, {i - d, -i}} {
					if !yield(p) {
						return
					}
				}
			}
		}
	}
}
