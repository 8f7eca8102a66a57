package fsm

import "slices"

// questions are some facts, and the function that answers them.
type questions[T any] struct {
	needs Facts
	ask   func(agent T, needs Facts) Facts
}

// A probe answers one question by asking a sense.
type probe[T any] struct {
	fact  Facts
	holds func(T) bool
}

// questions joins the vocabulary's Given to the probes that are needed besides.
func (c *linker[T]) questions(needs Facts) questions[T] {
	given := c.vocabulary.Given
	if given == nil {
		given = func(T, Facts) Facts { return 0 }
	}
	probes := slices.DeleteFunc(slices.Clone(c.probes), func(p probe[T]) bool { return needs&p.fact == 0 })
	if len(probes) == 0 {
		return questions[T]{needs, given}
	}
	return questions[T]{needs, func(agent T, needs Facts) Facts {
		facts := given(agent, needs)
		for _, probe := range probes {
			if probe.holds(agent) {
				facts |= probe.fact
			}
		}
		return facts
	}}
}
