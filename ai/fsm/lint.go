package fsm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Comparing rules is cubic at worst. This many steps take under a second.
const maxEffort = 100_000_000

// lint warns of machines that run, but cannot be what their author meant.
func (c *compiler) lint() {
	if !c.lostArrows {
		c.lintUnreachable()
	}
	if len(c.sound) == len(c.Rules) {
		c.lintVars()
	}
	var live []*Transition
	for _, r := range c.sound {
		if c.effort > maxEffort {
			c.problems.Add(r.Places.Of("", "").Warnf("the rules are too intricate to compare; from here on, shadows and flips are not looked for"))
			return
		}
		switch {
		case c.lintThresholds(r):
		case r.hold > 1 && slices.ContainsFunc(r.Terms, func(t Term) bool { return t.Sense == SignalName && !t.Negated }):
			c.problems.Add(r.Places.Of("for", "").Warnf("rule %s waits for a signal to last, but a signal holds for one tick; to wait after it, lead to a state with an \"after\"", r.Label))
		case !c.possible(r.Terms):
			c.problems.Add(r.Places.Of("when", "").Warnf("rule %s never fires: its condition, %s, is contradictory", r.Label, r.Condition()))
		case !r.IsReaction() && !c.lintShadows(live, r):
			live = append(live, r)
			for _, back := range live {
				if c.effort > maxEffort || c.flips(live, back, r) {
					break
				}
			}
		}
	}
}

func (c *compiler) lintUnreachable() {
	reached := c.Reachable(func(r *Transition) []Target { return r.Targets })
	for id, state := range c.States {
		outward := c.nodes[id].outward
		parentReached := len(outward) == 1 || slices.Contains(reached, outward[1]) // or else its warning is enough
		if parentReached && !slices.Contains(reached, StateID(id)) {
			c.problems.Add(state.Places.Of("", "").Warnf("the state %q is unreachable: there is no way to it from %q; add a rule (an arrow) that leads to it", state.Name, c.States[c.Start].Name))
		}
	}
}

// lintAction warns of an action that cannot do its job in a state. users holds
// the state's earlier actions, by what they use.
func (c *linker[T]) lintAction(action Action[T], users map[string]string, at problem.Place) {
	if action.onlyDistracts() {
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

// lintShadows warns, and reports true, if some earlier rules between them take
// every chance that r has to fire.
func (c *compiler) lintShadows(earlier []*Transition, r *Transition) bool {
	var labels []string
	open := slices.Clone(r.From)
	for _, e := range earlier {
		if !slices.ContainsFunc(open, func(s StateID) bool { return e.covers[s] }) {
			continue
		}
		// A timer starts again when he leaves its rule's states, or enters them afresh.
		outlasts := e.hold <= r.hold && !slices.ContainsFunc(r.From, func(s StateID) bool { return !e.covers[s] || e.depths[s] > r.depths[s] })
		if e.hold > 1 && !outlasts || !c.preempts(e, r.Terms, r.earliest) {
			continue
		}
		// Time in a state says nothing of the time in one of its children.
		before := len(open)
		open = slices.DeleteFunc(open, func(s StateID) bool { return e.covers[s] && (e.latest <= 1 || e.depths[s] <= r.depths[s]) })
		if len(open) < before {
			labels = append(labels, e.Label+c.inherited(e, r))
		}
	}
	if len(open) > 0 || labels == nil {
		return false
	}
	c.problems.Add(r.Places.Of("", "").Warnf("rule %s never fires: it is shadowed by rule %s, which comes first and is always true at the same time; move it earlier, or delete it", r.Label, strings.Join(labels, " or ")))
	return true
}

// inherited names the parent through which one rule applies in another's states, if there is one.
func (c *compiler) inherited(outer, inner *Transition) string {
	for _, s := range inner.From {
		if outer.covers[s] && outer.depths[s] < inner.depths[s] {
			return fmt.Sprintf(" of the parent state %q (the box around it)", c.NameOf(c.Path(s)[outer.depths[s]]))
		}
	}
	return ""
}

// preempts reports whether r is sure to fire when these terms hold, age ticks into
// one of its states. It leaves the matter of how long they have held to the caller.
func (c *compiler) preempts(r *Transition, terms []Term, age int32) bool {
	if r.latest > max(age, 1) || r.Chance != nil && r.Chance.Odds < 1 {
		return false
	}
	return !slices.ContainsFunc(r.Terms, func(t Term) bool {
		t.Negated = !t.Negated
		return c.possible(append(slices.Clip(terms), t))
	})
}

// flips warns, and reports true, if a and b would undo each other every tick.
func (c *compiler) flips(live []*Transition, a, b *Transition) bool {
	settles := func(r *Transition) bool { return r.latest > 1 || r.hold > 1 || r.changes != nil || r.History }
	if settles(a) || settles(b) || c.handsOver(a, b) == nil || c.handsOver(b, a) == nil {
		return false
	}
	both := slices.Concat(a.Terms, b.Terms)
	if slices.ContainsFunc(both, func(t Term) bool { return c.mayPass(t, both) }) || !c.possible(both) {
		return false
	}
	// free returns the states that other leads to, and that r is free to leave.
	free := func(r, other *Transition) []StateID {
		states := c.handsOver(other, r)
		for _, e := range live {
			if len(states) > 0 && e.Index < r.Index && e.hold <= 1 && c.preempts(e, both, 0) {
				c.effort += len(states)
				states = slices.DeleteFunc(states, func(s StateID) bool { return e.covers[s] })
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
		at, from, to := b.Places.Of("", ""), c.States[backs[i]].Name, c.States[there].Name
		if a == b {
			c.problems.Add(at.Warnf("rule %s would enter %q afresh, again and again: it leads from that state back to itself; change where it starts or ends, or add an \"after\"", a.Label, to))
		} else {
			c.problems.Add(at.Warnf("rules %s and %s would flip back and forth between %q and %q without end: both can be true at the same time; change a condition, or add an \"after\"", a.Label, b.Label, from, to))
		}
		return true
	}
	return false
}

// handsOver returns the innermost states that one rule leads to, and in which the next applies.
func (c *compiler) handsOver(first, next *Transition) (states []StateID) {
	c.effort += len(first.Targets)
	for _, target := range first.Targets {
		if target.State != Previous && next.covers[c.StartOf(target.State)] {
			states = append(states, c.StartOf(target.State))
		}
	}
	return states
}

// mayPass reports whether a term is unlikely to go on holding with these others.
func (c *compiler) mayPass(t Term, others []Term) bool {
	sense := &c.senses[t.sense]
	if sense.variable != nil {
		setsIt := func(a Amount) bool { return a.Var == t.Sense }
		return sense.setByCode || slices.ContainsFunc(c.counting, func(r *Transition) bool { return r.IsReaction() && slices.ContainsFunc(r.Set, setsIt) })
	}
	elsewhere := func(o Term) bool { return o.sense == t.sense && o.Arg != t.Arg && !o.Negated } // such as two areas
	return !t.Negated && (sense.passes || slices.ContainsFunc(others, elsewhere))
}
