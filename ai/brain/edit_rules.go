package brain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Rule returns a copy of a rule, to change and give to [Document.SetRule].
func (d *Document) Rule(index int) (r fsm.Rule, ok bool) {
	if d.err != nil || index < 0 || index >= len(d.reader.rules) {
		return r, false
	}
	return copyRule(d.reader.rules[index].Rule), true
}

// AddRule adds a rule, which then has that index. The number of rules puts it last.
func (d *Document) AddRule(index int, r fsm.Rule) (*Document, error) {
	return d.edit(func(m *model) error {
		if index < 0 || index > len(m.rules) {
			return noRule(index)
		}
		m.rules = slices.Insert(m.rules, index, rule{moved: true})
		return m.setRule(index, r)
	})
}

// SetRule makes a rule equal to r. Only the keys that differ are written.
func (d *Document) SetRule(index int, r fsm.Rule) (*Document, error) {
	return d.editRule(index, func(m *model) error {
		if r.ID == d.file.Rules[index].ID { // which may be a label that nobody wrote
			r.ID = m.rules[index].ID
		}
		return m.setRule(index, r)
	})
}

// DeleteRule deletes a rule.
func (d *Document) DeleteRule(index int) (*Document, error) {
	return d.editRule(index, func(m *model) error {
		m.rules = slices.Delete(m.rules, index, index+1)
		return nil
	})
}

// MoveRule moves a rule earlier or later, so that it has a new index.
func (d *Document) MoveRule(index, newIndex int) (*Document, error) {
	return d.editRule(index, func(m *model) error {
		if newIndex < 0 || newIndex >= len(m.rules) {
			return noRule(newIndex)
		}
		m.rules[index].moved = index != newIndex
		m.moveRule(index, newIndex)
		return nil
	})
}

func (d *Document) editRule(index int, change func(*model) error) (*Document, error) {
	return d.edit(func(m *model) error {
		if index < 0 || index >= len(m.rules) {
			return noRule(index)
		}
		return change(m)
	})
}

func noRule(index int) error { return fmt.Errorf("there is no rule %d", index+1) }

// setRule refuses only new faults, so that a rule with several can be mended step by step.
func (m *model) setRule(index int, r fsm.Rule) error {
	old := m.rules[index].Rule
	r.ID = strings.TrimSpace(r.ID)
	twin := m.rule(r.ID)
	if twin >= 0 && twin != index && r.ID != old.ID {
		return fmt.Errorf("there is already a rule with the id %q", r.ID)
	}
	if len(r.From) == 0 && (len(old.From) > 0 || m.rules[index].moved) {
		return errors.New("a rule needs a state to start from")
	}
	sources := slices.Concat(m.stateNames(), m.groupNames(), []string{fsm.Any})
	err := errors.Join(
		checkKnown("state", r.From, old.From, sources),
		checkKnown("state", targetsOf(r), targetsOf(old), append(m.stateNames(), fsm.PreviousName)),
		checkKnown("variable", changedBy(r), changedBy(old), m.varNames()),
	)
	m.rules[index].Rule = r
	return err
}

func targetsOf(r fsm.Rule) []string {
	return mapped(r.To, func(o fsm.Outcome) string { return o.State })
}

func changedBy(r fsm.Rule) []string {
	return mapped(slices.Concat(r.Set, r.Add, r.Rate), func(a fsm.Amount) string { return a.Var })
}

// checkKnown returns an error for the first name that is neither old nor known.
func checkKnown(what string, names, old, known []string) error {
	for _, name := range names {
		if !among(name, old) && !among(name, known) {
			return errors.New(problem.Unknown(what, name, known))
		}
	}
	return nil
}
