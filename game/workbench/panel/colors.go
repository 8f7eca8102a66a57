package panel

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// The colours that are offered, by names that a brain's file can have.
var (
	stateColors = strings.Fields("skyblue turquoise lightgreen gold orange tomato pink violet silver")
	coatColors  = strings.Fields("firebrick chocolate gold olivedrab teal steelblue slateblue orchid gray")
)

// drawColors offers colours. Set gets a colour's text and its value, and for the default neither.
func (e *editor) drawColors(names []string, present color.RGBA, set func(text string, c color.RGBA)) {
	other := widget.Button{Name: "other colour", Label: "other…", Look: widget.Faint}
	start := ""
	if present.A > 0 {
		start = fmt.Sprintf("#%02x%02x%02x", present.R, present.G, present.B)
		other.Label, other.Ink = start, paint.Legible(present)
	}
	for _, name := range names {
		c, _ := yamlread.Color(name)
		e.flow.Add(widget.Swatch{Name: name, Color: paint.From(c), Chosen: c == present, Press: func() { set(name, c) }})
		if c == present {
			other.Label, other.Ink = "other…", paint.Color{}
		}
	}
	other.Press = func() {
		e.askText("Which colour?", "Type a name such as teal, or a code such as #f5a623.", start, func(text string) error {
			c, err := yamlread.Color(text)
			if err != nil {
				return fmt.Errorf("%q is not a colour", text)
			}
			set(text, c)
			return nil
		})
	}
	e.flow.Add(other)
	if present.A > 0 {
		e.flow.Add(remover("colour", func() { set("", color.RGBA{}) }))
	}
}
