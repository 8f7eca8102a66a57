package textedit

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/input"
)

// Area shows and edits YAML. Its caller owns the text and the history of undo.
type Area struct {
	editor
	view    view
	pointer pointer
	list    problemList
	burst   burst

	bom     string // the mark at the start of the caller's text, which is kept but not shown
	focused bool
	column  int // that moves up and down aim for; below 0 if the last stroke was no such move

	firstTinted, lastTinted int
	revealing               bool // the tinted lines are still to be scrolled to
}

// Change is the text after an edit. Changes with the same Gesture are one burst
// of typing, to be undone together. It is never 0.
type Change struct {
	Text    string
	Gesture int
}

// NewArea returns an area that does not have the keyboard.
func NewArea(devices *input.Devices) *Area {
	return &Area{editor: editor{devices: devices}, view: newView(), column: -1}
}

var areaPad = []padKey{
	{input.Back, input.Escape}, {input.Up, input.LineUp}, {input.Down, input.LineDown},
	{input.Left, input.CharLeft}, {input.Right, input.CharRight}, {input.Previous, input.PageUp}, {input.Next, input.PageDown},
}

// Update takes a frame's input and the text as it now is. Call it in every frame
// in which the area shows. A press inside gives it the keyboard; Esc, Back or a
// press outside takes that away. Undo, Redo and Save are left to the caller.
func (a *Area) Update(frame input.Frame, text string) (change Change, changed bool) {
	a.follow(text)
	before := a.buffer.Text()
	a.burst.idle++
	for _, stroke := range slices.Concat(frame.Strokes, padStrokes(frame.Pressed, areaPad)) {
		if a.focused {
			a.apply(stroke)
		}
	}
	a.point(frame)
	if a.focused {
		a.devices.Type(input.Caret{Box: a.view.caret})
	}
	if a.buffer.Text() == before {
		return Change{}, false
	}
	return Change{a.bom + a.buffer.Text(), a.burst.number}, true
}

// follow takes in a change that the caller made. While the area has the
// keyboard, that is an undo, and the caret goes to show it.
func (a *Area) follow(whole string) {
	text := strings.TrimPrefix(whole, "\uFEFF")
	a.bom = whole[:len(whole)-len(text)]
	if text == a.buffer.Text() {
		return
	}
	first := a.buffer.Text() == ""
	splice := a.buffer.SetText(text)
	a.view.follow(text, splice)
	a.endTyping()
	if a.focused && !first {
		a.buffer.MoveTo(splice.NewEnd, false)
		a.view.seeksCaret = true
	}
}

func (a *Area) endTyping() {
	a.burst.end()
	a.composed, a.column = 0, -1
}

func (a *Area) apply(s input.Stroke) {
	a.burst.add(s)
	a.pointer.menu = false
	column := a.column
	a.column = -1
	switch s.Key {
	case input.Escape:
		a.Blur()
	case input.Enter:
		a.buffer.NewLine()
	case input.Tab:
		if s.Shift {
			a.buffer.Unindent()
		} else {
			a.buffer.Indent()
		}
	case input.LineUp:
		a.moveRows(-1, column, s.Shift)
	case input.LineDown:
		a.moveRows(1, column, s.Shift)
	case input.PageUp:
		a.moveRows(a.view.turnPage(-1), column, s.Shift)
	case input.PageDown:
		a.moveRows(a.view.turnPage(1), column, s.Shift)
	default:
		a.editor.apply(s)
	}
	a.view.wrap(a.buffer.Text())
	a.view.seeksCaret = a.view.seeksCaret || s.Key != input.SelectAll && s.Key != input.Copy
}

// moveRows keeps to one column, even across rows that are too short for it.
func (a *Area) moveRows(by, column int, selects bool) {
	row, present := a.view.rows.Find(a.buffer.Caret())
	if column < 0 {
		column = present
	}
	a.buffer.MoveTo(a.view.rows.Place(row+by, column), selects)
	a.column = column
}

// Focus gives the area the keyboard.
func (a *Area) Focus() {
	a.focused = true
	a.devices.Type(input.Caret{Box: a.view.caret})
}

// Blur takes the keyboard from the area.
func (a *Area) Blur() {
	a.focused, a.pointer.menu = false, false
	a.endTyping()
}

// Focused reports whether the area has the keyboard.
func (a *Area) Focused() bool { return a.focused }

// Reveal tints some lines, counted from 1. Reveal(0, 0) tints none. If they are
// other lines than before, and the user is not typing, the view and the caret go to them.
func (a *Area) Reveal(firstLine, lastLine int) {
	if firstLine != a.firstTinted || lastLine != a.lastTinted {
		a.firstTinted, a.lastTinted, a.revealing = firstLine, lastLine, firstLine > 0 && !a.focused
	}
}

// CaretLine returns the line of the caret, counted from 1.
func (a *Area) CaretLine() int {
	row, _ := a.view.rows.Find(a.buffer.Caret())
	return a.view.rows.All[row].Line
}
