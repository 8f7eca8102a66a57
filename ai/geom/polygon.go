package geom

// Polygon is a shape on the ground. It may be as little as a line or a point. Make one with [NewPolygon].
type Polygon struct {
	Points   []Vec
	Min, Max Vec // its bounds
}

// NewPolygon returns the polygon with these corners, of which there is at least one.
func NewPolygon(points ...Vec) Polygon {
	if len(points) == 0 {
		panic("geom: a polygon needs a corner")
	}
	s := Polygon{Points: points, Min: points[0], Max: points[0]}
	for _, p := range points {
		s.Min, s.Max = V(min(s.Min.X, p.X), min(s.Min.Y, p.Y)), V(max(s.Max.X, p.X), max(s.Max.Y, p.Y))
	}
	return s
}

// Center returns the middle of the polygon's bounds.
func (s Polygon) Center() Vec { return s.Min.Lerp(s.Max, 0.5) }

// Touches reports whether p is in the polygon or within margin of it.
func (s Polygon) Touches(p Vec, margin float64) bool {
	if p.X < s.Min.X-margin || p.X > s.Max.X+margin || p.Y < s.Min.Y-margin || p.Y > s.Max.Y+margin {
		return false
	}
	inside, a := false, s.Points[len(s.Points)-1]
	for _, b := range s.Points {
		edge, along := b.Sub(a), 0.0
		if edge != (Vec{}) {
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

// Margin returns how near a body's centre must come to count as in the polygon.
// A point or a line has no inside, so it stands for the ground around it.
func (s Polygon) Margin() float64 {
	size := s.Max.Sub(s.Min)
	if min(size.X, size.Y) < 0.5 {
		return 0.6
	}
	return 0
}

// Holds reports whether a body whose centre is at p counts as in the polygon.
func (s Polygon) Holds(p Vec) bool { return s.Touches(p, s.Margin()) }
