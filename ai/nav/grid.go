// Package nav is sight, movement and path finding on a grid of tiles.
//
// Positions are in tiles, and beyond a grid's edge is Wall. Every result but
// the outline of a cone has the same bits on every platform, and no method
// allocates once the space it was given has grown to fit.
//
// A body is a circle with a radius from 0 to under 0.5. Even a point keeps 1/128 of a tile
// from walls. Any other radius is an error from [Finder.Route], and a panic elsewhere.
package nav

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/boxes"
)

// MaxSide is the greatest width or height of a grid, in tiles.
const MaxSide = 4096

// Grid is a map's terrain. It never changes, so goroutines may share it. Only
// [Gates.Lay] changes one, and then one of its own.
type Grid struct {
	width, height int

	// These have a border of Wall, so that code that looks one cell past a
	// walkable one need not check for the edge.
	stride  int
	terrain []Terrain
	room    []uint8 // king's moves to the nearest cell that is not walkable
	regions []int32 // a cell of the same region, whose entry names that; 0 where not walkable
	rows    lanes
	columns lanes

	gates *Gates // that laid it, if any
	open  uint64
}

// NewGrid asks terrain once about each cell. It panics if a side is negative
// or exceeds MaxSide, or if a terrain is none of the four.
func NewGrid(width, height int, terrain func(Cell) Terrain) *Grid {
	if min(width, height) < 0 || max(width, height) > MaxSide {
		panic(fmt.Sprintf("nav: a grid of %d×%d tiles; sides must be from 0 to %d", width, height, MaxSide))
	}
	g := &Grid{width: width, height: height, stride: width + 2}
	g.terrain = make([]Terrain, g.stride*(height+2))
	for i := range g.terrain {
		g.terrain[i] = Wall
	}
	for y := range int16(height) {
		row := g.terrain[g.index(Cell{0, y}):][:width]
		for x := range row {
			row[x] = terrain(Cell{int16(x), y})
			if row[x] > Wall {
				panic(fmt.Sprintf("nav: the terrain at (%d, %d) is %v; use Floor, Cover, Water or Wall", x, y, row[x]))
			}
		}
	}
	g.survey()
	return g
}

// survey works out all that follows from the terrain.
func (g *Grid) survey() {
	g.room = make([]uint8, len(g.terrain))
	g.measureRoom(boxes.Box{Max: Cell{int16(g.width - 1), int16(g.height - 1)}})
	g.rows, g.columns = newLanes(g.height+2, g.width+2), newLanes(g.width+2, g.height+2)
	g.layLanes(boxes.Box{Min: Cell{-1, -1}, Max: Cell{int16(g.width), int16(g.height)}})
	g.labelRegions()
}

// ParseGrid makes a grid from rows of text: '#' is Wall, '~' Water, '"' Cover
// and anything else Floor. Leading tabs and blank lines are ignored, and short
// rows are filled with Wall.
func ParseGrid(text string) *Grid {
	var rows [][]rune
	width := 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			row := []rune(strings.Trim(line, "\t\r\n"))
			rows = append(rows, row)
			width = max(width, len(row))
		}
	}
	legend := map[rune]Terrain{'#': Wall, '~': Water, '"': Cover}
	return NewGrid(width, len(rows), func(c Cell) Terrain {
		if int(c.X) >= len(rows[c.Y]) {
			return Wall
		}
		return legend[rows[c.Y][c.X]]
	})
}

// Size returns the grid's sides, in tiles.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// At returns the terrain of any cell.
func (g *Grid) At(c Cell) Terrain {
	if !g.contains(c) {
		return Wall
	}
	return g.terrain[g.index(c)]
}

// Walkable reports whether c is Floor or Cover.
func (g *Grid) Walkable(c Cell) bool { return g.At(c).walkable() }

func (g *Grid) contains(c Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Y) < uint(g.height)
}

func (g *Grid) index(c Cell) int { return (int(c.Y)+1)*g.stride + int(c.X) + 1 }

// blocked is the opposite of Walkable, for cells in the grid or its border.
func (g *Grid) blocked(c Cell) bool { return !g.terrain[g.index(c)].walkable() }
