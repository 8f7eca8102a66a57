package world

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// Rewiring is one change to one mind: an arrow leads elsewhere, or a rule has another condition.
type Rewiring struct {
	Who  Actor  // a soldier, or TheLevel
	Rule string // its label

	// Either of these.
	To   string // the state that the arrow now leads to
	When string // one of the level's offers

	Head string // with To, if the rule has several arrows: the state that this one led to
}

// String says the change as a script does, after the name of whom it is for.
func (r Rewiring) String() string {
	if r.When != "" {
		return r.Rule + " when " + r.When
	}
	return strings.TrimSpace(r.Rule+" "+r.Head) + " to " + r.To
}

// Permit returns the change with its names spelt as the brain and the level have them,
// or says why a mind with this table and wiring cannot be changed so.
func (r Rewiring) Permit(table *fsm.Table, wiring *level.Wiring) (Rewiring, error) {
	i := problem.Find(r.Rule, labels(table))
	if i < 0 {
		return r, errors.New(problem.Unknown("rule", r.Rule, labels(table)))
	}
	rule := &table.Rules[i]
	r.Rule = rule.Label
	switch {
	case wiring.IsRiveted(rule.Label):
		return r, fmt.Errorf("%s is riveted", nameInFile(rule))
	case (r.To == "") == (r.When == ""):
		return r, errors.New(`a change needs either "to" or "when"`)
	case r.When != "":
		return r.permitCondition(table, rule, wiring)
	}
	return r.permitHead(table, rule)
}

func (r Rewiring) permitCondition(table *fsm.Table, rule *fsm.Transition, wiring *level.Wiring) (Rewiring, error) {
	asked, _ := ParseOffer(r.When, table)
	i := slices.IndexFunc(wiring.Offers, func(text string) bool {
		offer, err := ParseOffer(text, table)
		return strings.EqualFold(text, r.When) || err == nil && offer.After == asked.After && offer.Term.Text == asked.Term.Text
	})
	if i < 0 {
		return r, fmt.Errorf("the level does not offer that: %s", problem.Unknown("condition", r.When, wiring.Offers))
	}
	r.When, r.Head = wiring.Offers[i], ""
	offer, err := ParseOffer(r.When, table)
	if err == nil && offer.isThatOf(rule) {
		err = fmt.Errorf("%s has that condition already", nameInFile(rule))
	}
	return r, err
}

func (r Rewiring) permitHead(table *fsm.Table, rule *fsm.Transition) (Rewiring, error) {
	var states, heads []string
	for _, state := range table.States {
		states = append(states, state.Name)
	}
	for _, target := range rule.Targets {
		heads = append(heads, table.NameOf(target.State))
	}
	to, head := problem.Find(r.To, states), problem.Find(r.Head, heads)
	switch {
	case to < 0:
		return r, errors.New(problem.Unknown("state", r.To, states))
	case heads == nil:
		return r, fmt.Errorf("%s has no arrow to move", nameInFile(rule))
	case slices.Contains(heads, states[to]):
		return r, fmt.Errorf("%s leads to %s already", nameInFile(rule), states[to])
	case head < 0 && (len(heads) > 1 || r.Head != ""):
		return r, fmt.Errorf("%s leads to %s; name the arrow that is moved, as in %q", nameInFile(rule), strings.Join(heads, " or "), r.Rule+" "+heads[0]+" to "+states[to])
	}
	r.To, r.Head = states[to], ""
	if len(heads) > 1 {
		r.Head = heads[head]
	}
	return r, nil
}

func labels(table *fsm.Table) (all []string) {
	for i := range table.Rules {
		all = append(all, table.Rules[i].Label)
	}
	return all
}

// applyTo returns a brain with a change that is permitted for its table.
func (r Rewiring) applyTo(old *brain.File, table *fsm.Table) *brain.File {
	file := *old
	file.Rules = slices.Clone(old.Rules)
	rule := &file.Rules[slices.Index(labels(table), r.Rule)]
	if r.When != "" {
		offer, _ := ParseOffer(r.When, table) // it was permitted
		rule.When, rule.After, rule.For = nil, offer.After, 0
		if offer.After == (fsm.Span{}) {
			rule.When = []string{r.When}
		}
		return &file
	}
	rule.To = slices.Clone(rule.To)
	head := slices.IndexFunc(rule.To, func(o fsm.Outcome) bool { return strings.EqualFold(o.State, r.Head) })
	rule.To[max(head, 0)].State = r.To
	return &file
}

// nameInFile names a rule as a script would, by its id or by its number in the file.
func nameInFile(rule *fsm.Transition) string { return RuleName(rule, rule.Label) }
