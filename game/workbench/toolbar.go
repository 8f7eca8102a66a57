package workbench

import (
	"slices"

	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workshop"
)

// A tool is a button of the toolbar. Where there is no room for all, those of
// the lowest rank go into a list.
type tool struct {
	widget.Button
	rank int
}

func (w *Workbench) tools() []tool {
	when := func(possible bool, press func()) func() {
		if !possible {
			return nil
		}
		return press
	}
	editable := !w.Graph.Locked && w.places.graph.W > 0
	tools := []tool{
		{widget.Button{Label: "+ State", Press: when(editable, w.Graph.AddState)}, 8},
		{widget.Button{Label: "+ Box", Press: when(editable, w.Graph.AddBox)}, 5},
		{widget.Button{Label: "+ Variable", Press: when(editable, w.addVariable)}, 2},
		{widget.Button{Label: "Tidy", Press: when(editable, w.Graph.Tidy)}, 3},
		{widget.Button{Label: "Graph", Look: lit(!w.text.shown), Press: func() { w.text.show(false) }}, 4},
		{widget.Button{Label: "Text", Look: lit(w.text.shown), Press: func() { w.text.show(true) }}, 4},
		{widget.Button{Label: "Undo", Press: when(w.brain.CanUndo(), w.brain.Undo)}, 9},
		{widget.Button{Label: "Redo", Press: when(w.brain.CanRedo(), w.brain.Redo)}, 7},
	}
	if w.text.shown {
		tools[4].rank = 9 // it is the way back
	}
	export := widget.Button{Label: "Download", Picker: &widget.Picker{Choices: w.exportChoices}}
	if w.shop.CanSave() {
		export.Label = "Export"
		tools = append(tools, tool{widget.Button{Label: "Save", Press: w.save}, 6})
	}
	tools = append(tools, tool{export, 1})
	if w.shop.CanLink() {
		tools = append(tools, tool{widget.Button{Label: "Copy link", Press: w.copyLink}, 1})
	}
	return append(tools, tool{widget.Button{Label: "Reset", Press: when(w.brain.Changed(), w.reset)}, 0})
}

func (w *Workbench) drawTitle() {
	const summaryWidth = 210 // is kept free, so that the tools stay put as the summary changes
	k := w.Kit
	k.Group(toolsGroup)
	title, row := w.places.title.Inset(10, 5), w.places.tools.Inset(10, 2)
	name := widget.Button{Label: w.shortened(w.title(), 170), Name: "Brain", Picker: &widget.Picker{Title: "The brains of this level", Choices: w.brainChoices}}
	done := widget.Button{Label: "Done", Look: widget.Primary, Press: w.Close}
	k.Left(&title, name)
	if w.places.title == w.places.tools {
		room := title.W - k.Width(done) - min(summaryWidth, title.W/5)
		k.Right(&title, append(w.fitted(room), done)...)
	} else {
		k.Right(&title, done)
		k.Left(&row, w.fitted(row.W)...)
	}
	w.drawSummary(title.Inset(4, 0))
}

// drawSummary says how large the brain is and whether it is saved, in two small lines if need be.
func (w *Workbench) drawSummary(r paint.Rect) {
	summary, style := w.summary(), widget.Small
	for style.Size > 10 && w.canvas.Width(summary, style) > r.W {
		style.Size -= 0.5
	}
	if w.canvas.Width(summary, style) > r.W {
		summary = count(len(w.brain.Problems()), "problem")
	}
	news := ""
	switch {
	case !w.brain.Running():
		news = "the old brain still runs"
	case w.brain.Unsaved() && w.shop.CanSave():
		news = "not saved"
	case w.brain.Unsaved():
		news = "changed"
	}
	if news != "" {
		r = paint.Around(r.Center(), r.W, 30)
		w.canvas.Text(news, r.Bottom(14), paint.Left, style.In(paint.Gold))
	}
	w.canvas.Text(summary, r, paint.Left, style)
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
func (w *Workbench) fitted(width float64) (controls []widget.Control) {
	tools := w.tools()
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

func (w *Workbench) exportChoices() []widget.Choice {
	verb := "Download"
	if w.shop.CanSave() {
		verb = "Export"
	}
	as := func(name, meaning string, format workshop.Format) widget.Choice {
		return widget.Choice{Title: verb + " as " + name, Meaning: meaning, Pick: func() { w.report(w.brain.Export(format)) }}
	}
	return []widget.Choice{
		as("YAML", "The brain’s own text, which the game reads.", workshop.YAML),
		as("SVG", "A picture of the graph.", workshop.SVG),
		as("Mermaid", "The graph as text, for a README or a wiki.", workshop.Mermaid),
	}
}
