package workbench

import (
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
)

// drawHintRow draws the strip under the graph: what to do next, and the buttons of the view.
func (w *Workbench) drawHintRow() {
	if w.places.hint.W == 0 {
		return
	}
	w.canvas.Fill(w.places.hint, graph.Backdrop)
	row := w.places.hint.Inset(12, 0)
	w.Kit.Group(viewGroup)
	var buttons []widget.Control
	faint := func(label string, press func()) {
		buttons = append(buttons, widget.Button{Label: label, Look: widget.Faint, Press: press})
	}
	if w.places.roomy {
		faint("?", w.shell.Help)
		faint("−", func() { w.Graph.Zoom(-1) })
		faint("+", func() { w.Graph.Zoom(1) })
	}
	faint("Fit", w.Graph.Fit)
	if !w.text.shown {
		label := "Larger"
		if w.editor.hidden {
			label = "Smaller"
		}
		buttons = append(buttons, widget.Button{Label: label, Name: "Larger", Look: widget.Faint, Press: func() { w.editor.hidden = !w.editor.hidden }})
	}
	w.Kit.Right(&row, buttons...)
	if problems := w.brain.Problems(); len(problems) > 0 {
		picker := &widget.Picker{Title: "What the checker finds", Choices: w.problemChoices}
		w.Kit.Left(&row, widget.Button{Label: count(len(problems), "problem"), Name: "Problems", Ink: graph.ProblemColor(problems), Picker: picker})
	}
	w.drawHint(row)
}

// drawHint sets as many of the hint's sentences as fit in two lines.
func (w *Workbench) drawHint(row paint.Rect) {
	const lineHeight = 13
	hint, style := w.hint()
	if w.canvas.Width(hint, style) > row.W {
		style.Size = 11
	}
	lines := w.canvas.Wrap(hint, row.W, style)
	for len(lines) > 2 {
		hint = hint[:max(strings.LastIndex(hint, ". ")+1, strings.LastIndex(hint, " · "))]
		lines = w.canvas.Wrap(hint, row.W, style)
	}
	row = paint.Around(row.Center(), row.W, lineHeight*float64(len(lines)))
	w.canvas.Lines(lines, &row, lineHeight, paint.Left, style)
}

func (w *Workbench) hint() (string, paint.Style) {
	name := w.devices.Name
	group, _, shown := w.Kit.Cursor()
	switch {
	case w.Graph.Busy():
		return w.Graph.Hint(), widget.Small.In(paint.Ink)
	case !w.brain.Running():
		return "The old brain runs until you fix this.", widget.Small.In(paint.Heart)
	case w.variant.warning() != "":
		return w.variant.warning(), widget.Small.In(paint.Gold)
	case w.Kit.Busy():
		return "", widget.Small
	case w.text.area.Focused():
		return "The graph follows what you type. Esc leaves the text.", widget.Small
	case w.devices.Last != input.Touch && name(input.Move) == "": // the keys still type, for a frame after a list has closed
		w.shell.Redraw()
		return "", widget.Small
	case w.variant.steering():
		return steeringHint(w.devices), widget.Small
	case shown && group != graphGroup && w.devices.Last != input.Touch:
		return name(input.Confirm) + ": press · " + name(input.Next) + ": next part · " + name(input.Back) + ": back to the graph", widget.Small
	}
	return w.Graph.Hint(), widget.Small
}
