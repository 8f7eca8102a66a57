// Package boxes covers some cells with a few rectangles, so that work after a change
// of the map can stay near that change.
package boxes

import "github.com/cudgel/cudgel/ai/geom"

// A cell is a nav.Cell. That package imports this one.
type cell = struct{ X, Y int16 }

// Box is a rectangle of cells. Min and Max are both in it.
type Box struct{ Min, Max cell }

// Most is the most boxes that Cover makes.
const Most = 32

// Cover returns the boxes with one more cell in them. Cells that lie close
// together share a box.
func Cover(boxes []Box, c cell) []Box {
	const together = 2 // tiles
	i := 0
	for i < len(boxes) && i < Most-1 && !boxes[i].Within(together, center(c)) {
		i++
	}
	if i == len(boxes) {
		return append(boxes, Box{c, c})
	}
	b := &boxes[i]
	b.Min, b.Max = cell{min(b.Min.X, c.X), min(b.Min.Y, c.Y)}, cell{max(b.Max.X, c.X), max(b.Max.Y, c.Y)}
	return boxes
}

// Within reports whether p is at most some tiles from the centre of a cell of the box.
func (b Box) Within(tiles float64, p geom.Vec) bool {
	low, high := center(b.Min), center(b.Max)
	return p.Within(tiles, geom.V(max(low.X, min(p.X, high.X)), max(low.Y, min(p.Y, high.Y))))
}

func center(c cell) geom.Vec { return geom.V(float64(c.X)+0.5, float64(c.Y)+0.5) }
