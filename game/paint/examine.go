package paint

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// A canvas with no target keeps what it is given, so that tests can examine a layout.

// noteBounds notes the bounds of the vertices from first on.
func (c *Canvas) noteBounds(first uint32) {
	if c.target != nil || int(first) == len(c.vertices) {
		return
	}
	low, high := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	for _, v := range c.vertices[first:] {
		x, y := float64(v.DstX), float64(v.DstY)
		low, high = geom.V(min(low.X, x), min(low.Y, y)), geom.V(max(high.X, x), max(high.Y, y))
	}
	c.covered = append(c.covered, Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y})
}

// TakeShapes returns and forgets the bounds, in pixels, of the boxes and fans
// that a canvas with no target has drawn.
func (c *Canvas) TakeShapes() []Rect {
	covered := c.covered
	c.covered = nil
	return covered
}

// TakeLabels returns and forgets the text that a canvas with no target has set.
func (c *Canvas) TakeLabels() []Label {
	labels := c.labels
	c.labels = nil
	return labels
}
