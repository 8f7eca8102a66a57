package trial

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Size is how large a brain is.
type Size struct {
	States int `json:"states"` // parents included
	Rules  int `json:"rules"`
	Arrows int `json:"arrows"` // one from each state that a rule starts at, to each that it leads to
}

// sizeKeys are in the order of figures.
var sizeKeys = []string{"states", "rules", "arrows"}

func (s Size) figures() [3]int { return [...]int{s.States, s.Rules, s.Arrows} }

func sizeOf(table *fsm.Table) Size {
	size := Size{States: len(table.States), Rules: len(table.Rules)}
	for _, rule := range table.Rules {
		size.Arrows += len(rule.Sources) * len(rule.Targets)
	}
	return size
}

func readSize(own fields) Size {
	return Size{
		optional(own["states"], count(fsm.MaxStates), 0), optional(own["rules"], count(fsm.MaxRules), 0),
		optional(own["arrows"], count(fsm.MaxStates*fsm.MaxRules), 0),
	}
}

// Within reports whether no figure is over that of a par or a limit, in which 0 allows any.
func (s Size) Within(most Size) bool {
	for i, limit := range most.figures() {
		if limit > 0 && s.figures()[i] > limit {
			return false
		}
	}
	return true
}

func (s Size) checkAsLimit(table *fsm.Table, places fsm.Places) (problems problem.List) {
	has := sizeOf(table).figures()
	for i, limit := range s.figures() {
		if limit > 0 && has[i] > limit {
			problems.Add(places.Of("", "").Errorf("too many %s: the brain has %d, and this trial allows %d", sizeKeys[i], has[i], limit))
		}
	}
	return problems
}
