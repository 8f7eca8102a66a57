package brain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// An Arrow is a rule as a graph draws it: from one state to another.
type Arrow struct {
	Rule int

	// From is a state that the rule names, by itself, in a group or by "any".
	// If it is empty, the arrow stands for all of the rule's sources.
	From string

	// To is one of the rule's targets. If it is empty, the arrow stands for all of them.
	To string
}

// MoveTail makes an arrow start at another state, or at a group or "any".
//
// If the rule has other sources, it keeps those, and a copy of it with no id
// takes the moved arrow. That copy is the next rule.
func (d *Document) MoveTail(a Arrow, from string) (*Document, error) {
	return d.editRule(a.Rule, func(m *model) error {
		if strings.EqualFold(a.From, from) {
			return nil
		}
		index, err := m.splitOff(a)
		if err != nil {
			return err
		}
		r := m.rules[index].Rule
		r.From = []string{from}
		return m.setRule(index, r)
	})
}

// MoveHead makes an arrow lead to another state, or to "previous". If the rule
// already leads there, the two weights are added. Other sources are as for [Document.MoveTail].
func (d *Document) MoveHead(a Arrow, to string) (*Document, error) {
	return d.editRule(a.Rule, func(m *model) error {
		moved := slices.IndexFunc(m.rules[a.Rule].To, func(o fsm.Outcome) bool { return strings.EqualFold(o.State, a.To) })
		switch {
		case a.To != "" && moved < 0:
			return fmt.Errorf("rule %d does not lead to %q", a.Rule+1, a.To)
		case a.To != "" && strings.EqualFold(a.To, to):
			return nil
		}
		index, err := m.splitOff(a)
		if err != nil {
			return err
		}
		r := m.rules[index].Rule
		r.To = redirected(r.To, moved, to)
		return m.setRule(index, r)
	})
}

// redirected leads one outcome elsewhere or, given -1, all of them.
func redirected(outcomes []fsm.Outcome, moved int, to string) []fsm.Outcome {
	if moved < 0 {
		return fsm.To(to)
	}
	outcomes = slices.Clone(outcomes)
	twin := find(outcomes, func(o *fsm.Outcome) bool { return strings.EqualFold(o.State, to) })
	if twin == nil {
		outcomes[moved].State = to
		return outcomes
	}
	twin.Weight += outcomes[moved].Weight
	return slices.Delete(outcomes, moved, moved+1)
}

// splitOff gives an arrow a rule of its own, and returns that rule's index.
func (m *model) splitOff(a Arrow) (index int, err error) {
	if a.From == "" {
		return a.Rule, nil
	}
	r := &m.rules[a.Rule]
	own, others := m.partSources(r.Rule, a.From)
	switch {
	case len(own) == 0:
		return 0, fmt.Errorf("rule %d does not start at %q", a.Rule+1, a.From)
	case len(others) == 0:
		return a.Rule, nil
	}
	split := rule{Rule: r.Rule, moved: true}
	split.ID, split.From, r.From = "", own, others
	m.rules = slices.Insert(m.rules, a.Rule+1, split)
	return a.Rule + 1, nil
}

// partSources divides a rule's "from" into what stands for one source, and the rest.
// It opens only the groups that hold that source.
func (m *model) partSources(r fsm.Rule, source string) (own, others []string) {
	var seen []string
	var divide func(names []string)
	divide = func(names []string) {
		for _, name := range names {
			if among(name, seen) {
				continue
			}
			seen = append(seen, name)
			switch {
			case strings.EqualFold(name, source):
				own = append(own, name)
			case among(source, m.members(name)):
				divide(m.group(name).Members)
			default:
				others = append(others, name)
			}
		}
	}
	divide(r.From)
	if !among(fsm.Any, others) {
		return own, others
	}
	others = without(others, func(name string) bool { return strings.EqualFold(name, fsm.Any) })
	for _, name := range m.statesOfAny(r) {
		if strings.EqualFold(name, source) || m.isInside(name, source) {
			own = append(own, name)
		} else {
			others = append(others, name)
		}
	}
	return own, others
}

// members returns all that a group holds, in other groups too. A state has none.
func (m *model) members(name string) []string {
	all := []string{name}
	for i := 0; i < len(all); i++ {
		g := m.group(all[i])
		if g != nil {
			all = append(all, without(g.Members, func(member string) bool { return among(member, all) })...)
		}
	}
	return all[1:]
}

// statesOfAny returns the states that "any" adds to a rule. They are innermost
// ones, since a rule from a parent would leave that parent and count its time.
func (m *model) statesOfAny(r fsm.Rule) (names []string) {
	excluded := slices.Concat(targetsOf(r), r.From)
	for _, name := range r.From {
		excluded = append(excluded, m.members(name)...)
	}
	for _, s := range m.states {
		path := append(m.ancestors(s.Name), s.Name)
		if m.firstChild(s.Name) == "" && !slices.ContainsFunc(path, func(name string) bool { return among(name, excluded) }) {
			names = append(names, s.Name)
		}
	}
	return names
}
