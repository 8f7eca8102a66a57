package panel

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// A figureSlider is how a figure of the body is shown. Its slider covers the usual
// values; any other that the game allows can be typed.
type figureSlider struct {
	unit, inFile string // after the number
	widget.Range
}

var figureSliders = map[string]figureSlider{
	"walk_speed":  {" tiles/s", "", widget.Range{Min: 0.2, Max: 6, Step: 0.2}},
	"run_speed":   {" tiles/s", "", widget.Range{Min: 0.2, Max: 8, Step: 0.2}},
	"turn_rate":   {"°/s", "", widget.Range{Min: 30, Max: 720, Step: 30}},
	"sight_range": {" tiles", "", widget.Range{Max: 16, Step: 1}},
	"sight_angle": {"°", "", widget.Range{Max: 360, Step: 10}},
	"reach":       {" tiles", "", widget.Range{Min: 1, Max: 12, Step: 0.5}},
	"health":      {" blows", "", widget.Range{Min: 1, Max: 10, Step: 1}},
	"strength":    {" blows", "", widget.Range{Min: 0, Max: 10, Step: 1}},
	"memory":      {" s", "s", widget.Range{Min: 1, Max: 30, Step: 1}},
	"stamina":     {" s", "s", widget.Range{Min: 2, Max: 60, Step: 2}},
}

// A bodyEditor edits the figures of the brain, or those of one state.
type bodyEditor struct {
	*editor
	own []brain.Setting
	set func(figure, value string) (*brain.Document, error)
}

// drawBody shows the figures that he has in the last state of a path or, with no path, in general.
func (e *editor) drawBody(path []fsm.StateID) {
	const leastWidth, gap = 250, 18
	setOwn := func(figure, value string) (*brain.Document, error) { return e.Document.SetBody("", figure, value) }
	b, body := bodyEditor{e, e.file.Body, setOwn}, guard.DefaultBody()
	settings := b.own
	for _, id := range path {
		state := e.Table.NameOf(id)
		b.own = e.file.StateBodies[problem.Fold(state)]
		b.set = func(figure, value string) (*brain.Document, error) {
			return e.Document.SetBody(state, figure, value)
		}
		settings = slices.Concat(settings, b.own)
	}
	_ = brain.Apply(settings, body.Set) // a wrong figure is among the problems, and shows as if it were not there
	columns := max(math.Floor((e.flow.Strip(0).W+gap)/(leastWidth+gap)), 1)
	for figures := range slices.Chunk(e.figures(body), int(columns)) {
		row := e.flow.Strip(e.k.RowHeight())
		width := (row.W+gap)/columns - gap
		for _, f := range figures {
			b.drawFigure(row.Left(width), f)
			row.Left(gap)
		}
	}
	if path != nil {
		e.wide(func() {
			e.flow.Note("A figure with a gold bar holds only while he is in this state. Press a figure to type it, or to take it back.", widget.Small)
		})
	}
}

func (b bodyEditor) drawFigure(cell paint.Rect, f guard.Figure) {
	const labelWidth, valueWidth = 78, 76
	d, label, stated := figureSliders[f.Name], strings.ReplaceAll(f.Name, "_", " "), setting(b.own, f.Name) != ""
	b.k.Text(label, cell.Left(labelWidth), paint.Left, widget.Quiet)
	value := cell.Right(valueWidth)
	widget.Slider{Name: label, Value: f.Value, Range: d.Range, Muted: !stated, Set: func(value float64, done bool) {
		doc, err := b.set(f.Name, figure(value)+d.inFile)
		b.slide(doc, err, done)
	}}.Draw(b.k, cell)
	unit := d.unit
	if f.Value == 1 {
		unit = strings.NewReplacer("tiles", "tile", "blows", "blow").Replace(unit)
	}
	widget.Button{Name: "type " + label, Label: fsm.Figure(f.Value) + unit, Look: widget.Bare, Ink: paint.Ink, Press: func() { b.ask(label, f) }}.Draw(b.k, value)
}

func (b bodyEditor) ask(label string, f guard.Figure) {
	set := func(text string) error {
		err := new(guard.Body).Set(f.Name, text)
		if err != nil {
			return err
		}
		return b.try(b.set(f.Name, text))
	}
	b.k.Ask(widget.Question{
		Title: "His " + label, Text: "From " + figure(f.Least) + " to " + figure(f.Most) + " " + f.Unit + ".",
		Typed: true, Start: figure(f.Value) + figureSliders[f.Name].inFile,
		Answers: []widget.Answer{
			{Label: "OK", Give: notEmpty(set)},
			{Label: "Use the default", Give: func(string) error { return b.try(b.set(f.Name, "")) }},
		},
	})
}

// setting returns the value that counts among settings, or "".
func setting(settings []brain.Setting, name string) (value string) {
	for _, s := range settings {
		if strings.EqualFold(s.Name, name) {
			value = s.Value
		}
	}
	return value
}
