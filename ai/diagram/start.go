package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// starts returns the states that get a start marker: each box's first state, and
// the state in which the machine begins. Either may lie deeper than a child.
func (g Graph) starts() (starts []start) {
	for _, parent := range append([]fsm.StateID{top}, g.States...) {
		if parent != top && !g.isBox(parent) {
			continue
		}
		first, depth := g.Table.Start, 0
		if parent != top {
			first, depth = g.Table.StartOf(parent), len(g.Table.Path(parent))
		}
		below := g.Table.Path(first)[depth:]
		state := below[slices.IndexFunc(below, func(s fsm.StateID) bool { return g.Table.StartOf(s) == first })]
		if has(g.States, state) {
			starts = append(starts, start{parent, state})
		}
	}
	return starts
}

// A start says which state is entered first within a parent.
type start struct{ parent, state fsm.StateID }

// startLines point at the top left corners of states, where no arrow ends.
func (s *scene) startLines() (lines []Start) {
	for _, start := range s.starts() {
		it := s.itemOf[start.state]
		if start.parent != top && !s.itemOf[start.parent].open() {
			continue
		}
		inset := 0.29 * s.node(it).Radius // where the diagonal meets the round corner
		tip := geom.V(it.rect.X+inset, it.rect.Y+inset)
		dot := tip.Sub(geom.V(1.6, 1.6).Scale(s.head))
		lines = append(lines, Start{s.line([]geom.Vec{dot, tip}), it.state, start.parent == top})
	}
	return lines
}
