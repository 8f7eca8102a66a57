package brain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// SetName sets what the inspector calls the brain. With "", that is the name of its file.
func (d *Document) SetName(name string) (*Document, error) {
	return d.edit(func(m *model) error {
		m.name = strings.TrimSpace(name)
		return nil
	})
}

// SetSide sets the brain's side. With "", it has the default.
func (d *Document) SetSide(side string) (*Document, error) {
	return d.edit(func(m *model) error {
		m.side = strings.TrimSpace(side)
		return nil
	})
}

// SetBody sets one of the brain's figures to a value as a file would have it, such
// as "4s". With "", the figure has its default, whatever an ancestor says.
func (d *Document) SetBody(figure, value string) (*Document, error) {
	return d.edit(func(m *model) error { return setFigure(&m.body, figure, value) })
}

// SetLook is [Document.SetBody] for the brain's look.
func (d *Document) SetLook(figure, value string) (*Document, error) {
	return d.edit(func(m *model) error { return setFigure(&m.look, figure, value) })
}

// SetStateBody is [Document.SetBody] for the figures that he has in a state.
func (d *Document) SetStateBody(name, figure, value string) (*Document, error) {
	return d.editState(name, func(_ *model, s *state) error { return setFigure(&s.body, figure, value) })
}

func setFigure(settings *[]Setting, name, value string) error {
	if !isWord(name) || strings.EqualFold(name, "unset") {
		return fmt.Errorf("%q is not the name of a figure", name)
	}
	*settings = withoutSetting(*settings, name)
	if value := strings.TrimSpace(value); value != "" {
		*settings = append(slices.Clip(*settings), Setting{Name: name, Value: value})
	}
	return nil
}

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

// SetPlaces says where a graph draws some states, by their names. The others stay where they are.
func (d *Document) SetPlaces(places map[string]geom.Vec) (*Document, error) {
	return d.edit(func(m *model) error {
		for name, place := range places {
			s := m.state(name)
			if s == nil {
				return m.unknownState(name)
			}
			s.place = &place
		}
		return nil
	})
}

// ClearLayout forgets the place of every state.
func (d *Document) ClearLayout() (*Document, error) {
	return d.edit(func(m *model) error {
		m.clearLayout()
		return nil
	})
}
