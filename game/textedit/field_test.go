package textedit

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

func pressed(controls ...input.Control) (frames []input.Frame) {
	for _, control := range controls {
		frames = append(frames, input.Frame{Pressed: control})
	}
	return frames
}

func TestAFieldEnds(t *testing.T) {
	paste := input.Frame{Strokes: []input.Stroke{{Key: input.Paste, Text: "two\r\nlines\n"}}}
	for name, c := range map[string]struct {
		frames  []input.Frame
		text    string
		outcome Outcome
	}{
		"typed over":  {[]input.Frame{input.Typed("Run"), input.Struck(input.Enter)}, "Run", Committed},
		"added to":    {[]input.Frame{input.Struck(input.CharRight), input.Typed("s"), input.Struck(input.Tab)}, "Walks", Committed},
		"escaped":     {[]input.Frame{input.Struck(input.Escape)}, "Walk", Cancelled},
		"pasted into": {[]input.Frame{paste}, "two lines", Editing},
		"undone":      {[]input.Frame{input.Typed("x"), {Pressed: input.Undo}, {Pressed: input.Undo}}, "Walk", Editing},
		"redone":      {[]input.Frame{input.Typed("x"), {Pressed: input.Undo}, {Pressed: input.Redo}}, "x", Editing},
		"clicked in":  {append(click(geom.V(200, 30)), input.Typed("!")), "Walk!", Editing},
		"left":        {append([]input.Frame{{}}, click(geom.V(500, 500))[0]), "Walk", Committed},
		"by gamepad": {pressed(
			input.Up, input.Up, input.Confirm, input.Down, input.Down, input.Right, input.Confirm, input.Confirm, input.Confirm, input.Delete,
			input.Up, input.Up, input.Left, input.Confirm), "Bb", Committed},
	} {
		canvas, field, outcome := newCanvas(t), NewField(new(input.Devices), "Walk"), Editing
		for _, frame := range c.frames {
			field.Draw(canvas, paint.Rect{W: 100, H: 30}, window)
			outcome = field.Update(frame)
		}
		if field.Text() != c.text || outcome != c.outcome {
			t.Errorf("%s, it holds %q with outcome %d, want %q and %d", name, field.Text(), outcome, c.text, c.outcome)
		}
	}
}

func TestALongLineAndTheGridStayInSight(t *testing.T) {
	for _, box := range []paint.Rect{{W: 100, H: 30}, {X: 300, Y: 270, W: 100, H: 30}, {X: 150, Y: 135, W: 100, H: 30}} {
		canvas := newCanvas(t)
		NewField(&input.Devices{Last: input.Gamepad}, strings.Repeat("é", 50)+"end").Draw(canvas, box, window)
		labels := canvas.TakeLabels()
		if !strings.HasSuffix(labels[0].Text, "end") || !canvas.Pixels(box).Contains(labels[0].Box.At(1, 0.5)) || len(labels) < 50 {
			t.Errorf("it shows %v, and %d labels in all", labels[0], len(labels))
		}
		for _, label := range labels {
			if label.Cut || !canvas.Pixels(window).Contains(label.Box.Center()) {
				t.Errorf("%v is out of sight", label)
			}
		}
	}
}
