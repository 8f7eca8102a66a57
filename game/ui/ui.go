// Package ui is the panels round the picture of the world: the bars, the
// inspector, menus, help and the touch controls.
//
// Drawing a frame also notes where its buttons are, and the next input is held
// against those.
package ui

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
)

// UI is the interface, and what it remembers from frame to frame.
type UI struct {
	c       *paint.Canvas
	devices *input.Devices

	// OnOdds hears that the slider of a die was moved, and OnHint what to do first.
	OnOdds func(die session.Die, odds float64)
	OnHint func(string)

	spots     []spot
	clip      paint.Rect // in pixels; spots outside it are out of sight
	pointer   input.Pointer
	dragging  *spot
	pressed   input.Control // by the buttons on screen
	held      input.Control
	inspector inspector
}

// Scene is what is shown round the map during play.
type Scene struct {
	Session   *session.Session
	Heading   string     // the level's title
	Player    paint.Rect // where he shows, for words to keep clear of
	Inspector bool
	Toolbar   []Chip
	Compact   []Chip // takes the toolbar's place where that is too wide for one row
	Unfocused bool
	Calm      bool // reduced motion
	Prompt    Prompt
	Medalless *Chip // says that the run can earn no medals, and offers the way back
}

// New returns an interface that draws on a canvas and names the devices' keys.
func New(c *paint.Canvas, devices *input.Devices) *UI { return &UI{c: c, devices: devices} }

// Begin starts a frame, with no buttons. DrawNotice ends it.
func (u *UI) Begin(window paint.Rect) {
	u.spots, u.clip = u.spots[:0], u.pixels(window)
	u.devices.Pad.PutAway()
}

// DrawPlay draws everything but the map. When a dialog is to cover it, what
// lies over the map is left out.
func (u *UI) DrawPlay(l Layout, scene Scene, covered bool) {
	if l.Panel != l.Window {
		u.drawRoundMap(l, scene, covered)
	}
	if scene.Inspector {
		u.drawInspector(l, scene)
	}
}

// cover darkens all that has been drawn, and makes a press on it mean Back.
func (u *UI) cover(window paint.Rect) {
	u.c.Flush()
	u.spots = u.spots[:0]
	u.c.Fill(window, paint.Hex(0x080b13).Fade(0.78))
	u.spot(window, spot{press: u.presser(input.Back)})
}

func (u *UI) drawRoundMap(l Layout, scene Scene, covered bool) {
	u.drawTopBar(l.Top, scene)
	u.drawBottomBar(l.Bottom, scene.Session)
	if l.Pad.W > 0 {
		u.c.Fill(l.Pad, paint.Panel)
		u.c.Fill(paint.Rect{X: l.Pad.X, Y: l.Pad.Y, W: l.Pad.W, H: 1}, paint.Rule)
	}
	if !covered {
		u.drawMedalless(l.Medalless, scene.Medalless)
		u.drawToolbar(l.Toolbar, scene)
		u.drawOverMap(l.Clear, scene)
		u.drawPrompt(l.Map, scene)
		u.drawPad(l, scene.Prompt)
	}
}

// A spot is a place on screen that answers to the pointer.
type spot struct {
	box    paint.Rect // in pixels
	press  func()
	hold   input.Control
	hover  func()
	drag   func(across float64, done bool)
	scroll func(pixels float64)
}

func (u *UI) pixels(r paint.Rect) paint.Rect {
	at := u.c.Origin.Add(r.At(0, 0).Scale(u.c.Scale))
	return paint.Rect{X: at.X, Y: at.Y, W: r.W * u.c.Scale, H: r.H * u.c.Scale}
}

// spot notes a spot, and reports whether the mouse is over it.
func (u *UI) spot(r paint.Rect, s spot) (hovered bool) {
	s.box = u.pixels(r)
	if !u.clip.Contains(s.box.Center()) {
		return false
	}
	u.spots = append(u.spots, s)
	return u.devices.Last != input.Touch && s.box.Contains(u.pointer.At)
}

func (u *UI) presser(control input.Control) func() { return func() { u.pressed |= control } }

// Point holds a frame's pointer against the spots, and adds the controls that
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
