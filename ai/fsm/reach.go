package fsm

import "slices"

// Reachable returns the states that he can get to, in order, if each rule leads where targets
// says. It can pass over history and Previous, which lead only to where he has been.
func (t *Table) Reachable(targets func(*Transition) []Target) (states []StateID) {
	innermost := []StateID{t.Start}
	for i := 0; i < len(innermost); i++ {
		states = append(states, t.Path(innermost[i])...)
		_, exits := t.rulesIn(innermost[i])
		for _, r := range exits {
			for _, target := range targets(r) {
				if target.State != Previous && !slices.Contains(innermost, t.StartOf(target.State)) {
					innermost = append(innermost, t.StartOf(target.State))
				}
			}
		}
	}
	slices.Sort(states)
	return slices.Compact(states)
}

// Outcomes returns where the rule can lead in a mode, with the odds of each when
// its condition comes true.
func (r *Transition) Outcomes(mode Mode) []Target {
	switch {
	case r.IsReaction() || mode == Deterministic && r.Chance != nil && !r.comesOff(NoRoll):
		return nil
	case mode == Deterministic:
		return []Target{{r.pick(NoRoll), 1}}
	case r.Chance == nil:
		return r.Targets
	}
	targets := slices.Clone(r.Targets)
	for i := range targets {
		targets[i].Share *= r.Chance.Odds
	}
	return targets
}
