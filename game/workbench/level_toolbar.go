package workbench

import (
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workshop"
)

func (l *levelBench) tools() []tool {
	tools := l.editTools()
	export := widget.Button{Label: "Download", Picker: &widget.Picker{Choices: l.exportChoices}}
	if l.workshop.CanSave() {
		export.Label = "Export"
		tools = append(tools, tool{widget.Button{Label: "Save", Press: l.save}, 6})
	}
	tools = append(tools, tool{export, 1})
	if l.workshop.CanLink() {
		tools = append(tools, tool{widget.Button{Label: "Copy link", Press: l.copyLink}, 1})
	}
	return append(tools, tool{widget.Button{Label: "Reset", Press: when(l.own.Changed(), l.reset)}, 0})
}

func (l *levelBench) drawTitle() {
	l.Kit.Group(toolsGroup)
	row := l.places.title.Inset(10, 5)
	brains := &widget.Picker{Title: "The brains of this level", Choices: l.brainChoices}
	l.Kit.Left(&row, widget.Button{Label: l.shortened(l.title(), 170), Name: "Brain", Picker: brains})
	l.drawSummary(l.drawToolbar(row, l.tools(), widget.Button{Label: "Done", Look: widget.Primary, Press: l.close}))
}

// drawSummary says how large the brain is and whether it is saved, in two small lines if need be.
func (l *levelBench) drawSummary(r paint.Rect) {
	summary := l.summary()
	style := l.canvas.Shrunk(widget.Small, 10, summary, r.W)
	if l.canvas.Width(summary, style) > r.W {
		summary = count(len(l.own.Problems()), "problem")
	}
	news := ""
	switch {
	case !l.own.Running():
		news = "the old brain still runs"
	case l.own.Unsaved() && l.workshop.CanSave():
		news = "not saved"
	case l.own.Unsaved():
		news = "changed"
	}
	if news != "" {
		r = paint.Around(r.Center(), r.W, 30)
		l.canvas.Text(news, r.Bottom(14), paint.Left, style.In(paint.Gold))
	}
	l.canvas.Text(summary, r, paint.Left, style)
}

func (l *levelBench) exportChoices() []widget.Choice {
	verb := "Download"
	if l.workshop.CanSave() {
		verb = "Export"
	}
	as := func(name, meaning string, format workshop.Format) widget.Choice {
		return widget.Choice{Title: verb + " as " + name, Meaning: meaning, Pick: func() { l.report(l.own.Export(format)) }}
	}
	return []widget.Choice{
		as("YAML", "The brain’s own text, which the game reads.", workshop.YAML),
		as("SVG", "A picture of the graph.", workshop.SVG),
		as("Mermaid", "The graph as text, for a README or a wiki.", workshop.Mermaid),
	}
}
