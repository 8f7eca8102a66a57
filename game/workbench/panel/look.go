package panel

import (
	"cmp"
	"image/color"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/widget"
)

func (e *editor) drawLook() {
	e.flow.Row("coat")
	coat, _ := yamlread.Color(setting(e.file.Look, "coat"))
	e.drawColors(coatColors, coat, func(text string, _ color.RGBA) { e.apply(e.Document.SetLook("coat", text)) })
	e.drawLookChoices("hat", guard.Hats())
	e.drawLookChoices("weapon", guard.Weapons())

	size, _ := yamlread.Number(cmp.Or(setting(e.file.Look, "size"), "1"))
	e.flow.Row("size")
	e.flow.Add(widget.Slider{
		Name: "size", Value: size, Length: 200, Range: widget.Range{Min: guard.LeastSize, Max: guard.MostSize, Step: 0.05},
		Set: func(size float64, done bool) {
			d, err := e.Document.SetLook("size", figure(size))
			e.slide(d, err, done)
		},
	})
	e.flow.Words(percent(size), widget.Quiet)
}

// drawLookChoices offers the choices for one key of the look. The first is the default.
func (e *editor) drawLookChoices(key string, names []string) {
	e.flow.Row(key)
	present := max(problem.Find(setting(e.file.Look, key), names), 0)
	for i, name := range names {
		button := widget.Button{Label: name, Press: func() { e.apply(e.Document.SetLook(key, name)) }}
		if i == present {
			button.Look = widget.Lit
		}
		e.flow.Add(button)
	}
}
