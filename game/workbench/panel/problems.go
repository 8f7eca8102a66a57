package panel

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

func problemStyle(p problem.Problem) paint.Style {
	if p.Severity == problem.Error {
		return widget.Small.In(paint.Heart)
	}
	return widget.Small.In(paint.Gold)
}

// owner returns the selection in whose panel a problem can be put right.
func (e *editor) owner(p problem.Problem) Selection {
	return SelectionOf(e.Document, e.Document.SubjectOf(p))
}

// drawProblems shows what the checker has found in a selection.
func (e *editor) drawProblems(s Selection) {
	for _, p := range e.Problems {
		if e.owner(p) == s {
			e.wide(func() { e.flow.Note(p.Message, problemStyle(p)) })
		}
	}
}

func (e *editor) drawUnreadable() {
	e.wide(func() {
		e.flow.Note("Put it right in the text, or undo the last change.", widget.Quiet)
		for _, p := range e.Problems {
			e.flow.Note(p.Error(), problemStyle(p))
		}
	})
}

// drawAllProblems lists the problems, each after a button that selects what has it.
func (e *editor) drawAllProblems() {
	for _, p := range e.Problems {
		owner := e.owner(p)
		label := owner.Name
		if owner.Kind == brain.RuleSubject {
			label = fmt.Sprint("Rule ", e.Table.Rules[owner.Rule].Order)
		}
		if label == "" {
			e.flow.Note(p.Message, problemStyle(p))
			continue
		}
		e.flow.Add(widget.Button{Label: label, Ink: problemStyle(p).Color, Press: func() { *e.Selection = owner }})
		e.flow.Remark(p.Message, problemStyle(p))
	}
}
