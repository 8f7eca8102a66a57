package nav

// A diagonal sweep pauses after this many steps and waits its turn in the
// queue, so that a short trip does not scan the whole of an open map.
const maxSweep = 16

// expand is jump point search (Harabor and Grastien). Of all equally short
// paths it follows only those that take their diagonal steps first, which turn
// only round the end of a wall, so no other cell need be queued.
func (f *Finder) expand(i int32) {
	n := &f.nodes[i]
	c, s, cost := n.cell, n.arrival, n.cost
	switch {
	case s == step{}:
		for k := range straights {
			f.run(c, straights[k], i, cost)
			f.sweep(c, diagonals[k], i, cost)
		}
	case s.x != 0 && s.y != 0: // a paused sweep, which has made its runs from c
		f.sweep(c, s, i, cost)
	default:
		f.run(c, s, i, cost)
		for _, side := range [...]step{{s.y, s.x}, {-s.y, -s.x}} {
			if beside := c.plus(side, 1); f.grid.blocked(beside.plus(s, -1)) && !f.grid.blocked(beside) {
				f.run(c, side, i, cost)
				f.sweep(c, step{s.x + side.x, s.y + side.y}, i, cost)
			}
		}
	}
}

// sweep goes diagonally from c, and runs along both axes from each cell.
func (f *Finder) sweep(c Cell, s step, parent int32, cost int64) {
	for range maxSweep {
		next := c.plus(s, 1)
		if a, b := f.grid.flanks(c, next); !max(a, b).walkable() || f.grid.blocked(next) {
			return
		}
		c, cost = next, cost+diagonalCost
		if c == f.goal {
			break
		}
		f.run(c, step{s.x, 0}, parent, cost)
		f.run(c, step{0, s.y}, parent, cost)
	}
	f.reach(c, s, parent, cost)
}

// run goes straight from c, and queues the goal or the first cell where a path
// may turn, if it meets either before it is blocked.
func (f *Finder) run(c Cell, s step, parent int32, cost int64) {
	end := c
	if s.y == 0 {
		end.X = f.grid.rows.stop(c.Y, c.X, s.x)
		if c.Y == f.goal.Y && between(c.X, f.goal.X, end.X) {
			end = f.goal
		}
	} else {
		end.Y = f.grid.columns.stop(c.X, c.Y, s.y)
		if c.X == f.goal.X && between(c.Y, f.goal.Y, end.Y) {
			end = f.goal
		}
	}
	if !f.grid.blocked(end) {
		steps := (end.X-c.X)*s.x + (end.Y-c.Y)*s.y
		f.reach(end, s, parent, cost+int64(steps)*straightCost)
	}
}

func between(a, n, b int16) bool { return min(a, b) < n && n < max(a, b) }
