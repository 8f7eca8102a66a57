package fsm

import "slices"

// Arrow is one way from a state to another, as a graph shows it. Either end may
// be a parent, and To may be Previous.
type Arrow struct {
	From, To StateID
	Rule     *Transition
	Odds     float64 // that the rule leads here when its condition comes true
}

// Arrows returns the states that can be reached in a mode, and every way
// between them.
func (t *Table) Arrows(mode Mode) (states []StateID, arrows []Arrow) {
	states = t.reachable(mode)
	for i := range t.Rules {
		r := &t.Rules[i]
		for _, source := range r.Sources {
			if _, reached := slices.BinarySearch(states, source); reached {
				for _, target := range r.Outcomes(mode) {
					arrows = append(arrows, Arrow{source, target.State, r, target.Share})
				}
			}
		}
	}
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return int(a.From - b.From) })
	return states, arrows
}

// reachable can pass over history and Previous, which lead only to where he has been.
func (t *Table) reachable(mode Mode) (states []StateID) {
	innermost := []StateID{t.Start}
	for i := 0; i < len(innermost); i++ {
		states = append(states, t.Path(innermost[i])...)
		_, exits := t.rulesIn(innermost[i])
		for _, r := range exits {
			for _, target := range r.Outcomes(mode) {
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
