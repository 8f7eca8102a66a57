package fsm

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Where a rule applies, and where it leads.

func (c *compiler) setTargets(r *Transition, outcomes []Outcome) {
	total := 0.0
	for _, outcome := range outcomes {
		at := r.Places.Of("to", outcome.State)
		if !(outcome.Weight >= 0 && outcome.Weight <= math.MaxInt32) {
			c.problems.Add(at.Errorf("the weight of %q is %v; weights run from 0 to %d", outcome.State, outcome.Weight, math.MaxInt32))
		}
		total += math.Abs(outcome.Weight)
		if state, ok := c.target(outcome.State, at); ok {
			r.Targets = append(r.Targets, Target{state, outcome.Weight})
		}
	}
	if total == 0 {
		c.problems.Add(r.Places.Of("to", "").Errorf("the weights of rule %s are all 0; raise at least one", r.Label))
	}
	for i := range r.Targets {
		r.Targets[i].Share /= cmp.Or(total, 1)
	}
}

func (c *compiler) target(name string, at problem.Place) (StateID, bool) {
	if state, found := c.Lookup(name); found {
		return state, true
	}
	switch closest, _ := problem.Closest(name, append(slices.Clip(c.stateNames), PreviousName)); {
	case closest != PreviousName:
		return c.state(name, at)
	case strings.EqualFold(name, PreviousName):
		return Previous, true
	}
	c.problems.Add(at.Errorf("%s", problem.Unknown("state", name, []string{PreviousName})))
	c.lostArrows = true
	return 0, false
}

func (c *compiler) setHistory(r *Transition) {
	at := r.Places.Of("history", "")
	for _, target := range r.Targets {
		if target.State == Previous || c.nodes[target.State].children == nil {
			continue
		}
		r.History = true
		switch node := &c.nodes[target.State]; {
		case node.history != 0:
		case c.histories == MaxHistories:
			c.problems.Add(at.Errorf("too many states are entered with history: the limit is %d", MaxHistories))
		default:
			c.blank.history[c.histories] = uint8(node.start)
			c.histories++
			node.history = c.histories
		}
	}
	if !r.History && !c.lostArrows {
		c.problems.Add(at.Warnf("\"history\" changes nothing here, since %q has no states inside it", c.NameOf(r.Targets[0].State)))
	}
}

// setFrom finds the states in which a rule applies. Where it names a state and
// also that state's parent, the inner one counts.
func (c *compiler) setFrom(r *Transition, from []string) {
	if len(from) == 0 {
		c.problems.Add(r.Places.Of("from", "").Errorf("rule %s starts nowhere; give it a \"from\" or, to change an inherited rule, that rule's id", r.Label))
		c.lostArrows = true
	}
	named := slices.DeleteFunc(slices.Clone(from), func(name string) bool { return strings.EqualFold(name, Any) })
	r.FromAny = len(named) < len(from)
	var marked [2 * MaxStates]bool
	c.expand(c.lookUp(named, r.Places, "from"), &marked)
	r.depths, r.covers = make([]uint8, len(c.States)), make([]bool, len(c.States))
	for id, node := range c.nodes {
		r.depths[id] = uint8(len(node.path) - 1)
		r.covers[id] = r.FromAny && !c.leadsInto(r, StateID(id))
		for depth, outer := range node.path {
			if marked[outer] {
				r.depths[id], r.covers[id] = uint8(depth), true
			}
		}
		r.covers[id] = r.covers[id] && node.children == nil
		if r.covers[id] {
			r.From = append(r.From, StateID(id))
		}
	}
	for id, node := range c.nodes {
		largest := r.FromAny && c.coversAll(r, StateID(id)) && (len(node.path) == 1 || !c.coversAll(r, node.outward[1]))
		if marked[id] || largest {
			r.Sources = append(r.Sources, StateID(id))
		}
	}
}

// leadsInto reports whether a state is one of the rule's targets, or inside one.
func (c *compiler) leadsInto(r *Transition, state StateID) bool {
	return slices.ContainsFunc(r.Targets, func(t Target) bool { return c.Contains(t.State, state) })
}

func (c *compiler) coversAll(r *Transition, state StateID) bool {
	children := c.Children(state)
	if children == nil {
		return r.covers[state]
	}
	return !slices.ContainsFunc(children, func(child StateID) bool { return !c.coversAll(r, child) })
}
