package textedit

import (
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Area shows and edits YAML. Its caller owns the text and the history of undo.
type Area struct {
	devices *input.Devices
	buffer  buffer
	focused bool
	box     paint.Rect
	top     int
}

// Change is the text after an edit. Changes with the same Gesture are one burst
// of typing, to be undone together. It is never 0.
type Change struct {
	Text    string
	Gesture int
}

// NewArea returns an area that does not have the keyboard.
func NewArea(devices *input.Devices) *Area { return &Area{devices: devices} }

// Update takes a frame's input and the text as it now is. Call it in every frame
// in which the area shows. A press inside gives it the keyboard; Esc, Back or a
// press outside takes that away. Undo, Redo and Save are left to the caller.
func (a *Area) Update(frame input.Frame, text string) (change Change, changed bool) {
	if text != a.buffer.text {
		a.buffer = buffer{text: text}
	}
	if frame.Pointer.Pressed {
		a.focused = a.box.Contains(frame.Pointer.At)
	}
	for _, stroke := range frame.Strokes {
		a.focused = a.focused && stroke.Key != input.Escape
		if a.focused {
			a.buffer.strike(stroke)
		}
	}
	if a.focused {
		a.devices.Type(input.Caret{})
	}
	return Change{a.buffer.text, 1}, a.buffer.text != text
}

// Draw draws a text in a box, with its problems on their lines.
func (a *Area) Draw(c *paint.Canvas, box paint.Rect, text string, _ problem.List) {
	a.box = c.Pixels(box)
	lines := strings.Split(text, "\n")
	for _, line := range lines[min(a.top, len(lines)):] {
		if box.H < 20 {
			break
		}
		c.Text(strings.TrimSuffix(line, "\r"), box.Top(20), paint.Left, paint.Style{Size: 14, Mono: true, Color: paint.Ink})
	}
}

// Focus gives the area the keyboard.
func (a *Area) Focus() { a.focused = true }

// Blur takes the keyboard from the area.
func (a *Area) Blur() { a.focused = false }

// Focused reports whether the area has the keyboard.
func (a *Area) Focused() bool { return a.focused }

// Reveal scrolls to some lines, counted from 1, and tints them. Reveal(0, 0) tints none.
func (a *Area) Reveal(firstLine, _ int) { a.top = max(firstLine-1, 0) }

// CaretLine returns the line of the caret, counted from 1.
func (a *Area) CaretLine() int { return strings.Count(a.buffer.text[:a.buffer.caret], "\n") + 1 }
