package brain

import (
	"slices"
	"strings"
)

// States inside states. The brain itself is the parent "". A file with errors may
// have a state inside itself, so nothing here assumes that a chain of parents ends.

// ancestors returns the states that hold one, the innermost first.
func (m *model) ancestors(name string) (outer []string) {
	for s := m.state(name); s != nil && s.Parent != "" && !among(s.Parent, outer); s = m.state(s.Parent) {
		outer = append(outer, s.Parent)
	}
	return outer
}

func (m *model) isInside(name, parent string) bool { return among(parent, m.ancestors(name)) }

// family returns a state and all those inside it.
func (m *model) family(name string) []string {
	family := []string{name}
	for i := 0; i < len(family); i++ {
		for j := range m.states {
			s := &m.states[j]
			if strings.EqualFold(s.Parent, family[i]) && !strings.EqualFold(s.Name, name) {
				family = append(family, s.Name)
			}
		}
	}
	return family
}

func (m *model) firstChild(parent string) string {
	first := find(m.states, func(s *state) bool { return strings.EqualFold(s.Parent, parent) })
	if first != nil {
		return first.Name
	}
	return ""
}

// namedStart returns the start of a parent, which is empty if it is the first child.
func (m *model) namedStart(parent string) *string {
	if parent == "" {
		return &m.start
	}
	return &m.state(parent).Start
}

func (m *model) startOf(parent string) string {
	start := *m.namedStart(parent)
	if start != "" {
		return start
	}
	return m.firstChild(parent)
}

// nameStarts names every start, so that none depends on the order of the states.
func (m *model) nameStarts() {
	first := map[string]string{}
	for _, s := range slices.Backward(m.states) {
		first[s.Parent] = s.Name
	}
	if m.start == "" {
		m.start = first[""]
	}
	for i := range m.states {
		s := &m.states[i]
		if s.Start == "" {
			s.Start = first[s.Name]
		}
	}
}
