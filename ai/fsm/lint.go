package fsm

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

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
		if !c.possible(r.Terms) {
			c.problems.Add(r.places.Of("when", "").Warnf("rule %s never fires: its condition, %s, is contradictory", r.Label, r.Condition()))
		} else if shadows := c.shadows(live, r); shadows != nil {
			c.problems.Add(r.places.Of("", "").Warnf("rule %s never fires: it is shadowed by rule %s, which comes first and applies whenever it does", r.Label, strings.Join(shadows, " or ")))
		} else {
			live = append(live, r)
		}
	}
	for i, r := range live {
		for _, back := range live[:i+1] {
			c.lintFlip(live, back, r)
		}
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
			if open = slices.DeleteFunc(open, func(s StateID) bool { return slices.Contains(e.From, s) }); len(open) < before {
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

func (c *compiler[T]) lintFlip(live []*Transition, a, b *Transition) {
	both := slices.Concat(a.Terms, b.Terms)
	passing := func(t Term) bool { return !t.negated && (c.senses[t.sense].Momentary || c.senses[t.sense].Spent) }
	if a.latest > 1 || b.latest > 1 || slices.ContainsFunc(both, passing) {
		return
	}
	free := func(r *Transition, in StateID) bool {
		return slices.Contains(r.From, in) && c.possible(both) && !slices.ContainsFunc(live, func(e *Transition) bool {
			return e.Index < r.Index && slices.Contains(e.From, in) && c.preempts(e, both, 0)
		})
	}
	for _, there := range a.Targets {
		for _, back := range b.Targets {
			if (a == b) != (there.State == back.State) || !free(a, back.State) || !free(b, there.State) {
				continue
			}
			at, from, to := b.places.Of("", ""), c.States[back.State].Name, c.States[there.State].Name
			if a == b {
				c.problems.Add(at.Warnf("rule %s would enter %q afresh every tick; take that state out of its \"from\", or add an \"after\"", a.Label, to))
			} else {
				c.problems.Add(at.Warnf("rules %s and %s would flip back and forth between %q and %q every tick; make their conditions exclude each other, or add an \"after\"", a.Label, b.Label, from, to))
			}
			return
		}
	}
}

// possible reports whether all these terms can hold at once.
func (c *compiler[T]) possible(terms []Term) bool {
	for _, a := range terms {
		sense := c.senses[a.sense]
		if sense.Count != nil && !someReadingFits(terms, a.sense, sense.Whole) {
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
