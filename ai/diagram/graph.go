// Package diagram draws state machines: as Mermaid, DOT or SVG text, or as a
// [Layout] of states, boxes and arrows for a program to paint.
//
// A layout is made in three steps. The states are arranged in a table of slots
// (arrange.go), the table's rows and columns are spaced (space.go), and the arrows
// are routed on a fine grid, together with their labels (route.go). Pinned states
// skip the first two steps.
package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Graph is the part of a machine that is to be drawn.
type Graph struct {
	Table  *fsm.Table
	Mode   fsm.Mode
	States []fsm.StateID // in the table's order

	reached   []fsm.StateID // those that can be reached in the mode
	dice      fsm.Mode      // the mode whose odds and targets are shown
	firstOnly bool          // of a rule's targets
}

// New returns the graph of all that can happen in a mode.
func New(t *fsm.Table, mode fsm.Mode) Graph {
	reached := t.Reachable(func(r *fsm.Transition) []fsm.Target { return r.Outcomes(mode) })
	return Graph{Table: t, Mode: mode, States: reached, reached: reached, dice: mode}
}

// Whole returns the graph of every state and rule, as an editor needs it. Its
// layout is the same in both modes, but for what is marked as Inactive.
func Whole(t *fsm.Table, mode fsm.Mode) Graph {
	g := New(t, mode)
	g.States, g.dice = make([]fsm.StateID, len(t.States)), fsm.Randomized
	for i := range g.States {
		g.States[i] = fsm.StateID(i)
	}
	return g
}

// mainLine returns the graph in which each rule takes its first target. That is
// much like the deterministic one, but does not change with the odds.
func (g Graph) mainLine() Graph {
	g.States = g.Table.Reachable(func(r *fsm.Transition) []fsm.Target { return r.Targets[:1] })
	g.firstOnly = true
	return g
}

// SameShape reports whether two graphs have the same states and arrows, whatever
// their odds. The pins of one then suit the other, which saves arranging it.
func (g Graph) SameShape(h Graph) bool {
	sameState := func(a, b fsm.State) bool { return a.Name == b.Name && a.Parent == b.Parent }
	sameTarget := func(a, b fsm.Target) bool { return a.State == b.State }
	sameWay := func(a, b way) bool {
		return slices.Equal(a.sources, b.sources) && slices.EqualFunc(a.targets, b.targets, sameTarget)
	}
	return slices.Equal(g.States, h.States) && slices.EqualFunc(g.Table.States, h.Table.States, sameState) &&
		slices.EqualFunc(g.ways(), h.ways(), sameWay)
}

// top stands for the machine itself, as the parent of its outermost states.
const top fsm.StateID = -2

func has(sorted []fsm.StateID, state fsm.StateID) bool {
	_, found := slices.BinarySearch(sorted, state)
	return found
}

// shown returns those of some states that are in the graph.
func (g Graph) shown(states []fsm.StateID) []fsm.StateID {
	return slices.DeleteFunc(slices.Clone(states), func(s fsm.StateID) bool { return !has(g.States, s) })
}

func (g Graph) parent(state fsm.StateID) fsm.StateID {
	path := g.Table.Path(state)
	if len(path) == 1 {
		return top
	}
	return path[len(path)-2]
}

func (g Graph) children(parent fsm.StateID) []fsm.StateID {
	if parent != top {
		return g.shown(g.Table.Children(parent))
	}
	return slices.DeleteFunc(slices.Clone(g.States), func(s fsm.StateID) bool { return g.parent(s) != top })
}

func (g Graph) isBox(state fsm.StateID) bool {
	return state != fsm.Previous && g.Table.Children(state) != nil
}

// A way is a transition, with the ends of it that are in the graph.
type way struct {
	rule    *fsm.Transition
	sources []fsm.StateID
	targets []fsm.Target // the shares include the rule's chance
}

func (g Graph) ways() (ways []way) {
	for i := range g.Table.Rules {
		r := &g.Table.Rules[i]
		w := way{r, g.shown(r.Sources), r.Outcomes(g.dice)}
		if g.firstOnly {
			w.targets = w.targets[:min(len(w.targets), 1)]
		}
		if len(w.sources) > 0 && len(w.targets) > 0 {
			ways = append(ways, w)
		}
	}
	return ways
}

// resumes reports whether a rule enters a target where he last left it.
func (g Graph) resumes(r *fsm.Transition, target fsm.StateID) bool {
	return r.History && g.isBox(target)
}

// canHappen reports whether a rule can lead from one state to another in the mode.
func (g Graph) canHappen(r *fsm.Transition, from, to fsm.StateID) bool {
	return has(g.reached, from) && slices.ContainsFunc(r.Outcomes(g.Mode), func(t fsm.Target) bool { return t.State == to })
}
