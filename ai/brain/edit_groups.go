package brain

import (
	"errors"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// SetGroup sets the members of a group, which it adds if it is new.
func (d *Document) SetGroup(name string, members ...string) (*Document, error) {
	return d.edit(func(m *model) error {
		name = strings.TrimSpace(name)
		if m.group(name) == nil {
			if err := m.checkName(name); err != nil {
				return err
			}
			m.groups = append(m.groups, group{Group: fsm.Group{Name: name}})
		}
		g := m.group(name)
		old := g.Members
		g.Members = members
		return checkKnown("state", members, old, slices.Concat(m.stateNames(), m.groupNames()))
	})
}

// DeleteGroup deletes a group. Its members take its place wherever it is named, so he behaves as before.
func (d *Document) DeleteGroup(name string) (*Document, error) {
	return d.edit(func(m *model) error {
		g := m.group(name)
		if g == nil {
			return errors.New(problem.Unknown("group", name, m.groupNames()))
		}
		members := g.Members
		addMembers := func(names []string) []string {
			at := problem.Find(name, names)
			if at < 0 {
				return names
			}
			return slices.Concat(names[:at], without(members, func(member string) bool { return among(member, names) }), names[at:])
		}
		for i := range m.groups {
			m.groups[i].Members = addMembers(m.groups[i].Members)
		}
		for i := range m.rules {
			m.rules[i].From = addMembers(m.rules[i].From)
		}
		m.delete(removal{groups: []string{name}})
		return nil
	})
}
