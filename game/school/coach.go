package school

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/save"
)

// A Move is a gesture that the coach shows.
type Move uint8

// The moves.
const (
	NoMove    Move = iota
	DrawArrow      // the first of a brain
	DrawBack       // from a state that he would never leave
	DrawToNew      // to a state that he would never enter
	AddState
	UndoLoop      // an arrow leads back to the state that it starts at
	MendCondition // the first arrow is there, and passes no case
	Review        // all that was shown is done, but some case still fails
)

// IsGesture reports whether a hand can show the move.
func (m Move) IsGesture() bool { return m >= DrawArrow && m <= AddState }

// Advice is what the coach shows next.
type Advice struct {
	Move     Move
	From, To fsm.StateID // of an arrow
}

// Coach says what to show a newcomer next, going by what the brain lacks. It shows
// arrows in a lesson that begins with none, and states until he has added one.
func (l *Lesson) Coach(table *fsm.Table) Advice {
	first := l.first.size
	teachesArrows := first.Rules == 0 && first.States > 1
	teachesStates := l.showsNew && l.Trial.Par.States > first.States
	if l.reached >= Passed || !l.lent.IsZero() || !teachesArrows && !teachesStates {
		return Advice{}
	}
	i := slices.IndexFunc(table.Rules, isIdleLoop)
	if i >= 0 {
		state := table.Rules[i].Sources[0]
		return Advice{UndoLoop, state, state}
	}
	if teachesStates && len(table.States) <= first.States {
		return Advice{Move: AddState}
	}
	for state := range fsm.StateID(len(table.States)) {
		switch {
		case len(table.Children(state)) > 0:
		case state != table.Start && !isEntered(table, state) && len(table.Rules) == 0:
			return Advice{DrawArrow, table.Start, state}
		case state != table.Start && !isEntered(table, state) && first.States > 2 && state > 0:
			return Advice{DrawToNew, state - 1, state} // past the patrol, each state follows from the last: Chase, then Fight
		case state != table.Start && !isEntered(table, state):
			return Advice{DrawToNew, table.Start, state}
		case state != table.Start && !isLeft(table, state) && teachesArrows:
			if Number(l.Trial) > 0 && !l.IsMarking() && l.Score() == 0 { // a teacher's cases may all need the arrow back
				return Advice{MendCondition, table.Start, state}
			}
			return Advice{DrawBack, state, table.Start}
		}
	}
	return Advice{Move: Review}
}

// isIdleLoop reports whether a rule only leads from a state to itself, with no wait to give that a meaning.
func isIdleLoop(rule fsm.Transition) bool {
	single := len(rule.Sources) == 1 && len(rule.Targets) == 1
	return single && rule.Sources[0] == rule.Targets[0].State && rule.After == fsm.Span{} && len(rule.Effects()) == 0
}

func isEntered(table *fsm.Table, state fsm.StateID) bool {
	return slices.ContainsFunc(table.Rules, func(rule fsm.Transition) bool {
		return slices.ContainsFunc(rule.Targets, func(target fsm.Target) bool {
			return target.State != fsm.Previous && table.Contains(target.State, state)
		})
	})
}

func isLeft(table *fsm.Table, state fsm.StateID) bool {
	return slices.ContainsFunc(table.Rules, func(rule fsm.Transition) bool {
		return !rule.IsReaction() && slices.Contains(rule.From, state)
	})
}

// hasAddedAState counts only a lesson that has been passed, so that the coach outlasts a reload.
func hasAddedAState(saved *save.Save) bool {
	for _, work := range saved.Lessons {
		if work.AddedState && !work.Passed.IsZero() {
			return true
		}
	}
	return false
}
