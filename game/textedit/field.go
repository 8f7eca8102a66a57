// Package textedit is typing: a Field for one line, and an Area for a brain's YAML.
//
// Both are drawn in points, and hold the next frame's pointer against where they
// were last drawn.
package textedit

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Outcome is how typing in a field stands.
type Outcome uint8

// The outcomes.
const (
	Editing Outcome = iota
	Committed
	Cancelled
)

// Field is one line that is being typed. Make one when typing starts, and drop
// it when it is committed or cancelled.
type Field struct {
	devices *input.Devices
	buffer  buffer
}

// NewField returns a field with all of a text selected.
func NewField(devices *input.Devices, text string) *Field {
	return &Field{devices: devices, buffer: buffer{text: text, caret: len(text)}}
}

// Text returns what is in the field.
func (f *Field) Text() string { return f.buffer.text }

// Update takes the whole of a frame's input. Enter or a press elsewhere commits,
// and Esc or Back cancels.
func (f *Field) Update(frame input.Frame) Outcome {
	for _, stroke := range frame.Strokes {
		switch stroke.Key {
		case input.Enter:
			return Committed
		case input.Escape:
			return Cancelled
		default:
			f.buffer.strike(stroke)
		}
	}
	f.devices.Type(input.Caret{})
	return Editing
}

// Draw draws the field in a box. Call it last, since for a gamepad it also draws
// a grid of letters somewhere in the window.
func (f *Field) Draw(c *paint.Canvas, box, _ paint.Rect) {
	c.Flush()
	c.Round(box, 6, paint.Panel)
	c.Shape(box, 6, paint.Outline(1.5), paint.Gold)
	c.Text(f.Text(), box.Inset(8, 0), paint.Left, paint.Style{Size: 14, Color: paint.Ink})
}
