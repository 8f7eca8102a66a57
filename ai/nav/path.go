package nav

import "slices"

// The costs of a step. Their ratio is √2 to twelve digits.
const (
	straightCost = 470832
	diagonalCost = 665857
)

// CostlySearch is the Effort of a search that takes some milliseconds.
const CostlySearch = 20_000

// Finder is the scratch space for finding paths, on any grid. The zero value
// is ready, and results never depend on earlier queries. It is not for
// concurrent use.
type Finder struct {
	// MaxCorners, if positive, cuts a Route short after that many corners,
	// which saves pulling the rest straight. After a CostlySearch it does not,
	// since searching again would cost more.
	MaxCorners int

	// Effort grows by the cells that each search queues. It is a measure of
	// work that is the same on every machine, for callers who ration it.
	Effort int

	grid  *Grid
	goal  Cell
	nodes []node
	open  queue

	// slots gives each cell's place in nodes. It is never cleared: a slot
	// counts only if the node there names the same cell.
	slots []int32

	path, corners []Cell
}

// node is a cell that the search has reached. The way there from its parent is
// diagonal first, and then straight.
type node struct {
	cost     int64
	cell     Cell
	arrival  step
	parent   int32
	expanded bool
}

// reserve makes room for ordinary searches on a grid.
func (f *Finder) reserve(g *Grid) {
	if len(f.slots) < len(g.terrain) {
		const nodes, turns = 512, 64
		f.slots, f.nodes, f.open = make([]int32, len(g.terrain)), make([]node, 0, nodes), make(queue, 0, nodes)
		f.path, f.corners = make([]Cell, 0, turns), make([]Cell, 0, turns)
	}
}

// Path returns a shortest path in eight directions that cuts no corner, as its
// turning points, with both ends (one cell, if they are the same). It refuses
// an unreachable goal in constant time. The slice is valid until the next call.
func (f *Finder) Path(g *Grid, from, to Cell) (path []Cell, ok bool) {
	if !g.Connected(from, to) {
		return nil, false
	}
	f.reserve(g)
	f.grid, f.goal, f.nodes, f.open = g, to, f.nodes[:0], f.open[:0]
	f.reach(from, step{}, 0, 0)
	for {
		i := f.open.pop().node
		n := &f.nodes[i]
		if n.cell == to {
			f.Effort += len(f.nodes)
			return f.retrace(i), true
		}
		if !n.expanded {
			n.expanded = true
			f.expand(i)
		}
	}
}

// reach queues a cell, unless a way there is known that is as short.
func (f *Finder) reach(c Cell, arrival step, parent int32, cost int64) {
	slot := &f.slots[f.grid.index(c)]
	if int(*slot) >= len(f.nodes) || f.nodes[*slot].cell != c {
		*slot = int32(len(f.nodes))
		f.nodes = append(f.nodes, node{cell: c})
	} else if f.nodes[*slot].cost <= cost {
		return
	}
	n := &f.nodes[*slot]
	n.cost, n.arrival, n.parent = cost, arrival, parent

	// Of equally promising nodes the one nearest the goal goes first. No cost
	// needs more than 44 bits, and no span more than 12.
	short, long := c.span(f.goal)
	rest := int64(short)*diagonalCost + int64(long-short)*straightCost
	f.open.push(entry{(cost+rest)<<12 | int64(long), *slot})
}

// retrace returns the turning points on the way to a node.
func (f *Finder) retrace(i int32) []Cell {
	f.path = append(f.path[:0], f.nodes[i].cell)
	for ; i != 0; i = f.nodes[i].parent {
		from, to := f.nodes[f.nodes[i].parent].cell, f.nodes[i].cell
		short, _ := from.span(to)
		f.extend(from.plus(from.toward(to), short))
		f.extend(from)
	}
	slices.Reverse(f.path)
	return f.path
}

// extend carries the path on to c, without listing a cell where it does not turn.
func (f *Finder) extend(c Cell) {
	last := len(f.path) - 1
	switch {
	case f.path[last] == c:
	case last > 0 && f.path[last-1].toward(f.path[last]) == f.path[last].toward(c):
		f.path[last] = c
	default:
		f.path = append(f.path, c)
	}
}
