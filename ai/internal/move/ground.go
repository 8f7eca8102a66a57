package move

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/boxes"
	"github.com/cudgel/cudgel/ai/nav"
)

// Grid returns the ground as it is now. With gates, it is valid until they next move.
func (c *Crowd) Grid() *nav.Grid {
	if c.grid == nil {
		c.layGates()
	}
	return c.grid
}

// layGates waits until the grid is asked for, so that a copy which is only kept never needs one.
func (c *Crowd) layGates() {
	if c.laid == nil {
		c.laid = new(nav.Grid)
	}
	if c.gates != nil {
		c.grid = c.gates.Lay(c.laid, c.open)
	}
}

// SetGrid changes the ground to one without gates.
func (c *Crowd) SetGrid(grid *nav.Grid) {
	old := c.Grid()
	c.grid, c.gates = grid, nil
	if len(c.Walkers) > 0 {
		c.adapt(differences(old, grid))
	}
}

// differences covers the cells whose terrain is not the same in two grids.
func differences(a, b *nav.Grid) (changes []boxes.Box) {
	widthA, heightA := a.Size()
	widthB, heightB := b.Size()
	for y := range int16(max(heightA, heightB)) {
		for x := range int16(max(widthA, widthB)) {
			if c := (nav.Cell{X: x, Y: y}); a.At(c) != b.At(c) {
				changes = boxes.Cover(changes, c)
			}
		}
	}
	return changes
}

// SetGates changes the ground to one with gates, of which some are open.
func (c *Crowd) SetGates(gates *nav.Gates, open uint64) {
	if gates != c.gates && len(c.Walkers) > 0 {
		c.SetGrid(gates.Lay(new(nav.Grid), open))
		c.open = open
	}
	moved := c.open ^ open
	c.grid, c.gates, c.open = nil, gates, open
	changes := make([]boxes.Box, 0, boxes.Most)
	for cell := range gates.Cells(moved) {
		changes = boxes.Cover(changes, cell)
	}
	c.adapt(changes)
}

// adapt has those near changed ground look for a better way, and others only if they must.
func (c *Crowd) adapt(changes []boxes.Box) {
	const near = 64 // tiles
	for i := range c.Walkers {
		w := &c.Walkers[i]
		isNear := slices.ContainsFunc(changes, func(b boxes.Box) bool { return b.Within(near, w.Pos) })
		if w.Dead || !isNear && !c.blocked(w, changes) {
			continue
		}
		w.Pos, w.clear = c.footing(w.Pos), 0
		// A post that was out of his reach may be in it now.
		settled := w.Way.Errand == ToPost && w.Way.Arrived && w.Way.Aim == c.end(w)
		if !settled && w.Way.Errand != None {
			w.Way.Arrived, w.Way.Unsure = false, true
		}
	}
}

// blocked reports whether changes have shut a walker's way, or opened one where he had none.
func (c *Crowd) blocked(w *Walker, changes []boxes.Box) bool {
	grid := c.Grid()
	if w.Way.Errand != None && w.Way.cutOff == grid.Connected(nav.CellAt(w.Pos), nav.CellAt(w.Way.Goal)) {
		return true
	}
	var room [len(w.Way.corners) + 1]geom.Vec
	from := w.Pos
	for _, to := range c.AppendPath(w, room[:0]) {
		middle, reach := from.Lerp(to, 0.5), float64(from.Dist(to)/2)+1
		if slices.ContainsFunc(changes, func(b boxes.Box) bool { return b.Within(reach, middle) }) && !grid.Passable(from, to, Radius) {
			return true
		}
		from = to
	}
	return false
}
