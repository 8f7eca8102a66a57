package brain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// A model is all that a brain means, with where each part of it came from.
//
// Clones share the lists inside their parts. So replace such a list, and never change it.
type model struct {
	kind              Kind
	name, side, start string
	body, look        []Setting
	states            []state
	groups            []group
	vars              []variable
	rules             []rule
	places            fsm.Places
}

// An origin holds the names that a part has in the parent brain, and in the
// brain's own text. Each is empty if the part is not there.
type origin struct{ inherited, written string }

type state struct {
	fsm.State
	origin
	body  []Setting
	place *geom.Vec
}

type group struct {
	fsm.Group
	origin
}

type variable struct {
	fsm.Var
	origin
	hasStart bool
}

type rule struct {
	fsm.Rule
	number int  // in the parent brain, from 1. It is 0 for a new rule
	item   int  // in the list of the brain's own text, from 1, or 0
	moved  bool // by an edit, which may also have added it

	// lost holds the keys that have lost their meaning with a state or a variable.
	// The rule goes too, unless it is given those keys anew.
	lost []string
}

func (m *model) clone() model {
	c := *m
	c.states, c.groups, c.vars, c.rules = slices.Clone(m.states), slices.Clone(m.groups), slices.Clone(m.vars), slices.Clone(m.rules)
	return c
}

// inherit makes the model the parent of the next file.
func (m *model) inherit() {
	for i := range m.states {
		m.states[i].origin = origin{inherited: m.states[i].Name}
	}
	for i := range m.groups {
		m.groups[i].origin = origin{inherited: m.groups[i].Name}
	}
	for i := range m.vars {
		m.vars[i].origin = origin{inherited: m.vars[i].Name}
	}
	for i := range m.rules {
		m.rules[i].number, m.rules[i].item = i+1, 0
	}
	m.start = m.startOf("") // the first state would change if it were put inside a new one
}

func (m *model) tooLarge() bool {
	return len(m.states) > fsm.MaxStates || len(m.groups) > fsm.MaxStates || len(m.vars) > fsm.MaxVars || len(m.rules) > fsm.MaxRules
}

// find returns the first item that matches, or nil.
func find[T any](items []T, matches func(*T) bool) *T {
	for i := range items {
		if matches(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

func mapped[T, U any](items []T, f func(T) U) (results []U) {
	for _, item := range items {
		results = append(results, f(item))
	}
	return results
}

// without returns a new list that lacks some items, or the same list if it has none of them.
func without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

func among(name string, names []string) bool { return problem.Find(name, names) >= 0 }

func (m *model) state(name string) *state {
	return find(m.states, func(s *state) bool { return strings.EqualFold(s.Name, name) })
}

func (m *model) group(name string) *group {
	return find(m.groups, func(g *group) bool { return strings.EqualFold(g.Name, name) })
}

func (m *model) variable(name string) *variable {
	return find(m.vars, func(v *variable) bool { return strings.EqualFold(v.Name, name) })
}

// rule returns the index of the rule with an id, or -1.
func (m *model) rule(id string) int {
	if id == "" {
		return -1
	}
	return slices.IndexFunc(m.rules, func(r rule) bool { return strings.EqualFold(r.ID, id) })
}

// ruleOrNumber is rule, but an inherited rule with no id goes by its number in the parent brain.
func (m *model) ruleOrNumber(label string) int {
	if i := m.rule(label); i >= 0 {
		return i
	}
	number, _ := strconv.Atoi(strings.TrimLeft(label, fsm.NumberSign))
	return slices.IndexFunc(m.rules, func(r rule) bool { return number > 0 && r.number == number && r.ID == "" })
}

// label returns what ruleOrNumber takes for an inherited rule.
func (m *model) label(r *rule) string {
	label := cmp.Or(r.ID, strconv.Itoa(r.number))
	for r.ID == "" && m.rule(label) >= 0 {
		label = fsm.NumberSign + label
	}
	return label
}

func (m *model) stateNames() []string {
	return mapped(m.states, func(s state) string { return s.Name })
}
func (m *model) groupNames() []string {
	return mapped(m.groups, func(g group) string { return g.Name })
}
func (m *model) varNames() []string { return mapped(m.vars, func(v variable) string { return v.Name }) }

func (m *model) ruleIDs() []string {
	return without(mapped(m.rules, func(r rule) string { return r.ID }), func(id string) bool { return id == "" })
}

// started returns the variable with its start. If none is stated, that is as near to 0 as it can be.
func (v variable) started() fsm.Var {
	if !v.hasStart {
		v.Start = min(max(0, v.Min), v.Max)
	}
	return v.Var
}

func copyState(s fsm.State) fsm.State {
	s.Do, s.OnExit, s.Say = slices.Clone(s.Do), slices.Clone(s.OnExit), slices.Clone(s.Say)
	return s
}

func copyRule(r fsm.Rule) fsm.Rule {
	r.From, r.When, r.To, r.Send, r.Say = slices.Clone(r.From), slices.Clone(r.When), slices.Clone(r.To), slices.Clone(r.Send), slices.Clone(r.Say)
	r.Set, r.Add, r.Rate = slices.Clone(r.Set), slices.Clone(r.Add), slices.Clone(r.Rate)
	if r.Chance != nil {
		r.Chance = new(*r.Chance)
	}
	return r
}
