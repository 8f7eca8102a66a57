package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
)

// remove drops some parts, and returns them together with the states that were inside them.
func (m *model) remove(parts removal) removal {
	var states []string
	for _, name := range parts.states {
		if !among(name, states) {
			states = append(states, m.family(name)...)
		}
	}
	parts.states = states
	m.rules = without(m.rules, func(r rule) bool { return slices.Contains(parts.rules, r.number) })
	m.states = without(m.states, func(s state) bool { return among(s.Name, parts.states) })
	m.groups = without(m.groups, func(g group) bool { return among(g.Name, parts.groups) })
	m.vars = without(m.vars, func(v variable) bool { return among(v.Name, parts.vars) })
	return parts
}

// forget takes removed names out of all that mentions them.
func (m *model) forget(gone removal) {
	if gone.count() == len(gone.rules) {
		return
	}
	isState := func(name string) bool { return among(name, gone.states) }
	isSource := func(name string) bool { return isState(name) || among(name, gone.groups) }
	isVar := func(a fsm.Amount) bool { return among(a.Var, gone.vars) }
	if isState(m.start) {
		m.start = ""
	}
	for i := range m.groups {
		m.groups[i].Members = without(m.groups[i].Members, isSource)
	}
	for i, old := range m.rules {
		r := &m.rules[i]
		r.From, r.To = without(r.From, isSource), without(r.To, func(o fsm.Outcome) bool { return isState(o.State) })
		if len(r.To) < len(old.To) {
			r.To = possible(r.To)
		}
		r.Set, r.Add, r.Rate = without(r.Set, isVar), without(r.Add, isVar), without(r.Rate, isVar)
		lose := func(key string, isLost bool) {
			if isLost {
				r.lost = append(slices.Clip(r.lost), key)
			}
		}
		lose("from", len(r.From) == 0 && len(old.From) > 0)
		lose("to", len(r.To) == 0 && len(old.To) > 0)
		lose("when", r.asksAbout(gone.vars...))
		lose("set", r.isIdle() && len(old.Set) > 0)
		lose("add", r.isIdle() && len(old.Add) > 0)
		lose("rate", r.isIdle() && len(old.Rate) > 0)
	}
}

// possible gives outcomes equal weights if all of theirs are 0, which a rule may not have.
func possible(outcomes []fsm.Outcome) []fsm.Outcome {
	if slices.ContainsFunc(outcomes, func(o fsm.Outcome) bool { return o.Weight != 0 }) {
		return outcomes
	}
	return mapped(outcomes, func(o fsm.Outcome) fsm.Outcome { return fsm.Outcome{State: o.State, Weight: 1} })
}

// isIdle reports whether the rule leads nowhere and has no effect.
func (r *rule) isIdle() bool {
	return len(r.To)+len(r.Set)+len(r.Add)+len(r.Rate)+len(r.Send)+len(r.Say) == 0
}

func (r *rule) isLost() bool {
	return slices.ContainsFunc(r.lost, func(key string) bool { return r.isIdle() || among(key, []string{"from", "to", "when"}) })
}

// dropLostRules runs after the file's own rules, which may have led an inherited rule elsewhere.
func (m *model) dropLostRules() {
	m.rules = without(m.rules, func(r rule) bool { return r.isLost() })
	for i := range m.rules {
		m.rules[i].lost = nil
	}
}
