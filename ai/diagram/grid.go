package diagram

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// Distances in ems.
const (
	minGap     = 1.9 // between pills: room for an arrow, or for two to pass
	margin     = 0.5
	loopMargin = 1.7
)

// outskirts is the share of any spare room that goes around the pills rather
// than between them, for the outermost arrows and their labels.
const outskirts = 0.2

// A grid has slots for pills. There is a slot at every half column, so that
// rows can be staggered or centred.
type grid struct {
	cols, rows int
	size       geom.Vec
	inset      geom.Vec // from the border to the outermost slots
	scale      float64
}

// A slot is a place in a grid, in half columns and rows.
type slot struct{ x, y int }

// chooseGrid weighs the size of the text against spare slots, which let the
// arrows run clear, and against cells of an awkward shape.
func chooseGrid(nodes []Node, box, pitch geom.Vec, loops bool) (best grid) {
	widths := []float64{0}
	for _, n := range nodes {
		widths = append(widths, n.Size.X)
	}
	slices.Sort(widths)
	widest, next := widths[len(nodes)], widths[len(nodes)-1]
	tight := geom.V((widest+next)/2+minGap, pillHeight+minGap)

	n, bestScore := len(nodes), math.Inf(-1)
	for cols := 1; cols <= n; cols++ {
		for rows := (n + cols - 1) / cols; rows <= n && rows*cols <= 2*n; rows++ {
			border := geom.V(widest+2*margin, pillHeight+2*margin)
			if loops && rows == 1 { // otherwise they fit between the rows
				border.Y = pillHeight + 2*loopMargin
			}
			span := func(cell geom.Vec) geom.Vec {
				return border.Add(geom.V(cell.X*float64(cols-1), cell.Y*float64(rows-1)))
			}
			least, most := span(tight), span(pitch).Scale(1/(1-outskirts))
			scale := min(1, box.X/least.X, box.Y/least.Y)
			size := geom.V(min(box.X/scale, max(most.X, least.X)), min(box.Y/scale, max(most.Y, least.Y)))
			border = border.Add(size.Sub(least).Scale(outskirts))

			spare := min(float64(rows*cols)/float64(n), 1.5)
			if n <= 4 {
				spare = -spare // a square cannot be bettered
			}
			shape := box.X / float64(cols) / (box.Y / float64(rows)) / (tight.X / tight.Y)
			if score := 3*math.Log(scale) + spare - 0.25*math.Abs(math.Log(shape)); score > bestScore || best.cols == 0 {
				best, bestScore = grid{cols, rows, size, border.Scale(0.5), scale}, score
			}
		}
	}
	return best
}

func (g grid) last() slot { return slot{2*g.cols - 2, g.rows - 1} }

// at returns the centre of a slot when those from first to last fill the grid.
func (g grid) at(s, first, last slot) geom.Vec {
	along := func(i, first, last int, inset, size float64) float64 {
		if first == last {
			return size / 2
		}
		return inset + (size-2*inset)*float64(i-first)/float64(last-first)
	}
	return geom.V(along(s.x, first.x, last.x, g.inset.X, g.size.X), along(s.y, first.y, last.y, g.inset.Y, g.size.Y))
}
