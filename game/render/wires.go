package render

import (
	"container/heap"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// A wire runs along the floor from a lever or a plate to a door, through the middles of tiles.
type wire struct {
	current
	cells []nav.Cell
}

// A current is what a wire carries. Wires with the same one run as one for as long as they can.
type current struct{ opener, look int }

var (
	north    = geom.V(0, -1)
	fourWays = [...]nav.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
)

func beside(c nav.Cell, way int) nav.Cell {
	return nav.Cell{X: c.X + fourWays[way].X, Y: c.Y + fourWays[way].Y}
}

// What a wire pays for a tile or a bend. It keeps to the foot of a wall, as a real one would.
const (
	costByWall  = 3
	costInOpen  = 4
	costInWater = 12
	costInWall  = 32
	costInThing = 60 // another gate or switch, or an altar, to which it would seem to belong
	costOfBend  = 6
	costOfShare = 9 // a tile that another wire has
)

// wireEffort is the steps that the search may take for all of a level's wires.
// Wires for which none is left are not drawn, and their emblems must do.
const wireEffort = 200_000

// A wireLayer finds ways for wires, one after another.
type wireLayer struct {
	ground, shut *nav.Grid // without the gates, and with them
	taken        map[nav.Cell]current
	things       []paint.Rect // the openers, in order, and then the altars
	effort       int
}

func layWires(l *level.Level, all *locks) {
	if all.gates == nil {
		return
	}
	layer := wireLayer{l.Ground, l.Grid(0), map[nav.Cell]current{}, nil, wireEffort}
	for _, o := range all.openers {
		layer.things = append(layer.things, bounds(o.Region))
	}
	for _, altar := range l.Altars[:min(len(l.Altars), level.MaxSwitches)] {
		layer.things = append(layer.things, paint.Around(altar.Center(), 2, 2))
	}
	for i := range all.gates {
		gate := &all.gates[i]
		for _, index := range gate.openers {
			o := &all.openers[index]
			for d := 0; d < len(gate.doors) && o.Kind != level.Key && layer.effort > 0; d++ {
				its := current{index, gate.look}
				gate.wires = append(gate.wires, wire{its, layer.lay(its, nav.CellAt(o.Center()), gate.doors[d])})
			}
		}
	}
}

// A wireStep is the end of a part of a wire.
type wireStep struct {
	cell        nav.Cell
	way         int
	cost, guess int // so far; and that, with the least that is still to pay
	before      *wireStep
}

// lay finds the cheapest way by A*, and returns nil if the effort runs out.
func (w *wireLayer) lay(its current, from nav.Cell, to door) []nav.Cell {
	type entry struct {
		cell nav.Cell
		way  int
	}
	goal, done := nav.CellAt(to.middle), map[entry]bool{}
	ends := map[nav.Cell]bool{}
	for _, cell := range to.cells {
		ends[cell] = true
	}
	for open := (wireSteps{{cell: from}}); w.effort > 0; w.effort-- {
		step := heap.Pop(&open).(*wireStep)
		if ends[step.cell] {
			return w.take(its, step)
		}
		if done[entry{step.cell, step.way}] {
			continue
		}
		done[entry{step.cell, step.way}] = true
		for way := range fourWays {
			next := &wireStep{cell: beside(step.cell, way), way: way, cost: step.cost, before: step}
			if !ends[next.cell] {
				next.cost += w.costOf(its, next.cell)
			}
			if way != step.way && step.before != nil {
				next.cost += costOfBend
			}
			across, down := int(goal.X)-int(next.cell.X), int(goal.Y)-int(next.cell.Y)
			next.guess = next.cost + costByWall*(max(across, -across)+max(down, -down))
			heap.Push(&open, next)
		}
	}
	return nil
}

func (w *wireLayer) costOf(its current, cell nav.Cell) int {
	other, taken := w.taken[cell]
	if taken && other == its {
		return costByWall
	}
	cost := costInOpen
	for way := range fourWays {
		if w.ground.At(beside(cell, way)) == nav.Wall {
			cost = costByWall
		}
	}
	switch {
	case w.ground.At(cell) == nav.Wall:
		cost = costInWall
	case w.shut.At(cell) == nav.Wall || w.isInAnothersWay(its, cell):
		cost = costInThing
	case w.ground.At(cell) == nav.Water:
		cost = costInWater
	}
	if taken {
		cost += costOfShare
	}
	return cost
}

func (w *wireLayer) isInAnothersWay(its current, cell nav.Cell) bool {
	for i, thing := range w.things {
		if i != its.opener && thing.Contains(cell.Center()) {
			return true
		}
	}
	return false
}

func (w *wireLayer) take(its current, last *wireStep) (cells []nav.Cell) {
	for step := last; step != nil; step = step.before {
		cells = append(cells, step.cell)
		w.taken[step.cell] = its
	}
	slices.Reverse(cells)
	return cells
}

// wireSteps is a heap, with the most promising step first.
type wireSteps []*wireStep

func (s wireSteps) Len() int           { return len(s) }
func (s wireSteps) Less(i, j int) bool { return s[i].guess < s[j].guess }
func (s wireSteps) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }
func (s *wireSteps) Push(step any)     { *s = append(*s, step.(*wireStep)) }
func (s *wireSteps) Pop() any {
	last := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return last
}
