package textedit

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/textedit/buffer"
)

// An editor is what a field and an area share: a buffer, and the keys that work
// within a line.
type editor struct {
	devices  *input.Devices
	buffer   buffer.Buffer
	composed int    // bytes before the caret that an input method may still change
	failure  string // why the last stroke did nothing
}

func (e *editor) apply(s input.Stroke) {
	b := &e.buffer
	e.composed, e.failure = 0, ""
	switch s.Key {
	case input.Insert:
		b.Retype(s.Replaces, s.Text)
	case input.Compose:
		b.Retype(s.Replaces, s.Text)
		e.composed = len(s.Text)
	case input.Paste:
		if s.Text != "" {
			b.Insert(s.Text)
		}
	case input.Failed:
		e.failure = s.Text
	case input.Copy:
		e.copy()
	case input.Cut:
		e.copy()
		b.Insert("")
	case input.SelectAll:
		b.Select(0, len(b.Text()))
	case input.EraseLeft, input.EraseRight, input.EraseWordLeft, input.EraseWordRight:
		b.EraseTo(e.target(s.Key))
	default:
		e.move(s)
	}
}

func (e *editor) copy() {
	if e.buffer.Selected() != "" {
		e.devices.Copy(e.buffer.Selected())
	}
}

func (e *editor) move(s input.Stroke) {
	from, to := e.buffer.Selection()
	drops := from < to && !s.Shift // the caret goes to that end of the selection
	switch {
	case drops && s.Key == input.CharLeft:
		e.buffer.MoveTo(from, false)
	case drops && s.Key == input.CharRight:
		e.buffer.MoveTo(to, false)
	default:
		e.buffer.MoveTo(e.target(s.Key), s.Shift)
	}
}

// target returns the place that a key moves or erases to.
func (e *editor) target(key input.Key) int {
	b, caret := &e.buffer, e.buffer.Caret()
	switch key {
	case input.CharLeft, input.EraseLeft:
		return b.Before(caret)
	case input.CharRight, input.EraseRight:
		return b.After(caret)
	case input.WordLeft, input.EraseWordLeft:
		return b.WordBefore(caret)
	case input.WordRight, input.EraseWordRight:
		return b.WordAfter(caret)
	case input.LineStart:
		return b.Home()
	case input.LineEnd:
		return b.LineEnd(caret)
	case input.TextStart, input.LineUp, input.PageUp:
		return 0
	case input.TextEnd, input.LineDown, input.PageDown:
		return len(b.Text())
	}
	return caret
}

// press puts the caret where the pointer came down.
func (e *editor) press(frame input.Frame, place int) {
	e.composed = 0
	if frame.Pointer.Double {
		e.buffer.Select(e.buffer.WordAt(place))
	} else {
		e.buffer.MoveTo(place, frame.Shift)
	}
}

// A padKey is what a gamepad's control does to a text.
type padKey struct {
	control input.Control
	key     input.Key
}

func padStrokes(pressed input.Control, keys []padKey) (strokes []input.Stroke) {
	for _, k := range keys {
		if pressed.Has(k.control) {
			strokes = append(strokes, input.Stroke{Key: k.key})
		}
	}
	return strokes
}
