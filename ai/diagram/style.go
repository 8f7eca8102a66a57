package diagram

import (
	"image"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// A style holds the measures of one kind of picture.
type style struct {
	pitch float64 // of the grid on which arrows run, in points

	name, doing, number, words Font

	// In points.
	radius, boxRadius float64
	namePadding       float64 // on each side
	longestName       float64
	lineHeight        float64
	longestLine       float64  // of a label
	labelPadding      geom.Vec // on each side
	labelGap          float64  // between two labels
	die               float64  // its side
	head              float64  // the length of an arrow's head

	// In cells of the grid.
	leastWidth, height int // of a state
	boxPadding, bar    int
	leastGap, mostGap  geom.Vec // between states

	previous string
}

var (
	fullStyle = style{
		pitch: 12,
		name:  Font{14, true}, doing: Font{11, false}, number: Font{11, true}, words: Font{11.5, false},
		radius: 10, boxRadius: 12, namePadding: 8, longestName: 152,
		lineHeight: 13, longestLine: 116, labelPadding: geom.V(6, 3), labelGap: 4, die: 22, head: 9,
		leastWidth: 8, height: 4, boxPadding: 2, bar: 2, leastGap: geom.V(5, 4), mostGap: geom.V(24, 12),
		previous: previousText,
	}
	briefStyle = style{
		pitch: 6.5,
		name:  Font{13, true}, number: Font{10.5, true}, words: Font{10, false},
		radius: 13, boxRadius: 9, namePadding: 6.5, longestName: 91,
		lineHeight: 11, longestLine: 90, labelPadding: geom.V(3, 1), die: 13, head: 7,
		leastWidth: 8, height: 4, boxPadding: 2, bar: 3, leastGap: geom.V(4, 4), mostGap: geom.V(17, 13),
		previous: "back",
	}
)

// phoneWidth is the room, in points, under which width is scarcer than height.
const phoneWidth = 450

func styleFor(o Options) *style {
	if o.Brief {
		return &briefStyle
	}
	s := fullStyle
	if o.Size.X < phoneWidth {
		s.longestLine = 66 // narrow labels let the picture be shown larger
	}
	return &s
}

// cells returns how many cells of the grid a length needs.
func (s *style) cells(length float64) int { return int(math.Ceil(length/s.pitch - 1e-6)) }

func (s *style) points(cells int) float64 { return float64(cells) * s.pitch }

// even rounds a length up to an even number of cells, so that its middle is on the grid too.
func (s *style) even(length float64) float64 { return s.points((s.cells(length) + 1) / 2 * 2) }

func (s *style) snap(p geom.Vec) geom.Vec {
	return geom.V(math.Round(p.X/s.pitch), math.Round(p.Y/s.pitch)).Scale(s.pitch)
}

// onGrid returns the cells that a rectangle touches.
func (s *style) onGrid(r Rect) image.Rectangle {
	return image.Rect(-s.cells(-r.X), -s.cells(-r.Y), s.cells(r.right()), s.cells(r.bottom()))
}

func (s *style) offGrid(p image.Point) geom.Vec { return geom.V(s.points(p.X), s.points(p.Y)) }
