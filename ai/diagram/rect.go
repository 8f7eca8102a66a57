package diagram

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

func around(center, size geom.Vec) Rect {
	return Rect{center.X - size.X/2, center.Y - size.Y/2, size.X, size.Y}
}

// Center returns the middle of the rectangle.
func (r Rect) Center() geom.Vec { return geom.V(r.X+r.W/2, r.Y+r.H/2) }

func (r Rect) size() geom.Vec  { return geom.V(r.W, r.H) }
func (r Rect) right() float64  { return r.X + r.W }
func (r Rect) bottom() float64 { return r.Y + r.H }

func (r Rect) grown(by float64) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

func (r Rect) moved(by geom.Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

func (r Rect) union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.right(), s.right()) - x, max(r.bottom(), s.bottom()) - y}
}

// overlap returns the area that two rectangles share.
func (r Rect) overlap(s Rect) float64 {
	w := min(r.right(), s.right()) - max(r.X, s.X)
	h := min(r.bottom(), s.bottom()) - max(r.Y, s.Y)
	return max(w, 0) * max(h, 0)
}

// rim returns the point of the outline that is nearest to p. On the left and the
// right, it follows corners that are rounded by a radius.
func (r Rect) rim(p geom.Vec, radius float64) geom.Vec {
	center := r.Center()
	off := p.Sub(center)
	x, y := math.Abs(off.X), math.Abs(off.Y)
	if x-r.W/2 < y-r.H/2 {
		x, y = min(x, r.W/2), r.H/2
	} else {
		y = min(y, r.H/2)
		intoCorner := max(y-(r.H/2-radius), 0)
		x = r.W/2 - radius + math.Sqrt(max(radius*radius-intoCorner*intoCorner, 0))
	}
	return center.Add(geom.V(math.Copysign(x, off.X), math.Copysign(y, off.Y)))
}
