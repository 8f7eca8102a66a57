package brain

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// A removal names some parts of a brain.
type removal struct {
	rules                []int // by their numbers in the parent brain
	states, groups, vars []string
}

func (r removal) and(more removal) removal {
	return removal{
		slices.Concat(r.rules, more.rules), slices.Concat(r.states, more.states),
		slices.Concat(r.groups, more.groups), slices.Concat(r.vars, more.vars),
	}
}

func (r removal) count() int { return len(r.rules) + len(r.states) + len(r.groups) + len(r.vars) }

// lackedBy leaves out the names that a model has again.
func (r removal) lackedBy(m *model) removal {
	r.states = without(r.states, func(name string) bool { return m.state(name) != nil })
	r.groups = without(r.groups, func(name string) bool { return m.group(name) != nil })
	r.vars = without(r.vars, func(name string) bool { return m.variable(name) != nil })
	return r
}

var partKinds = []string{"rule", "state", "group", "var"}

// partOfKind returns the part of one kind that has a name, if there is one.
func (m *model) partOfKind(kind, name string) (part removal) {
	switch i := m.ruleOrNumber(name); {
	case kind == "rule" && i >= 0:
		part.rules = []int{m.rules[i].number}
	case kind == "state" && m.state(name) != nil:
		part.states = []string{m.state(name).Name}
	case kind == "group" && m.group(name) != nil:
		part.groups = []string{m.group(name).Name}
	case kind == "var" && m.variable(name) != nil:
		part.vars = []string{m.variable(name).Name}
	}
	return part
}

// kindsNamed returns the kinds of part that a name can mean. Letter case tells
// the rule "search" from the state "Search".
func (m *model) kindsNamed(name string) []string {
	kinds := without(partKinds, func(kind string) bool { return m.partOfKind(kind, name).count() == 0 })
	spellings := map[string][]string{"rule": m.ruleIDs(), "state": m.stateNames(), "group": m.groupNames(), "var": m.varNames()}
	if exact := without(kinds, func(kind string) bool { return !slices.Contains(spellings[kind], name) }); len(exact) > 0 {
		return exact
	}
	return kinds
}

func (m *model) readRemove(items []yamlread.Value) (all removal) {
	unknown := func(v yamlread.Value, what string) {
		v.Errorf("%s", problem.Unknown(what, v.Text(), slices.Concat(m.ruleIDs(), m.stateNames(), m.groupNames(), m.varNames())))
	}
	for _, item := range items {
		if len(m.states) == 0 {
			item.Errorf(`there is nothing to remove, since this brain has no "extends"`)
			continue
		}
		if item.IsMap() {
			for kind, names := range item.Fields(partKinds...) {
				for _, name := range names.List()[:min(len(names.List()), mostParts)] {
					part := m.partOfKind(kind, name.Text())
					if part.count() == 0 {
						unknown(name, kind)
					}
					all = all.and(part)
				}
			}
			continue
		}
		switch kinds := m.kindsNamed(item.Text()); len(kinds) {
		case 0:
			unknown(item, "rule or state")
		case 1:
			all = all.and(m.partOfKind(kinds[0], item.Text()))
		default:
			item.Errorf("%q could be a %s; say which, as in {%s: %[1]s}", item.Text(), strings.Join(kinds, " or a "), kinds[0])
		}
	}
	return all
}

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
