// Package geom is plane geometry that gives the same bits on every platform.
//
// Distances are in tiles. X grows to the right and Y downward, so angles, in
// degrees, run clockwise from the right.
//
// Go may fuse x*y+z into one instruction that rounds differently, so every
// product here passes through an explicit conversion, which forbids that.
// Code that must stay deterministic multiplies through this package or does
// the same.
package geom

import "math"

// Vec is a point, an offset or, at length 1, a heading.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v stretched by k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w lies clockwise of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance between two points.
func (v Vec) Dist(w Vec) float64 { return w.Sub(v).Len() }

// Within reports whether w is at most radius away from v.
func (v Vec) Within(radius float64, w Vec) bool {
	d := w.Sub(v)
	return d.Dot(d) <= radius*radius
}

// Finite reports whether neither coordinate is infinite or NaN.
func (v Vec) Finite() bool { return math.Abs(v.X)+math.Abs(v.Y) <= math.MaxFloat64 }

// Unit returns v at length 1, or zero if it is zero or not finite.
func (v Vec) Unit() Vec {
	length := v.Len()
	if !(length > 0 && length <= math.MaxFloat64) {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Right returns v turned a quarter clockwise.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Lerp returns the point the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }
