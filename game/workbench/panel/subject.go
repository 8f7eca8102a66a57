package panel

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/trial"
)

// Selection is what the panel edits. The zero Selection is the brain itself.
type Selection struct {
	Kind brain.SubjectKind
	Name string // of a state or a variable
	Rule int    // a rule's index
}

// State selects a state.
func State(name string) Selection { return Selection{Kind: brain.StateSubject, Name: name} }

// Rule selects a rule.
func Rule(index int) Selection { return Selection{Kind: brain.RuleSubject, Rule: index} }

// Variable selects a variable.
func Variable(name string) Selection { return Selection{Kind: brain.VarSubject, Name: name} }

// SelectionOf returns the selection of a part of a document.
func SelectionOf(d *brain.Document, subject brain.Subject) Selection {
	switch subject.Kind {
	case brain.StateSubject:
		return State(d.File().States[subject.Index].Name)
	case brain.RuleSubject:
		return Rule(subject.Index)
	case brain.VarSubject:
		return Variable(d.File().Vars[subject.Index].Name)
	}
	return Selection{}
}

// Subject is a brain as the panel needs it for one frame.
type Subject struct {
	Document *brain.Document
	Table    *fsm.Table // of that document, even if it has errors; nil if it has none
	Problems problem.List
	Words    fsm.Words

	// Limits is nil outside a lesson. In one, the panel offers only what they allow,
	// and leaves out all that does not change what he does.
	Limits *trial.Limits

	// Selection is changed by the panel too. One that names nothing counts as the brain itself.
	Selection *Selection

	// Ask and Verdicts tell how things stand with somebody who has this brain, now.
	// Ask is nil if nobody has it. Who says his name and his state.
	Who      string
	Ask      func(terms ...string) []fsm.Answer
	Verdicts []fsm.Verdict

	// Apply takes the result of an edit. Edits in a row with the same gesture, if
	// that is not "", are one drag of a slider, and should be undone together.
	Apply func(d *brain.Document, err error, gesture string)
}

func (s *Subject) inLesson() bool              { return s.Limits != nil }
func (s *Subject) allows(f trial.Feature) bool { return !s.inLesson() || s.Limits.Has(f) }

// allowsReactions reports whether a rule that leads nowhere could have any effect.
func (s *Subject) allowsReactions() bool { return s.allows(trial.Variables) || s.allows(trial.Signals) }

// figures returns those of a body that may be changed.
func (s *Subject) figures(body guard.Body) []guard.Figure {
	return slices.DeleteFunc(body.Figures(), func(f guard.Figure) bool { return s.inLesson() && !slices.Contains(s.Limits.Body, f.Name) })
}

func (s *Subject) allowsBody() bool { return len(s.figures(guard.DefaultBody())) > 0 }
