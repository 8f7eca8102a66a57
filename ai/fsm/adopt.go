package fsm

import (
	"slices"
	"strings"
)

// Adopt moves a mind over from another table. It keeps its state if that still
// exists, and otherwise starts afresh. Its variables, history and timers are
// kept wherever the names are the same. Its rolls are not: a rule that has missed may
// try again at once, and a wait with a range is rolled anew.
//
// It reports whether he carries on with the same actions. If not, call [Machine.Enter].
// So it is for a mind that has entered its state, which that of a new [Instance] has not.
func (t *Table) Adopt(m *Mind, from *Table, dice Dice) (carriesOn bool) {
	old := *m
	*m = t.blank
	m.Key, m.entries = old.Key, old.entries
	t.adoptVars(m, from, &old)
	t.adoptHistory(m, from, &old)
	state, kept := t.twin(from, old.State)
	if !kept {
		t.enter(m, t.Start, 0, dice)
		return false
	}
	t.enter(m, state, 0, dice)
	t.adoptAges(m, from, &old)
	t.adoptTimers(m, from, &old)
	return slices.Equal(from.callsIn(old.State), t.callsIn(state))
}

// twin returns the innermost state that stands for one of another table.
func (t *Table) twin(from *Table, state StateID) (StateID, bool) {
	id, found := t.Lookup(from.States[state].Name)
	return t.StartOf(id), found
}

func (t *Table) adoptVars(m *Mind, from *Table, old *Mind) {
	for i, v := range t.variables {
		if was, found := from.LookupVar(t.Vars[i].Name); found {
			m.vars[i] = v.limit(old.vars[was])
		}
	}
	t.compare(m)
}

func (t *Table) adoptHistory(m *Mind, from *Table, old *Mind) {
	if previous, found := t.twin(from, old.previous); found {
		m.previous = previous
	}
	for id, was := range from.nodes {
		if was.history == 0 {
			continue
		}
		parent, hasParent := t.Lookup(from.States[id].Name)
		last, hasLast := t.twin(from, StateID(old.history[was.history-1]))
		if place := t.nodes[parent].history; hasParent && hasLast && place != 0 && t.Contains(parent, last) {
			m.history[place-1] = uint8(last)
		}
	}
}

// adoptAges goes outward, since a parent is at least as old as its child.
func (t *Table) adoptAges(m *Mind, from *Table, old *Mind) {
	path, age := t.Path(m.State), int32(0)
	for depth, id := range slices.Backward(path) {
		sameName := func(was StateID) bool { return strings.EqualFold(from.States[was].Name, t.States[id].Name) }
		if was := slices.IndexFunc(from.Path(old.State), sameName); was >= 0 {
			age = max(age, old.AgeAt(was))
		}
		if id == m.State {
			m.Age = age
		}
		m.stays[depth].began = m.Age - age
	}
}

func (t *Table) adoptTimers(m *Mind, from *Table, old *Mind) {
	sameTerm := func(a, b Term) bool { return a.Text == b.Text }
	for _, r := range t.counting {
		for _, was := range from.counting {
			if r.covers[m.State] && was.covers[old.State] && r.standsFor(was) && slices.EqualFunc(r.Terms, was.Terms, sameTerm) {
				m.setTimer(r, old.timer(was))
				if old.reacting&was.reactionBit != 0 {
					m.reacting |= r.reactionBit
				}
			}
		}
	}
}

// standsFor also knows a reaction by its effects, since one with no id is labelled by a number, which may change.
func (r *Transition) standsFor(was *Transition) bool {
	return r.Label == was.Label || r.IsReaction() && was.IsReaction() && slices.Equal(r.Effects(), was.Effects())
}
