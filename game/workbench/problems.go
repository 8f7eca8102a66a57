package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// problemChoices leads from each problem to its state or rule, or else to the text.
func (w *Workbench) problemChoices() (choices []widget.Choice) {
	for _, p := range w.brain.Problems() {
		var subject brain.Subject
		if !w.Graph.Locked {
			subject = w.shown.Doc.SubjectOf(p)
		}
		choice := widget.Choice{Title: w.nameOfSubject(subject), Meaning: p.Message, Ink: graph.ProblemColor(problem.List{p})}
		choice.Pick = func() {
			w.Graph.Select(subject)
			if subject.Kind == brain.WholeBrain {
				w.text.show(true)
				w.text.area.Reveal(p.Line, p.Line)
				w.text.lines = [2]int{}
			}
		}
		choices = append(choices, choice)
	}
	return choices
}

func (w *Workbench) nameOfSubject(s brain.Subject) string {
	switch s.Kind {
	case brain.StateSubject:
		return "State " + w.shown.Table.States[s.Index].Name
	case brain.RuleSubject:
		return fmt.Sprintf("Rule %d", w.shown.Table.Rules[s.Index].Order)
	case brain.VarSubject:
		return "Variable " + w.shown.Doc.File().Vars[s.Index].Name
	}
	return "In the text"
}
