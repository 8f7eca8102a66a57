package tiled

import (
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// Shape is the kind of an object.
type Shape string

// A rectangle without a size, or an outline without vertices, is a Point. A
// capsule is a Rectangle.
const (
	Point     Shape = "point"
	Rectangle Shape = "rectangle"
	Ellipse   Shape = "ellipse"
	Polygon   Shape = "polygon"
	Polyline  Shape = "polyline"
	Tile      Shape = "tile"
	Text      Shape = "text"
)

// outline returns an object's points in pixels from its position, before
// rotation.
func (o *objectNode) outline(f *figures) (Shape, []geom.Vec) {
	size := o.size(f)
	switch {
	case o.Polygon != nil:
		return o.Polygon.vertices(Polygon, f)
	case o.Polyline != nil:
		return o.Polyline.vertices(Polyline, f)
	case bool(o.Ellipse):
		return Ellipse, corners(size, geom.Vec{})
	case o.Text != nil:
		return Text, corners(size, geom.Vec{})
	case bool(o.Point) || size == geom.Vec{}:
		return Point, []geom.Vec{{}}
	default:
		return Rectangle, corners(size, geom.Vec{})
	}
}

func (o *objectNode) size(f *figures) geom.Vec {
	return geom.V(f.real("width", o.Width), f.real("height", o.Height))
}

func (o *outline) vertices(shape Shape, f *figures) (Shape, []geom.Vec) {
	var points []geom.Vec
	for pair := range strings.FieldsSeq(o.Points) {
		x, y, _ := strings.Cut(pair, ",")
		if x == "" || y == "" {
			f.failf("the vertex %.24q needs both an x and a y", pair)
		}
		points = append(points, geom.V(f.real("a vertex's x", scalar(x)), f.real("a vertex's y", scalar(y))))
	}
	if len(points) == 0 {
		return Point, []geom.Vec{{}}
	}
	return shape, points
}

func corners(size, anchor geom.Vec) []geom.Vec {
	points := []geom.Vec{geom.V(0, 0), geom.V(1, 0), geom.V(1, 1), geom.V(0, 1)}
	for i, p := range points {
		p = p.Sub(anchor)
		points[i] = geom.V(float64(p.X*size.X), float64(p.Y*size.Y))
	}
	return points
}
