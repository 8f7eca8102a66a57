package workbench

import (
	"slices"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

// A tool is a button of the toolbar. Where there is no room for all, those of
// the lowest rank go into a list.
type tool struct {
	widget.Button
	rank int
}

// when returns nil, which greys a button out, if a press is not possible.
func when(possible bool, press func()) func() {
	if !possible {
		return nil
	}
	return press
}

// editTools returns the tools that both variants of the workbench have.
func (w *Workbench) editTools() []tool {
	editable := !w.Graph.Locked && w.places.graph.W > 0
	tools := []tool{{widget.Button{Label: "+ State", Press: when(editable, w.Graph.AddState)}, 8}}
	if w.allows(trial.Nesting) {
		tools = append(tools, tool{widget.Button{Label: "+ Box", Press: when(editable, w.Graph.AddBox)}, 5})
	}
	if w.allows(trial.Variables) {
		tools = append(tools, tool{widget.Button{Label: "+ Variable", Press: when(editable, w.addVariable)}, 2})
	}
	graph := tool{widget.Button{Label: "Graph", Look: lit(!w.text.shown), Press: func() { w.text.show(false) }}, 4}
	if w.text.shown {
		graph.rank = 9 // it is the way back
	}
	return append(tools,
		tool{widget.Button{Label: "Tidy", Press: when(editable, w.Graph.Tidy)}, 3},
		graph,
		tool{widget.Button{Label: "Text", Look: lit(w.text.shown), Press: func() { w.text.show(true) }}, 4},
		tool{widget.Button{Label: "Undo", Press: when(w.brain.CanUndo(), w.brain.Undo)}, 9},
		tool{widget.Button{Label: "Redo", Press: when(w.brain.CanRedo(), w.brain.Redo)}, 7})
}

// drawToolbar draws the tools and the way out at the right of what is left of the title's
// row, or under it. It returns the room between.
func (w *Workbench) drawToolbar(title paint.Rect, tools []tool, out widget.Button) paint.Rect {
	const summaryWidth = 210 // is kept free, so that the tools stay put as the summary changes
	k := w.Kit
	if w.places.title == w.places.tools {
		room := title.W - k.Width(out) - min(summaryWidth, title.W/5)
		k.Right(&title, append(w.fitted(tools, room), out)...)
	} else {
		row := w.places.tools.Inset(10, 2)
		k.Right(&title, out)
		k.Left(&row, w.fitted(tools, row.W)...)
	}
	return title.Inset(4, 0)
}

func (w *Workbench) shortened(text string, width float64) string {
	runes := []rune(text)
	for len(runes) > 1 && w.canvas.Width(text, widget.Plain) > width {
		runes = runes[:min(len(runes)-1, 60)]
		text = string(runes) + "…"
	}
	return text
}

// fitted returns the tools that fit a width, and a list for the rest.
func (w *Workbench) fitted(tools []tool, width float64) (controls []widget.Control) {
	for least := 0; ; least++ {
		var rest []tool
		controls = nil
		for _, t := range tools {
			if t.rank >= least {
				controls = append(controls, t.Button)
			} else {
				rest = append(rest, t)
			}
		}
		if rest != nil {
			list := &widget.Picker{Title: "More tools", Choices: func() []widget.Choice { return choicesOf(rest) }}
			controls = append(controls, widget.Button{Label: "More", Name: list.Title, Picker: list})
		}
		if w.Kit.Width(controls...) <= width || len(rest) == len(tools) {
			return controls
		}
	}
}

func choicesOf(tools []tool) (choices []widget.Choice) {
	for _, t := range slices.DeleteFunc(slices.Clone(tools), func(t tool) bool { return t.Look == widget.Lit }) {
		if t.Picker != nil {
			choices = append(choices, t.Picker.Choices()...)
		} else if t.Press != nil {
			choices = append(choices, widget.Choice{Title: t.Label, Pick: t.Press})
		}
	}
	return choices
}
