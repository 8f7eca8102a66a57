package trial

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Feature is a part of the language of brains, beyond plain states and rules.
type Feature string

// The features.
const (
	After     Feature = "after"
	For       Feature = "for"
	Dice      Feature = "dice"      // a chance, several targets, or a range of time
	Variables Feature = "variables" // and the effects that change them
	Nesting   Feature = "nesting"
	Previous  Feature = "previous"
	Signals   Feature = "signals" // sending them
	Extends   Feature = "extends"
)

// A feature says how to find its use in a brain.
type feature struct {
	name   Feature
	words  string
	usedIn func(*brain.File, *fsm.Table) (at problem.Place, used bool)
}

var features = []feature{
	{After, `"after"`, inRule("after", func(r *fsm.Transition) bool { return r.After != fsm.Span{} })},
	{For, `"for"`, inRule("for", func(r *fsm.Transition) bool { return r.For > 0 })},
	{Dice, "dice: a chance, several targets, or a range of time", inRule("", rollsDice)},
	{Variables, "variables", func(file *brain.File, _ *fsm.Table) (problem.Place, bool) {
		return file.Places.Of("vars", ""), len(file.Vars) > 0
	}},
	{Nesting, "states inside states", func(_ *brain.File, table *fsm.Table) (problem.Place, bool) {
		for _, state := range table.States {
			if state.Parent != "" {
				return state.Places.Of("", ""), true
			}
		}
		return problem.Place{}, false
	}},
	{Previous, `"to: previous"`, inRule("to", func(r *fsm.Transition) bool {
		return slices.ContainsFunc(r.Targets, func(t fsm.Target) bool { return t.State == fsm.Previous })
	})},
	{Signals, "sending signals", inRule("send", func(r *fsm.Transition) bool { return r.Send != nil })},
	{Extends, `"extends"`, func(file *brain.File, _ *fsm.Table) (problem.Place, bool) {
		return file.Places.Of("extends", ""), len(file.Lineage) > 1
	}},
}

func inRule(key string, uses func(*fsm.Transition) bool) func(*brain.File, *fsm.Table) (problem.Place, bool) {
	return func(_ *brain.File, table *fsm.Table) (problem.Place, bool) {
		for i := range table.Rules {
			rule := &table.Rules[i]
			if uses(rule) {
				return rule.Places.Of(key, ""), true
			}
		}
		return problem.Place{}, false
	}
}

func featureNames() (names []string) {
	for _, f := range features {
		names = append(names, string(f.name))
	}
	return names
}

func rollsDice(r *fsm.Transition) bool {
	return r.Chance != nil || len(r.Targets) > 1 || r.After.Max > r.After.Min
}
