package brain

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// AddVar adds a variable.
func (d *Document) AddVar(v fsm.Var) (*Document, error) {
	return d.edit(func(m *model) error {
		v.Name = strings.TrimSpace(v.Name)
		if err := m.checkVarName(v.Name); err != nil {
			return err
		}
		added := newVariable(v.Name)
		added.hasStart = true
		added.setFigures(v)
		m.vars = append(m.vars, added)
		return nil
	})
}

// SetVar makes a variable equal to v. Another Name renames it, in all terms and effects too.
func (d *Document) SetVar(name string, v fsm.Var) (*Document, error) {
	return d.editVar(name, func(m *model, old *variable) error {
		old.setFigures(v)
		return m.renameVar(old, v.Name)
	})
}

// DeleteVar deletes a variable and its effects. Rules that ask about it go too, and
// so do reactions that are left with no effect.
func (d *Document) DeleteVar(name string) (*Document, error) {
	return d.editVar(name, func(m *model, v *variable) error {
		m.delete(removal{vars: []string{v.Name}})
		return nil
	})
}

func (d *Document) editVar(name string, change func(*model, *variable) error) (*Document, error) {
	return d.edit(func(m *model) error {
		v := m.variable(name)
		if v != nil {
			return change(m, v)
		}
		return errors.New(problem.Unknown("variable", name, m.varNames()))
	})
}

func (v *variable) setFigures(figures fsm.Var) {
	v.Min, v.Max = figures.Min, figures.Max
	if v.Min == 0 && v.Max == 0 {
		v.Min, v.Max = -fsm.MaxValue, fsm.MaxValue
	}
	v.hasStart = v.hasStart || figures.Start != v.started().Start
	v.Start = figures.Start
}

func (m *model) renameVar(v *variable, name string) error {
	name = strings.TrimSpace(name)
	if name == v.Name {
		return nil
	}
	if !strings.EqualFold(name, v.Name) {
		if err := m.checkVarName(name); err != nil {
			return err
		}
		if slices.ContainsFunc(m.rules, func(r rule) bool { return r.asksAbout(name) }) {
			return fmt.Errorf("a rule already asks about something else that is called %q", name)
		}
	}
	m.renameVars(renaming{problem.Fold(v.Name): name})
	return nil
}

func (m *model) checkVarName(name string) error {
	switch {
	case !isWord(name) || strings.EqualFold(name, "not"):
		return fmt.Errorf("a variable cannot be called %q; use one word, such as \"noises_heard\"", name)
	case m.variable(name) != nil:
		return fmt.Errorf("there is already a variable called %q", m.variable(name).Name)
	}
	return nil
}

// isWord reports whether a name can stand in a term without being misread.
func isWord(name string) bool {
	_, word, _ := splitTerm(name)
	return name != "" && word == name && len(name) <= longestName && !strings.ContainsFunc(name, func(r rune) bool { return r == ',' || unicode.IsControl(r) })
}
