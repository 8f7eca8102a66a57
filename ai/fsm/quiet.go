package fsm

import "slices"

// quiet is one reason why each rule out of a state does not apply, folded into
// a single test: the watched facts are as usual, and the time is not up.
type quiet struct {
	watched, usual Facts
	until          int32 // the age from which that is no longer enough
}

func (q *quiet) add(r *Transition) {
	// The last term is taken, since authors put the telling one there.
	for _, term := range slices.Backward(r.Terms) {
		if usual := term.bit &^ r.wants; q.watched&term.bit == 0 || q.usual&term.bit == usual {
			q.watched, q.usual = q.watched|term.bit, q.usual|usual
			return
		}
	}
	q.until = min(q.until, r.earliest-1)
}

// Idle is a short cut that the compiler inlines. If it is plain that no rule
// applies, as in most ticks, it does all that Step would and reports true.
// Otherwise it does nothing, and the caller must Step.
func (t *Table) Idle(m *Mind, facts Facts) bool {
	q := &t.quiet[m.State]
	if facts&q.watched^q.usual|m.kept|Facts(m.asleep) != 0 || m.Age >= q.until {
		return false
	}
	m.Age++
	return true
}
