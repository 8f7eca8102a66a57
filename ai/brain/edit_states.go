package brain

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// State returns a copy of a state, to change and give to [Document.SetState]. Unlike
// a compiled one, it has nothing that it gets from the state that it is inside.
func (d *Document) State(name string) (s fsm.State, ok bool) {
	found := d.reader.state(name)
	if d.err != nil || found == nil {
		return s, false
	}
	return copyState(found.State), true
}

// AddState adds a state, at the top or inside its Parent.
func (d *Document) AddState(s fsm.State) (*Document, error) {
	return d.edit(func(m *model) error { return m.addState(s) })
}

// SetState makes a state equal to s. Another Name renames it, and another Parent moves it.
// An empty Start is its first child. With neither Alert nor NotAlert, it is as its parent is.
func (d *Document) SetState(name string, s fsm.State) (*Document, error) {
	return d.editState(name, func(m *model, old *state) error {
		oldName := old.Name
		if err := m.renameState(old, s.Name); err != nil {
			return err
		}
		if strings.EqualFold(s.Parent, oldName) {
			s.Parent = old.Name
		}
		if err := m.moveState(old, s.Parent); err != nil {
			return err
		}
		start := s.Start
		s.Name, s.Parent, s.Start = old.Name, old.Parent, old.Start
		old.State = s
		if start == old.Start {
			return nil
		}
		return m.setStart(old.Name, start)
	})
}

// RenameState gives a state a new name, wherever it is mentioned.
func (d *Document) RenameState(name, newName string) (*Document, error) {
	return d.editState(name, func(m *model, s *state) error { return m.renameState(s, newName) })
}

// MoveState puts a state inside a parent or, if that is "", at the top.
func (d *Document) MoveState(name, parent string) (*Document, error) {
	return d.editState(name, func(m *model, s *state) error { return m.moveState(s, parent) })
}

// WrapStates puts some states, which have one parent, inside a new state in that parent.
func (d *Document) WrapStates(newParent string, names ...string) (*Document, error) {
	if len(names) == 0 {
		return nil, errors.New("choose the states to put inside")
	}
	return d.editState(names[0], func(m *model, first *state) error {
		outer := first.Parent
		start := m.startOf(outer)
		if err := m.addState(fsm.State{Name: newParent, Parent: outer}); err != nil {
			return err
		}
		wrapper := &m.states[len(m.states)-1]
		for _, name := range names {
			s := m.state(name)
			switch {
			case s == nil || s == wrapper:
				return m.unknownState(name)
			case s.Parent != outer && s.Parent != wrapper.Name:
				return fmt.Errorf("%q and %q are not side by side in the same state", names[0], name)
			}
			if err := m.moveState(s, wrapper.Name); err != nil {
				return err
			}
		}
		if among(start, names) {
			wrapper.Start, *m.namedStart(outer) = m.state(start).Name, wrapper.Name
		}
		return nil
	})
}

// DeleteState deletes a state and those inside it. Groups that are left with no
// member go too, and so do rules that are left with no source or no target.
func (d *Document) DeleteState(name string) (*Document, error) {
	return d.editState(name, func(m *model, s *state) error {
		m.delete(removal{states: []string{s.Name}})
		if len(m.states) == 0 {
			return errors.New("a brain needs at least one state")
		}
		return nil
	})
}

// SetStart says which state is entered first inside a parent or, if that is "", in the brain.
func (d *Document) SetStart(parent, start string) (*Document, error) {
	return d.edit(func(m *model) error {
		if parent != "" && m.state(parent) == nil {
			return m.unknownState(parent)
		}
		return m.setStart(parent, start)
	})
}

func (d *Document) editState(name string, change func(*model, *state) error) (*Document, error) {
	return d.edit(func(m *model) error {
		s := m.state(name)
		if s != nil {
			return change(m, s)
		}
		return m.unknownState(name)
	})
}

func (m *model) unknownState(name string) error {
	return errors.New(problem.Unknown("state", name, m.stateNames()))
}
