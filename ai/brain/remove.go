package brain

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// remove drops inherited rules and states, and returns the names of the states.
func (f *File) remove(items []yamlread.Value) (states []string) {
	ids, names := f.ruleIDs(), f.stateNames()
	for _, item := range items {
		name := item.Text()
		isRule, isState := problem.Find(name, ids) >= 0, problem.Find(name, names) >= 0
		if isRule && isState { // such as the rule "search" and the state "Search"
			isRule, isState = slices.Contains(ids, name), slices.Contains(names, name)
			if !isRule && !isState {
				item.Errorf("%q could be the rule %q or the state %q; spell it as the one that you mean",
					name, ids[problem.Find(name, ids)], names[problem.Find(name, names)])
				continue
			}
		}
		switch {
		case names == nil:
			item.Errorf(`there is nothing to remove, since this brain has no "extends"`)
		case !isRule && !isState:
			item.Errorf("%s", problem.Unknown("rule or state", name, slices.Concat(ids, names)))
		}
		if isRule {
			f.Rules = slices.DeleteFunc(f.Rules, func(r fsm.Rule) bool { return strings.EqualFold(r.ID, name) })
		}
		if isState {
			states = f.removeState(name, states)
		}
	}
	return states
}

// removeState also removes the states inside it, and appends their names.
func (f *File) removeState(name string, removed []string) []string {
	i := f.state(name)
	if i < 0 {
		return removed
	}
	f.States = slices.Delete(f.States, i, i+1)
	delete(f.StateBodies, problem.Fold(name))
	delete(f.Layout, problem.Fold(name))
	for _, child := range slices.Clone(f.States) {
		if strings.EqualFold(child.Parent, name) {
			removed = f.removeState(child.Name, removed)
		}
	}
	return append(removed, name)
}

// forget takes removed states out of all that was inherited. It runs after the file's
// own rules, which may have led an inherited rule elsewhere. A rule that is left with
// no state to start from, or none to lead to, goes too.
func (f *File) forget(removed []string) {
	own := f.Places.Of("", "").File
	gone := func(name string, at problem.Place) bool {
		return problem.Find(name, removed) >= 0 && f.state(name) < 0 && at.File != own
	}
	if gone(f.Start, f.Places[fsm.Part{Key: "start"}]) {
		f.Start = ""
	}
	for i := range f.States {
		if state := &f.States[i]; gone(state.Start, state.Places[fsm.Part{Key: "start"}]) {
			state.Start = ""
		}
	}
	for i := range f.Groups {
		group := &f.Groups[i]
		group.Members = slices.DeleteFunc(group.Members, func(name string) bool { return gone(name, group.Places.Of("members", name)) })
	}
	kept := f.Rules[:0]
	for _, rule := range f.Rules {
		sources, targets := len(rule.From), len(rule.To)
		rule.From = slices.DeleteFunc(rule.From, func(name string) bool { return gone(name, rule.Places.Of("from", "")) })
		rule.To = slices.DeleteFunc(rule.To, func(o fsm.Outcome) bool { return gone(o.State, rule.Places.Of("to", "")) })
		if (len(rule.From) > 0 || sources == 0) && (len(rule.To) > 0 || targets == 0) {
			kept = append(kept, rule)
		}
	}
	f.Rules = kept
}
