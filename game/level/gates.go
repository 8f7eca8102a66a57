package level

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
)

// Gates is a set of a level's gates, a bit for each.
type Gates uint64

// Has reports whether the gate at an index is in the set.
func (g Gates) Has(gate int) bool { return g>>gate&1 != 0 }

// Gate is all the gate objects of one name. Shut, it is wall; open, floor.
type Gate struct {
	Name  string
	Cells []nav.Cell
}

// Middle returns a point in the gate.
func (g Gate) Middle() geom.Vec {
	if len(g.Cells) == 0 {
		return geom.Vec{}
	}
	return g.Cells[len(g.Cells)/2].Center()
}

// GateNames returns the names of the gates, in order.
func (l *Level) GateNames() (names []string) {
	for _, gate := range l.Gates {
		names = append(names, gate.Name)
	}
	return names
}

// Grid returns the ground with some of the gates open.
func (l *Level) Grid(open Gates) *nav.Grid {
	if l.GatedGround == nil {
		return l.Ground
	}
	return l.GatedGround.Lay(new(nav.Grid), uint64(open))
}

// LayGates makes GatedGround from Ground and Gates, as Load does.
func (l *Level) LayGates() {
	var cells [][]nav.Cell
	for _, gate := range l.Gates {
		cells = append(cells, gate.Cells)
	}
	if cells != nil {
		l.GatedGround = nav.NewGates(l.Ground, cells)
	}
}

func (r *reader) readGate(region Region) {
	cells := slices.Collect(region.cells(r.Ground, 0))
	if len(cells) == 0 { // a point, or too thin to cover the middle of a tile
		cells = slices.Collect(region.cells(r.Ground, 0.5))
	}
	if len(cells) == 0 && onGrid(r.Ground, region.Center()) {
		cells = append(cells, nav.CellAt(region.Center()))
	}
	name := cmp.Or(region.Name, "gate")
	switch i := problem.Find(name, r.GateNames()); {
	case i >= 0:
		r.Gates[i].Cells = append(r.Gates[i].Cells, cells...)
	case len(r.Gates) == MaxGates:
		r.problems.Add(region.At.Errorf("too many gates: the limit is %d names, though any number may share one", MaxGates))
	default:
		r.Gates = append(r.Gates, Gate{name, cells})
	}
}
