package nav

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
)

// Terrain is what fills a cell.
type Terrain uint8

// The kinds of terrain, the walkable ones first.
const (
	Floor Terrain = iota
	Cover         // as Floor here: whom it hides is for the caller to decide
	Water         // blocks movement only
	Wall          // blocks movement and sight
)

func (t Terrain) String() string { return enum.Name(t, "floor", "cover", "water", "wall") }

func (t Terrain) walkable() bool { return t < Water }

// Cell is the tile that covers [X, X+1) × [Y, Y+1).
type Cell struct{ X, Y int16 }

// CellAt returns the cell that covers p. A point too far away for that gives
// a cell that is outside every grid.
func CellAt(p geom.Vec) Cell { return Cell{coordinate(p.X), coordinate(p.Y)} }

func coordinate(x float64) int16 {
	// Converting a float that is out of range differs between platforms.
	const far = 4 * MaxSide
	switch {
	case x >= far:
		return far
	case x > -far:
		return int16(math.Floor(x))
	}
	return -far
}

// Center returns the middle of c.
func (c Cell) Center() geom.Vec { return geom.V(float64(c.X)+0.5, float64(c.Y)+0.5) }

// step is a move to one of the eight neighbouring cells.
type step struct{ x, y int16 }

var (
	straights = [...]step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	diagonals = [...]step{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
)

// corner returns the point that c shares with a diagonal neighbour.
func (c Cell) corner(out step) geom.Vec {
	return geom.V(float64(c.X+max(out.x, 0)), float64(c.Y+max(out.y, 0)))
}

func (c Cell) plus(s step, times int16) Cell { return Cell{c.X + s.x*times, c.Y + s.y*times} }

// toward returns the step that brings c nearer to d on both axes.
func (c Cell) toward(d Cell) step { return step{sign(d.X - c.X), sign(d.Y - c.Y)} }

// span returns the lesser and the greater of the distances along the axes.
func (c Cell) span(d Cell) (short, long int16) {
	x, y := max(c.X-d.X, d.X-c.X), max(c.Y-d.Y, d.Y-c.Y)
	return min(x, y), max(x, y)
}

func sign(n int16) int16 { return max(-1, min(n, 1)) }
