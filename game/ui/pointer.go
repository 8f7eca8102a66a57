package ui

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// A spot is a place on screen that answers to the pointer.
type spot struct {
	box    paint.Rect // in pixels
	press  func()
	hold   input.Control
	hover  func()
	drag   func(across float64, done bool)
	scroll func(pixels float64)
}

// spot notes a spot, and reports whether the mouse is over it.
func (u *UI) spot(r paint.Rect, s spot) (hovered bool) {
	s.box = u.c.Pixels(r)
	if !u.clip.Contains(s.box.Center()) {
		return false
	}
	u.spots = append(u.spots, s)
	return u.devices.Last != input.Touch && s.box.Contains(u.pointer.At)
}

func (u *UI) presser(control input.Control) func() { return func() { u.pressed |= control } }

// Point compares a frame's pointer with the spots, and adds the controls that
// it worked to the frame. It reports whether the pointer was over any.
func (u *UI) Point(f *input.Frame) (taken bool) {
	p, moved := f.Pointer, f.Pointer.At.Sub(u.pointer.At)
	u.pointer = p
	if p.Pressed {
		u.dragging = nil // one finger may land in the frame that another lifts
	}
	for _, s := range slices.Backward(u.spots) {
		if !s.box.Contains(p.At) {
			continue
		}
		if s.scroll != nil && p.Wheel != 0 {
			s.scroll(-p.Wheel * input.NotchPoints * u.c.Scale)
		}
		if taken {
			continue
		}
		taken = true
		if s.hover != nil && p.Moved {
			s.hover()
		}
		if p.Pressed {
			u.dragging, moved = &s, geom.Vec{}
			u.devices.TakeFinger()
			if s.press != nil {
				s.press()
			}
		}
	}
	s := u.dragging
	if s != nil {
		f.Held |= s.hold
		if s.drag != nil {
			s.drag(min(max((p.At.X-s.box.X)/s.box.W, 0), 1), !p.Down)
		} else if s.scroll != nil {
			s.scroll(-moved.Y)
		}
		taken = true
		if !p.Down {
			u.dragging = nil
		}
	}
	f.Pressed, u.pressed, u.held = f.Pressed|u.pressed, 0, f.Held
	return taken
}
