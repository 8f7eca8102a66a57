package brain

import (
	"regexp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// A renaming holds new names, by the old ones in lower case. All take effect at
// once, so two things can swap their names.
type renaming map[string]string

func (names renaming) of(name string) string {
	if renamed, ok := names[problem.Fold(name)]; ok {
		return renamed
	}
	return name
}

// newNames reads each "was", which names one of the inherited states or variables.
func newNames(declared []declaration, what string, inherited []string) renaming {
	names := renaming{}
	for _, d := range declared {
		was, ok := d.fields["was"]
		if !ok {
			continue
		}
		other, taken := names[problem.Fold(was.Text())]
		switch {
		case !among(was.Text(), inherited):
			was.Errorf("%s", problem.Unknown("inherited "+what, was.Text(), inherited))
		case taken:
			was.Errorf("%q has already become %q", was.Text(), other)
		default:
			names[problem.Fold(was.Text())] = d.key.Text()
		}
	}
	for _, d := range declared {
		name := problem.Fold(d.key.Text())
		if was, ok := d.fields["was"]; ok && among(name, inherited) && names[name] == "" {
			was.Errorf(`the %s %q is inherited too; choose another name, or put it in "remove"`, what, d.key.Text())
			return nil
		}
	}
	return names
}

func (m *model) renameStates(names renaming) {
	if len(names) == 0 {
		return
	}
	m.start = names.of(m.start)
	for i := range m.states {
		s := &m.states[i]
		s.Name, s.Parent, s.Start = names.of(s.Name), names.of(s.Parent), names.of(s.Start)
	}
	m.renameSources(names)
	for i := range m.rules {
		m.rules[i].To = mapped(m.rules[i].To, func(o fsm.Outcome) fsm.Outcome { return fsm.Outcome{State: names.of(o.State), Weight: o.Weight} })
	}
}

// renameSources renames states or groups wherever either may stand.
func (m *model) renameSources(names renaming) {
	for i := range m.groups {
		m.groups[i].Members = mapped(m.groups[i].Members, names.of)
	}
	for i := range m.rules {
		m.rules[i].From = mapped(m.rules[i].From, names.of)
	}
}

func (m *model) renameVars(names renaming) {
	if len(names) == 0 {
		return
	}
	for i := range m.vars {
		m.vars[i].Name = names.of(m.vars[i].Name)
	}
	inAmount := func(a fsm.Amount) fsm.Amount { return fsm.Amount{Var: names.of(a.Var), Value: a.Value} }
	inTerm := func(term string) string {
		before, name, after := splitTerm(term)
		return before + names.of(name) + after
	}
	for i := range m.rules {
		r := &m.rules[i]
		r.When, r.Set, r.Add, r.Rate = mapped(r.When, inTerm), mapped(r.Set, inAmount), mapped(r.Add, inAmount), mapped(r.Rate, inAmount)
	}
}

var termStart = regexp.MustCompile(`(?i)^(\s*(?:not\s+)?)([^\s<>=!≤≥]*)`)

// splitTerm finds the sense or the variable that a term asks about.
func splitTerm(term string) (before, name, after string) {
	parts := termStart.FindStringSubmatch(term)
	return parts[1], parts[2], term[len(parts[0]):]
}

// asksAbout reports whether any of the rule's terms is about one of some names.
func (r *rule) asksAbout(names ...string) bool {
	return len(names) > 0 && slices.ContainsFunc(r.When, func(term string) bool {
		_, name, _ := splitTerm(term)
		return among(name, names)
	})
}
