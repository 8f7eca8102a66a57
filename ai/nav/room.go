package nav

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/boxes"
)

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

// measureRoom carries distances down a box, and then back up. Those round the box
// must be right already.
func (g *Grid) measureRoom(box boxes.Box) {
	const most = 255
	room, stride := g.room, g.stride
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for i := g.index(Cell{box.Min.X, y}); i <= g.index(Cell{box.Max.X, y}); i++ {
			room[i] = 0
			if g.terrain[i].walkable() {
				room[i] = min(room[i-1], room[i-stride-1], room[i-stride], room[i-stride+1], most-1) + 1
			}
		}
	}
	for y := box.Max.Y; y >= box.Min.Y; y-- {
		for i := g.index(Cell{box.Max.X, y}); i >= g.index(Cell{box.Min.X, y}); i-- {
			if room[i] > 1 {
				room[i] = min(room[i]-1, room[i+1], room[i+stride-1], room[i+stride], room[i+stride+1]) + 1
			}
		}
	}
}

// reachOf grows a box until it holds every cell whose room may depend on those
// in it. That ends at a ring of cells which all have a nearer wall.
func (g *Grid) reachOf(box boxes.Box) boxes.Box {
	for rings := 1; ; rings++ {
		wider := boxes.Box{
			Min: Cell{max(box.Min.X-1, 0), max(box.Min.Y-1, 0)},
			Max: Cell{min(box.Max.X+1, int16(g.width-1)), min(box.Max.Y+1, int16(g.height-1))},
		}
		if wider == box || int(g.mostRoomBetween(box, wider)) < rings {
			return box
		}
		box = wider
	}
}

func (g *Grid) mostRoomBetween(inner, outer boxes.Box) (most uint8) {
	for _, strip := range [...]boxes.Box{
		{Min: outer.Min, Max: Cell{outer.Max.X, inner.Min.Y - 1}},
		{Min: Cell{outer.Min.X, inner.Max.Y + 1}, Max: outer.Max},
		{Min: outer.Min, Max: Cell{inner.Min.X - 1, outer.Max.Y}},
		{Min: Cell{inner.Max.X + 1, outer.Min.Y}, Max: outer.Max},
	} {
		for x := strip.Min.X; x <= strip.Max.X; x++ {
			for y := strip.Min.Y; y <= strip.Max.Y; y++ {
				most = max(most, g.room[g.index(Cell{x, y})])
			}
		}
	}
	return most
}
