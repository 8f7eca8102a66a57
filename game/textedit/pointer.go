package textedit

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
)

// A drag is what the mouse or a finger is doing in an area.
type drag uint8

const (
	idle           drag = iota
	touching            // a finger that may yet tap, scroll or rest
	scrolling           // by finger
	selecting           // letter by letter
	selectingWords      // after a double click, or a finger's rest
	movingThumb
)

type pointer struct {
	drag        drag
	start, last geom.Vec
	frames      int      // since the press
	grip        geom.Vec // from a finger to the end of the selection that it holds
	from, to    int      // the word at which selectingWords began
	finger      bool     // it was last pressed by one
	menu        bool     // Cut, Copy and Paste show
	buttons     buttons  // as last drawn
}

func (a *Area) point(frame input.Frame) {
	p, v := frame.Pointer, &a.view
	at := v.point(p.At)
	if v.text.Contains(at) {
		a.devices.OverText()
	}
	if v.box.Contains(at) {
		v.scrollBy(-p.Wheel*input.NotchPoints - p.Pan.Y/v.scale)
	}
	switch {
	case p.Pinch != 0:
		a.pointer.drag = idle
	case p.Other && v.box.Contains(at):
		if a.buffer.Selected() == "" {
			a.buffer.MoveTo(v.placeAt(at), false)
		}
		a.focused, a.pointer.menu = true, true
	case p.Pressed:
		a.beginDrag(frame, at)
	default:
		a.continueDrag(at)
	}
	if !p.Down {
		a.endDrag(at)
	}
	a.pointer.last = at
}

func (a *Area) beginDrag(frame input.Frame, at geom.Vec) {
	p, v := &a.pointer, &a.view
	*p = pointer{start: at, finger: frame.Pointer.Finger, buttons: p.buttons}
	a.endTyping()
	thumb, scrolls := v.thumb()
	switch {
	case p.buttons.press(frame.Pointer.At):
	case !v.box.Contains(at):
		a.Blur()
	case scrolls && v.bar.Contains(at):
		p.drag = movingThumb
		if !thumb.Contains(at) {
			v.dragThumb(at.Y - thumb.Center().Y)
		}
	case frame.Pointer.Double:
		a.selectWord(at)
	case p.finger:
		p.drag = touching
		a.gripSelection(at)
	default:
		a.focused, p.drag = true, selecting
		a.press(frame, v.placeAt(at))
	}
}

func (a *Area) selectWord(at geom.Vec) {
	p := &a.pointer
	p.from, p.to = a.buffer.WordAt(a.view.placeAt(at))
	a.buffer.Select(p.from, p.to)
	a.focused, p.drag = true, selectingWords
}

// gripSelection lets a finger take hold of the handle at an end of the selection.
func (a *Area) gripSelection(at geom.Vec) {
	from, to := a.buffer.Selection()
	if !a.focused || from == to {
		return
	}
	reach := 22.0
	for _, ends := range [][2]int{{to, from}, {from, to}} {
		end := a.view.at(ends[1])
		distance := at.Dist(handle(end))
		if distance < reach {
			reach = distance
			a.buffer.Select(ends[0], ends[1])
			a.pointer.drag, a.pointer.grip = selecting, end.Center().Sub(at)
		}
	}
}

func (a *Area) continueDrag(at geom.Vec) {
	const slop, rest = 8, 30 // points that a tap may stray; frames after which it selects
	p, v := &a.pointer, &a.view
	p.frames++
	if p.drag == touching && !at.Within(slop, p.start) {
		p.drag = scrolling
	}
	switch p.drag {
	case touching:
		if p.frames >= rest {
			a.selectWord(at)
		}
	case scrolling:
		v.scrollBy(p.last.Y - at.Y)
	case movingThumb:
		v.dragThumb(at.Y - p.last.Y)
	case selecting:
		a.buffer.MoveTo(a.dragTo(at.Add(p.grip)), true)
	case selectingWords:
		from, to := a.buffer.WordAt(a.dragTo(at))
		a.buffer.Select(p.from, max(to, p.to))
		if from < p.from {
			a.buffer.Select(p.to, from)
		}
	}
}

// dragTo returns the place at a point, and scrolls if that is above or below the view.
func (a *Area) dragTo(at geom.Vec) int {
	const speed = 0.3 // of the distance, each frame
	inside := a.view.box.Clamp(at)
	a.view.scrollBy((at.Y - inside.Y) * speed)
	return a.view.placeAt(inside)
}

func (a *Area) endDrag(at geom.Vec) {
	p := &a.pointer
	switch p.drag {
	case touching:
		a.focused = true
		a.buffer.MoveTo(a.view.placeAt(at), false)
	case selecting, selectingWords:
		p.menu = p.finger
	}
	p.drag = idle
}
