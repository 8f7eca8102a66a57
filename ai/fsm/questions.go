package fsm

// questions are some facts, and what answers them.
type questions[T any] struct {
	needs      Facts
	given      func(agent T, needs Facts) Facts
	probes     []probe[T]  // for the senses that are not given
	thresholds []threshold // for the variables
}

// A probe answers one question by asking a sense.
type probe[T any] struct {
	fact  Facts
	holds func(T) bool
}

func (q *questions[T]) ask(agent T, mind *Mind) Facts {
	var facts Facts
	if q.given != nil {
		facts = q.given(agent, q.needs)
	}
	for _, probe := range q.probes {
		if probe.holds(agent) {
			facts |= probe.fact
		}
	}
	return q.compare(mind, facts)
}

// compare brings the facts about variables up to date.
func (q *questions[T]) compare(mind *Mind, facts Facts) Facts {
	for _, t := range q.thresholds {
		facts &^= t.fact
		if accepts(t.compare, mind.vars[t.index], t.figure) {
			facts |= t.fact
		}
	}
	return facts
}
