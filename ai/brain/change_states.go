package brain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// checkName says why a new state or group cannot have a name, if so.
func (m *model) checkName(name string) error {
	leadsBack := func(r rule) bool {
		return slices.ContainsFunc(r.To, func(o fsm.Outcome) bool { return strings.EqualFold(o.State, fsm.PreviousName) })
	}
	switch {
	case name == "":
		return errors.New("it needs a name")
	case problem.Printable(name) != name || len(name) > longestName:
		return fmt.Errorf("a name is one line, of at most %d bytes", longestName)
	case strings.EqualFold(name, fsm.Any):
		return fmt.Errorf("%q stands for every state; choose another name", name)
	case m.state(name) != nil:
		return fmt.Errorf("there is already a state called %q", m.state(name).Name)
	case m.group(name) != nil:
		return fmt.Errorf("there is already a group called %q", m.group(name).Name)
	case strings.EqualFold(name, fsm.PreviousName) && slices.ContainsFunc(m.rules, leadsBack):
		return fmt.Errorf("a rule uses %q for the state that he was in before; choose another name", name)
	}
	return nil
}

// YAML cannot read a much longer key.
const longestName = 200

func (m *model) addState(s fsm.State) error {
	parent := s.Parent
	s.Name, s.Parent, s.Start = strings.TrimSpace(s.Name), "", ""
	if err := m.checkName(s.Name); err != nil {
		return err
	}
	m.states = append(m.states, state{State: s})
	return m.moveState(&m.states[len(m.states)-1], parent)
}

func (m *model) renameState(s *state, name string) error {
	name = strings.TrimSpace(name)
	if name == s.Name {
		return nil
	}
	if !strings.EqualFold(name, s.Name) {
		if err := m.checkName(name); err != nil {
			return err
		}
	}
	m.renameStates(renaming{problem.Fold(s.Name): name})
	return nil
}

func (m *model) moveState(s *state, parent string) error {
	if strings.EqualFold(parent, s.Parent) {
		return nil
	}
	family, outer := m.family(s.Name), m.ancestors(s.Name)
	switch {
	case parent == "":
		s.Parent = ""
	case m.state(parent) == nil:
		return m.unknownState(parent)
	case among(parent, family):
		return fmt.Errorf("%q cannot go inside itself", s.Name)
	default:
		s.Parent = m.state(parent).Name
	}
	if slices.ContainsFunc(family, func(name string) bool { return len(m.ancestors(name)) >= fsm.MaxDepth }) {
		return fmt.Errorf("too deep: the limit is %d states inside each other", fsm.MaxDepth)
	}
	for _, name := range outer {
		start := m.namedStart(name)
		if among(*start, family) && !m.isInside(*start, name) {
			*start = ""
		}
	}
	return nil
}

func (m *model) setStart(parent, start string) error {
	switch {
	case start == "":
	case m.state(start) == nil:
		return m.unknownState(start)
	case parent != "" && !m.isInside(start, parent):
		return fmt.Errorf("the start of %q must be a state inside it, and %q is not", parent, start)
	default:
		start = m.state(start).Name
	}
	*m.namedStart(parent) = start
	return nil
}

// delete removes some parts, and all that has no meaning without them.
func (m *model) delete(parts removal) {
	for parts.count() > 0 {
		filled := without(m.groups, func(g group) bool { return len(g.Members) == 0 })
		filledNames := mapped(filled, group.name)
		gone := m.remove(parts)
		m.forget(gone)
		for i := range m.states {
			if among(m.states[i].Start, gone.states) {
				m.states[i].Start = ""
			}
		}
		parts = removal{groups: without(filledNames, func(name string) bool { return m.group(name) == nil || len(m.group(name).Members) > 0 })}
	}
	m.dropLostRules()
}
