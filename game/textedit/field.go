// Package textedit is typing: a Field for one line, and an Area for a brain's YAML.
//
// Both are drawn in points, and compare the next frame's pointer with where they
// were last drawn.
package textedit

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit/buffer"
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
	editor
	other    string // the text that Undo or Redo brings back
	undone   bool
	grid     grid
	dragging bool
	first    int // the first column that shows

	// These are in pixels, as last drawn.
	box, caret   paint.Rect
	left, column float64
}

// NewField returns a field with all of a text selected.
func NewField(devices *input.Devices, text string) *Field {
	f := &Field{editor: editor{devices: devices}, other: text, grid: newGrid(text)}
	f.reset(text)
	devices.Type(input.Caret{})
	return f
}

func (f *Field) reset(text string) {
	f.buffer.SetText(text)
	f.apply(input.Stroke{Key: input.SelectAll})
}

// Text returns what is in the field.
func (f *Field) Text() string { return f.buffer.Text() }

var fieldPad = []padKey{
	{input.Back, input.Escape}, {input.Menu, input.Enter}, {input.Delete, input.EraseLeft},
	{input.Previous, input.CharLeft}, {input.Next, input.CharRight},
}

// Update takes the whole of a frame's input. Enter, Tab or a press elsewhere
// commits, and Esc or Back cancels.
func (f *Field) Update(frame input.Frame) Outcome {
	for _, stroke := range slices.Concat(frame.Strokes, padStrokes(frame.Pressed, fieldPad), f.grid.control(frame.Pressed)) {
		switch stroke.Key {
		case input.Enter, input.Tab:
			return Committed
		case input.Escape:
			return Cancelled
		default:
			stroke.Text = oneLine(stroke.Text)
			f.apply(stroke)
		}
	}
	if frame.Pressed.Has(input.Undo) && !f.undone || frame.Pressed.Has(input.Redo) && f.undone {
		text := f.other
		f.other, f.undone = f.Text(), !f.undone
		f.reset(text)
	}
	if frame.Pointer.Pressed && f.box.W > 0 && !f.box.Contains(frame.Pointer.At) {
		return Committed
	}
	f.point(frame)
	f.devices.Type(input.Caret{Box: f.caret})
	return Editing
}

// oneLine puts a space in place of each line break or tab within a text.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

func (f *Field) point(frame input.Frame) {
	p := frame.Pointer
	over := f.box.Contains(p.At)
	if over {
		f.devices.OverText()
	}
	if !f.dragging && (!over || !p.Pressed) {
		return
	}
	place := buffer.Skip(f.Text(), f.first+int(math.Round((p.At.X-f.left)/f.column)))
	if p.Pressed {
		f.press(frame, place)
	} else {
		f.buffer.MoveTo(place, true)
	}
	f.dragging = p.Down && !p.Double
}

// Draw draws the field in a box. Call it last, since for a gamepad it also draws
// a grid of letters somewhere in the window.
func (f *Field) Draw(c *paint.Canvas, box, window paint.Rect) {
	const radius, margin = 6, 8
	c.Flush()
	c.Outlined(box, radius, paper, 1.5, paint.Gold)

	text, width := f.Text(), columnWidth(c)
	row := paint.Around(box.Center(), box.W-2*margin, rowHeight)
	columns := max(int(row.W/width), 1)
	columnOf := func(place int) int { return utf8.RuneCountInString(text[:max(place, 0)]) }
	caret := f.buffer.Caret()
	f.first = max(min(f.first, columnOf(caret), columnOf(len(text))-columns), columnOf(caret)-columns, 0)
	between := func(from, to int) paint.Rect {
		left, right := max(columnOf(from)-f.first, 0), min(columnOf(to)-f.first, columns)
		return paint.Rect{X: row.X + float64(left)*width, Y: row.Y, W: float64(right-left) * width, H: row.H}
	}
	c.Fill(between(f.buffer.Selection()), highlight)
	underline(c, between(caret-f.composed, caret), paint.Ink)
	drawCaret(c, between(caret, caret))
	write(c, text[buffer.Skip(text, f.first):buffer.Skip(text, f.first+columns)], row, paint.Ink)

	f.box, f.caret = c.Pixels(box), c.Pixels(between(caret, caret))
	f.left, f.column = c.Pixels(row).X, width*c.Scale
	if f.devices.Last == input.Gamepad {
		f.grid.draw(c, box, window, f.devices)
	}
}
