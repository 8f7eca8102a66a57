package fsm

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Comparing rules is cubic at worst. This many steps take under a second.
const maxEffort = 100_000_000

// lint warns of machines that run, but cannot be what their author meant.
func (c *compiler[T]) lint() {
	if !c.lostArrows {
		reached, _ := c.Arrows(Randomized)
		for id, state := range c.States {
			if !slices.Contains(reached, StateID(id)) {
				c.problems.Add(state.Places.Of("", "").Warnf("the state %q is unreachable: no chain of rules leads to it from %q", state.Name, c.States[c.Start].Name))
			}
		}
	}
	var live []*Transition
	for _, r := range c.sound {
		if c.effort > maxEffort {
			c.problems.Add(r.places.Of("", "").Warnf("the rules are too intricate to compare; from here on, shadows and flips are not looked for"))
			return
		}
		if !c.possible(r.Terms) {
			c.problems.Add(r.places.Of("when", "").Warnf("rule %s never fires: its condition, %s, is contradictory", r.Label, r.Condition()))
		} else if shadows := c.shadows(live, r); shadows != nil {
			c.problems.Add(r.places.Of("", "").Warnf("rule %s never fires: it is shadowed by rule %s, which comes first and applies whenever it does", r.Label, strings.Join(shadows, " or ")))
		} else {
			live = append(live, r)
			for _, back := range live {
				if c.effort > maxEffort || c.flips(live, back, r) {
					break
				}
			}
		}
	}
}

// lintAction warns of an action that cannot do its job in a state. users holds
// the state's earlier actions, by what they use.
func (c *compiler[T]) lintAction(action Action[T], users map[string]string, at problem.Place) {
	if action.Distracts && action.Enter == nil && action.Tick == nil {
		c.problems.Add(at.Warnf("the action %q does nothing in a state; make it the \"on_miss\" of a rule with a \"chance\"", action.Name))
	}
	for _, part := range action.Uses {
		if rival, taken := users[part]; taken {
			c.problems.Add(at.Warnf("the actions %q and %q would fight over the %s; keep one, or give each a state", rival, action.Name, part))
			return
		}
		users[part] = action.Name
	}
}

// Condition returns when the rule fires, as a brain file would say it.
func (r *Transition) Condition() string {
	parts := names(r.Terms, func(t Term) string { return t.Text })
	if r.After.Max > r.After.Min {
		parts = append(parts, "after "+Seconds(r.earliest)+".."+Seconds(r.latest))
	} else if r.After.Min > 0 {
		parts = append(parts, "after "+Seconds(r.earliest))
	}
	if len(parts) == 0 {
		return "always"
	}
	return strings.Join(parts, " and ")
}

// shadows returns the earlier rules that between them take every chance that r
// has to fire, or nil if it has one left.
func (c *compiler[T]) shadows(earlier []*Transition, r *Transition) (labels []string) {
	open := slices.Clone(r.From)
	for _, e := range earlier {
		if before := len(open); c.preempts(e, r.Terms, r.earliest) {
			open = slices.DeleteFunc(open, func(s StateID) bool { return slices.Contains(e.From, s) })
			if len(open) < before {
				labels = append(labels, e.Label)
			}
		}
	}
	if len(open) > 0 {
		return nil
	}
	return labels
}

// preempts reports whether r is sure to fire when these terms hold, age ticks
// into one of its states.
func (c *compiler[T]) preempts(r *Transition, terms []Term, age int32) bool {
	if r.latest > max(age, 1) || r.Chance != nil && r.Chance.Odds < 1 {
		return false
	}
	return !slices.ContainsFunc(r.Terms, func(t Term) bool {
		t.negated = !t.negated
		return c.possible(append(slices.Clip(terms), t))
	})
}

// flips warns, and reports true, if a and b would undo each other every tick.
func (c *compiler[T]) flips(live []*Transition, a, b *Transition) bool {
	if a.latest > 1 || b.latest > 1 {
		return false
	}
	both := slices.Concat(a.Terms, b.Terms)
	passing := func(t Term) bool { return !t.negated && (c.senses[t.sense].Momentary || c.senses[t.sense].Spent) }
	if slices.ContainsFunc(both, passing) || !c.possible(both) {
		return false
	}
	// free returns the states that other leads to, and that r is free to leave.
	free := func(r, other *Transition) (states []StateID) {
		c.effort += len(other.Targets) * len(r.From)
		for _, target := range other.Targets {
			if slices.Contains(r.From, target.State) {
				states = append(states, target.State)
			}
		}
		for _, e := range live {
			if len(states) > 0 && e.Index < r.Index && c.preempts(e, both, 0) {
				c.effort += len(states) * len(e.From)
				states = slices.DeleteFunc(states, func(s StateID) bool { return slices.Contains(e.From, s) })
			}
		}
		return states
	}
	backs := free(a, b)
	for _, there := range free(b, a) {
		i := slices.IndexFunc(backs, func(back StateID) bool { return (a == b) == (there == back) })
		if i < 0 {
			continue
		}
		at, from, to := b.places.Of("", ""), c.States[backs[i]].Name, c.States[there].Name
		if a == b {
			c.problems.Add(at.Warnf("rule %s would enter %q afresh every tick; take that state out of its \"from\", or add an \"after\"", a.Label, to))
		} else {
			c.problems.Add(at.Warnf("rules %s and %s would flip back and forth between %q and %q every tick; make their conditions exclude each other, or add an \"after\"", a.Label, b.Label, from, to))
		}
		return true
	}
	return false
}

// possible reports whether all these terms can hold at once.
func (c *compiler[T]) possible(terms []Term) bool {
	c.effort += 1 + len(terms)*len(terms)
	for i, a := range terms {
		sense := &c.senses[a.sense]
		first := slices.IndexFunc(terms, func(t Term) bool { return t.sense == a.sense }) == i
		if first && sense.Count != nil && !someReadingFits(terms, a.sense, sense.Whole) {
			return false
		}
		for _, b := range terms {
			opposed := a.bit == b.bit && a.negated != b.negated
			if opposed || !a.negated && !b.negated && problem.Find(c.senses[b.sense].Name, sense.Excludes) >= 0 {
				return false
			}
		}
	}
	return true
}

// someReadingFits tries the readings on and beside each figure, since only
// there can a comparison change its answer.
func someReadingFits(terms []Term, sense int, whole bool) bool {
	fits := func(reading float64) bool {
		return (!whole || reading >= 0) && !slices.ContainsFunc(terms, func(t Term) bool {
			return t.sense == sense && t.accepts(reading) == t.negated
		})
	}
	return fits(0) || slices.ContainsFunc(terms, func(t Term) bool {
		if floor := math.Floor(t.figure); whole {
			return fits(floor-1) || fits(floor) || fits(floor+1)
		}
		return fits(math.Nextafter(t.figure, math.Inf(-1))) || fits(t.figure) || fits(math.Nextafter(t.figure, math.Inf(1)))
	})
}
