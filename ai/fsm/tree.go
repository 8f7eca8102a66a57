package fsm

import "slices"

// A node is a state's place in the tree of states.
type node struct {
	path     []StateID // from the top down to the state itself
	outward  []StateID // the same, backwards
	children []StateID
	doing    []string // its own actions, in words
	start    StateID  // the innermost state that entering it leads to
	history  uint8    // its place in a mind's history, from 1, if a rule asks for that

	histories []uint8 // those places, from 0, of the states that it is inside
	shared    []uint8 // by state: how many states strictly contain both that one and this
}

// Path returns the states that a state is inside, outermost first, and then the
// state itself. Like every slice from a table, it must not be changed.
func (t *Table) Path(state StateID) []StateID { return t.nodes[state].path }

// Children returns the states directly inside a state.
func (t *Table) Children(state StateID) []StateID { return t.nodes[state].children }

// StartOf returns the innermost state that entering a state leads to.
func (t *Table) StartOf(state StateID) StateID { return t.nodes[state].start }

// Contains reports whether inner is outer, or is inside it.
func (t *Table) Contains(outer, inner StateID) bool {
	return slices.Contains(t.nodes[inner].path, outer)
}

// Left returns the states that a decision leaves, innermost first.
func (t *Table) Left(d Decision) []StateID {
	outward := t.nodes[d.From].outward
	return outward[:len(outward)-int(d.shared)]
}

// Entered returns the states that a decision enters, outermost first.
func (t *Table) Entered(d Decision) []StateID { return t.nodes[d.To].path[d.shared:] }

// callsIn returns the actions that run in a state: its parents', and then its own.
func (t *Table) callsIn(state StateID) (calls []Call) {
	for _, id := range t.Path(state) {
		calls = append(calls, t.States[id].Do...)
	}
	return calls
}

// aim works out where a transition ends, and how many states it stays inside: those
// that strictly contain both the state that the rule names and its target.
func (t *Table) aim(d *Decision, m *Mind) {
	target := d.Target
	if target == Previous {
		target = m.previous
	}
	to := &t.nodes[target]
	d.To = to.start
	if d.Rule.History && to.history != 0 {
		d.To = StateID(m.history[to.history-1])
	}
	// A state that strictly contains the innermost one contains the named one too, if it is higher.
	d.shared = min(to.shared[d.From], d.Rule.depths[d.From])
}

// linkNodes works out once what every transition needs to know of the tree.
func (t *Table) linkNodes() {
	for id := range t.nodes {
		node := &t.nodes[id]
		node.shared = make([]uint8, len(t.nodes))
		for _, outer := range node.outward[1:] {
			if place := t.nodes[outer].history; place != 0 {
				node.histories = append(node.histories, place-1)
			}
			for other := range t.nodes {
				if StateID(other) != outer && t.Contains(outer, StateID(other)) {
					node.shared[other]++
				}
			}
		}
	}
}
