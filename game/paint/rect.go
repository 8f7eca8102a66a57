package paint

import "github.com/cudgel/cudgel/ai/geom"

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size with its middle at a point.
func Around(center geom.Vec, w, h float64) Rect { return Rect{center.X - w/2, center.Y - h/2, w, h} }

// Center returns its middle.
func (r Rect) Center() geom.Vec { return r.At(0.5, 0.5) }

// At returns the point at shares of its width and height.
func (r Rect) At(across, down float64) geom.Vec { return geom.V(r.X+r.W*across, r.Y+r.H*down) }

// Inset returns it smaller on every side, or larger for negative figures.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Shift returns it moved.
func (r Rect) Shift(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Contains reports whether p is inside.
func (r Rect) Contains(p geom.Vec) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Clamp returns the point inside that is nearest to p.
func (r Rect) Clamp(p geom.Vec) geom.Vec {
	return geom.V(min(max(p.X, r.X), r.X+r.W), min(max(p.Y, r.Y), r.Y+r.H))
}

// Top cuts a strip off the top, and returns it.
func (r *Rect) Top(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// Bottom cuts a strip off the bottom, and returns it.
func (r *Rect) Bottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// Left cuts a strip off the left, and returns it.
func (r *Rect) Left(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// Right cuts a strip off the right, and returns it.
func (r *Rect) Right(w float64) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}
