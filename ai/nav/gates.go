package nav

import (
	"iter"
	"slices"

	"github.com/cudgel/cudgel/ai/internal/boxes"
)

// MaxGates is the number of gates that one map may have.
const MaxGates = 64

// Gates are cells of a map that are Wall while shut and Floor while open. Where
// gates overlap, all must be open. They never change, so goroutines may share them.
type Gates struct {
	shut  *Grid
	cells [][]Cell // by gate
	sides []int32  // the regions that touch a gate when all are shut
}

// NewGates takes the cells of each gate. It panics if there are more than
// MaxGates, or if a cell is not on the ground.
func NewGates(ground *Grid, cells [][]Cell) *Gates {
	if len(cells) > MaxGates || slices.ContainsFunc(slices.Concat(cells...), func(c Cell) bool { return !ground.contains(c) }) {
		panic("nav: there are too many gates, or one is off the grid")
	}
	gates := &Gates{shut: &Grid{width: ground.width, height: ground.height, stride: ground.stride}, cells: cells}
	shut := gates.shut
	shut.terrain = slices.Clone(ground.terrain)
	for c := range gates.Cells(^uint64(0)) {
		shut.terrain[shut.index(c)] = Wall
	}
	shut.survey()
	for c := range gates.Cells(^uint64(0)) {
		for _, side := range straights {
			gates.sides = append(gates.sides, shut.region(c.plus(side, 1)))
		}
	}
	slices.Sort(gates.sides)
	gates.sides = slices.Compact(gates.sides)
	return gates
}

// Cells yields the cells of some gates, given as a bit for each.
func (gates *Gates) Cells(which uint64) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, cells := range gates.cells {
			for j := 0; j < len(cells) && which>>i&1 != 0; j++ {
				if !yield(cells[j]) {
					return
				}
			}
		}
	}
}

// Lay makes a grid the map with some gates open, given as a bit for each. This is
// the one way in which a grid changes, so nobody else may be using it. Start with
// new(Grid), which takes a copy of the map. After that only the ground near the
// gates that move is worked on, and nothing is allocated.
func (gates *Gates) Lay(g *Grid, open uint64) *Grid {
	if g.gates != gates {
		*g = *gates.shut
		g.gates, g.terrain, g.room, g.regions = gates, slices.Clone(g.terrain), slices.Clone(g.room), slices.Clone(g.regions)
		g.rows, g.columns = g.rows.clone(), g.columns.clone()
	}
	moved := g.open ^ open
	if moved == 0 {
		return g
	}
	g.open = open
	for c := range gates.Cells(moved & open) {
		g.terrain[g.index(c)] = Floor
	}
	for c := range gates.Cells(^open) {
		g.terrain[g.index(c)] = Wall
	}
	changed := make([]boxes.Box, 0, boxes.Most)
	for c := range gates.Cells(moved) {
		changed = boxes.Cover(changed, c)
	}
	for _, box := range changed {
		g.measureRoom(g.reachOf(box))
		g.layLanes(box)
	}
	gates.joinRegions(g)
	return g
}

// joinRegions is union-find over the open gates and the regions beside them. Any
// other cell still points at the first cell of its region with the gates shut.
func (gates *Gates) joinRegions(g *Grid) {
	link := links(g.regions)
	for _, region := range gates.sides {
		link[region] = region
	}
	for c := range gates.Cells(^uint64(0)) {
		link[g.index(c)] = 0
		if !g.blocked(c) {
			link[g.index(c)] = int32(g.index(c))
		}
	}
	for c := range gates.Cells(g.open) {
		for _, side := range straights {
			if beside := c.plus(side, 1); !g.blocked(c) && !g.blocked(beside) {
				link.join(link[g.index(c)], link[g.index(beside)])
			}
		}
	}
	for _, region := range gates.sides {
		link[region] = link.root(region)
	}
	for c := range gates.Cells(g.open) {
		link[g.index(c)] = link.root(link[g.index(c)])
	}
}
