package brain

import (
	"slices"
	"strings"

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

func (m *model) namesOfKind(kind string) []string {
	switch kind {
	case "rule":
		return m.ruleIDs()
	case "state":
		return m.stateNames()
	case "group":
		return m.groupNames()
	}
	return m.varNames()
}

// kindsNamed returns the kinds of part that a name can mean. Letter case tells
// the rule "search" from the state "Search".
func (m *model) kindsNamed(name string) []string {
	kinds := without(partKinds, func(kind string) bool { return m.partOfKind(kind, name).count() == 0 })
	if exact := without(kinds, func(kind string) bool { return !slices.Contains(m.namesOfKind(kind), name) }); len(exact) > 0 {
		return exact
	}
	return kinds
}

// An unwanted is an item of "remove", with its kind if the file says that.
type unwanted struct {
	kind string
	name yamlread.Value
}

// unwantedParts reads a "remove", as far as is needed to see that it is too long.
func unwantedParts(v yamlread.Value) (all []unwanted) {
	for _, item := range v.List() {
		if len(all) > mostParts {
			break
		}
		if !item.IsMap() {
			all = append(all, unwanted{name: item})
			continue
		}
		fields := item.Fields(partKinds...)
		for _, kind := range partKinds {
			all = append(all, mapped(fields[kind].List(), func(name yamlread.Value) unwanted { return unwanted{kind, name} })...)
		}
	}
	return all
}

func (m *model) findUnwanted(items []unwanted) (all removal) {
	for _, item := range items {
		name, kinds := item.name.Text(), []string{item.kind}
		if item.kind == "" {
			kinds = m.kindsNamed(name)
		}
		switch {
		case len(m.states) == 0:
			item.name.Errorf(`there is nothing to remove, since this brain has no "extends"`)
		case len(kinds) == 0:
			item.name.Errorf("%s", problem.Unknown("rule or state", name, slices.Concat(mapped(partKinds, m.namesOfKind)...)))
		case len(kinds) > 1:
			item.name.Errorf("%q could be a %s; say which, as in {%s: %[1]s}", name, strings.Join(kinds, " or a "), kinds[0])
		case m.partOfKind(kinds[0], name).count() == 0:
			item.name.Errorf("%s", problem.Unknown(item.kind, name, m.namesOfKind(item.kind)))
		default:
			all = all.and(m.partOfKind(kinds[0], name))
		}
	}
	return all
}
