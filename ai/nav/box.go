package nav

import (
	"iter"

	"github.com/cudgel/cudgel/ai/geom"
)

// Box is a rectangle of cells. Min and Max are both in it.
type Box struct{ Min, Max Cell }

// MaxBoxes is the most that AppendBoxes returns.
const MaxBoxes = 32

// AppendBoxes appends a few boxes that cover some cells. Cells that lie close
// together share one.
func AppendBoxes(boxes []Box, cells iter.Seq[Cell]) []Box {
	const together = 2 // tiles
	for c := range cells {
		i := 0
		for i < len(boxes) && i < MaxBoxes-1 && !boxes[i].Within(together, c.Center()) {
			i++
		}
		if i == len(boxes) {
			boxes = append(boxes, Box{c, c})
		}
		b := &boxes[i]
		b.Min, b.Max = Cell{min(b.Min.X, c.X), min(b.Min.Y, c.Y)}, Cell{max(b.Max.X, c.X), max(b.Max.Y, c.Y)}
	}
	return boxes
}

// Within reports whether p is at most some tiles from the centre of a cell of the box.
func (b Box) Within(tiles float64, p geom.Vec) bool {
	return p.Within(tiles, clamp(p, b.Min.Center(), b.Max.Center()))
}

// Changes yields the cells whose terrain differs in another grid.
func (g *Grid) Changes(other *Grid) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range int16(max(g.height, other.height)) {
			for x := range int16(max(g.width, other.width)) {
				if c := (Cell{x, y}); g.At(c) != other.At(c) && !yield(c) {
					return
				}
			}
		}
	}
}
