// Package nav is sight, movement and path finding on a grid of tiles.
//
// Positions are in tiles, and beyond a grid's edge is Wall. Every result but
// the outline of a cone has the same bits on every platform, and no method
// allocates once the space it was given has grown to fit.
package nav

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

// MaxSide is the greatest width or height of a grid, in tiles.
const MaxSide = 4096

// Grid is a map's terrain. It never changes, so goroutines may share it.
type Grid struct {
	width, height int

	// These have a border of Wall, so that code that looks one cell past a
	// walkable one need not check for the edge.
	stride  int
	terrain []Terrain
	room    []uint8 // king's moves to the nearest cell that is not walkable
	regions []int32 // 0 where not walkable
	rows    lanes
	columns lanes
}

// NewGrid asks terrain once about each cell. It panics if a side is negative
// or exceeds MaxSide.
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
			row[x] = min(terrain(Cell{int16(x), y}), Wall)
		}
	}
	g.measureRoom()
	g.labelRegions()
	g.layLanes()
	return g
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

// Clearance returns a distance, in tiles, within which p has only walkable
// ground. It errs on the short side, and takes constant time.
func (g *Grid) Clearance(p geom.Vec) float64 {
	if p.X >= 0 && p.X < float64(g.width) && p.Y >= 0 && p.Y < float64(g.height) {
		return float64(max(g.room[(int(p.Y)+1)*g.stride+int(p.X)+1], 1) - 1)
	}
	return 0
}

// inTheOpen reports whether a line is so far from any wall or water that it need
// not be traced, even for the widest body.
func (g *Grid) inTheOpen(from, to geom.Vec) bool {
	room := g.Clearance(from)
	return room > 0 && from.Within(room-0.5, to)
}

// measureRoom carries distances down the map, and then back up.
func (g *Grid) measureRoom() {
	room, stride := make([]uint8, len(g.terrain)), g.stride
	for i, t := range g.terrain {
		if t.walkable() {
			room[i] = min(room[i-1], room[i-stride-1], room[i-stride], room[i-stride+1], 254) + 1
		}
	}
	for i := len(room) - 1; i >= 0; i-- {
		if room[i] > 1 {
			room[i] = min(room[i]-1, room[i+1], room[i+stride-1], room[i+stride], room[i+stride+1]) + 1
		}
	}
	g.room = room
}
