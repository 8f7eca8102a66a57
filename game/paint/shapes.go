package paint

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

var horizontal = geom.V(1, 0)

// Shape draws an upright rounded rectangle.
func (c *Canvas) Shape(r Rect, radius float64, edge Edge, color Color) {
	c.Box(r.Center(), horizontal, r.W, r.H, radius, edge, color)
}

// Round fills a rounded rectangle.
func (c *Canvas) Round(r Rect, radius float64, color Color) { c.Shape(r, radius, Filled, color) }

// Outlined fills a rounded rectangle, and draws its rim in another colour.
func (c *Canvas) Outlined(r Rect, radius float64, fill Color, rimWidth float64, rim Color) {
	c.Round(r, radius, fill)
	c.Shape(r, radius, Outline(rimWidth), rim)
}

// Glow draws soft light that reaches a way out from a rounded rectangle. Draw
// the rectangle over it.
func (c *Canvas) Glow(r Rect, radius, reach float64, color Color) {
	c.Shape(r, radius+reach/2, Blurred(2*reach), color)
}

// Fill fills whole pixels, so that rectangles side by side leave no seam.
func (c *Canvas) Fill(r Rect, color Color) { c.Gradient(r, color, color) }

// Gradient is Fill with one colour at the top and another at the bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) {
	c.Fan(Corner{r.At(0, 0), top}, Corner{r.At(1, 0), top}, Corner{r.At(1, 1), bottom}, Corner{r.At(0, 1), bottom})
}

// Disc fills a circle.
func (c *Canvas) Disc(center geom.Vec, radius float64, color Color) {
	c.Box(center, horizontal, 2*radius, 2*radius, radius, Filled, color)
}

// Ring draws a circle's rim.
func (c *Canvas) Ring(center geom.Vec, radius, width float64, color Color) {
	c.Box(center, horizontal, 2*radius, 2*radius, radius, Outline(width), color)
}

// Haze draws a disc that fades from its middle to nothing at radius.
func (c *Canvas) Haze(center geom.Vec, radius float64, color Color) {
	c.Box(center, horizontal, radius, radius, radius, Blurred(radius), color)
}

// Line draws a line with round ends.
func (c *Canvas) Line(from, to geom.Vec, width float64, color Color) {
	c.segment(from, to, width, width, color)
}

func (c *Canvas) segment(from, to geom.Vec, width, overhang float64, color Color) {
	length, axis := from.Dist(to), horizontal
	if length > 0 {
		axis = to.Sub(from).Scale(1 / length)
	}
	c.Box(from.Lerp(to, 0.5), axis, length+overhang, width, overhang/2, Filled, color)
}

// Path draws lines through points. Their ends are square, so that a faint line
// does not darken at its joints.
func (c *Canvas) Path(points []geom.Vec, width float64, color Color) {
	for i := 1; i < len(points); i++ {
		c.segment(points[i-1], points[i], width, 0.2/c.Scale, color)
	}
}

// Dashes is Path with gaps as long as the dashes.
func (c *Canvas) Dashes(points []geom.Vec, width, dash float64, color Color) {
	const most = 600 // to a line, however far off screen it runs
	travelled := 0.0
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		length := from.Dist(to)
		dash := max(dash, length/most)
		for start := -math.Mod(travelled, 2*dash); start < length; start += 2 * dash {
			a, b := max(start, 0), min(start+dash, length)
			if a < b {
				c.segment(from.Lerp(to, a/length), from.Lerp(to, b/length), width, 0, color)
			}
		}
		travelled += length
	}
}

// Triangle fills a triangle, with smooth edges.
func (c *Canvas) Triangle(a, b, tip geom.Vec, color Color) {
	c.Fan(Corner{a, color}, Corner{b, color}, Corner{tip, color})
	c.Path([]geom.Vec{a, b, tip, a}, 1/c.Scale, color)
}

// Arc appends the points of a circle between two angles, in degrees.
func Arc(points []geom.Vec, center geom.Vec, radius, from, to float64) []geom.Vec {
	steps := int(math.Abs(to-from)/12) + 1
	for i := range steps + 1 {
		points = append(points, center.Add(geom.Heading(from+(to-from)*float64(i)/float64(steps)).Scale(radius)))
	}
	return points
}

// Heart draws a heart about size across.
func (c *Canvas) Heart(center geom.Vec, size float64, color Color) {
	for _, side := range []float64{-1, 1} {
		axis := geom.V(side, -1).Unit()
		c.Box(center.Add(axis.Scale(size*0.14)), axis, size*0.84, size*0.56, size, Filled, color)
	}
	c.Box(center.Add(geom.V(0, size*0.1)), geom.V(1, 1).Unit(), size*0.42, size*0.42, size*0.04, Filled, color)
}

// Pointer draws an arrowhead that points along a heading.
func (c *Canvas) Pointer(tip, heading geom.Vec, size float64, color Color) {
	base, side := tip.Sub(heading.Scale(size)), heading.Right().Scale(size*0.55)
	c.Triangle(base.Add(side), base.Sub(side), tip, color)
}
