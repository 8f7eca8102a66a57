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

	// OnError hears why something that was asked for could not be done.
	OnError func(error)

	spots     []spot
	clip      paint.Rect // in pixels; spots outside it are out of sight
	pointer   input.Pointer
	dragging  *spot
	pressed   input.Control // by the buttons on screen
	held      input.Control
	inspector inspector
}

// Scene is what a frame shows.
type Scene struct {
	Session   *session.Session
	Heading   string   // the level's title
	Player    geom.Vec // where he shows, for captions to keep clear of
	Inspector bool
	CanEdit   bool // there is a brain editor
	Toolbar   []Chip
	Notice    Notice
	Unfocused bool

	// At most one of these covers the game.
	Title bool
	Help  bool
	Menu  *Menu
}

// New returns an interface that draws on a canvas and names the devices' keys.
func New(c *paint.Canvas, devices *input.Devices) *UI { return &UI{c: c, devices: devices} }

// Layout is how a window is shared out, in points.
type Layout struct {
	Window, Top, Map, Bottom, Panel paint.Rect
	Pad                             paint.Rect // for the thumbs, over the map or under it
}

// Zoom returns the size of a point in a window of this size, which grows with
// the window so that a large screen is not all margins.
func Zoom(width, height float64) float64 {
	const least, phone = 0.85, 500
	if min(width, height) < phone { // whose layout is made to fit, and whose buttons must stay large
		return 1
	}
	return max(min(width/1280, height/720), least)
}

// Wide reports whether a window has room for the inspector beside the game.
func Wide(window paint.Rect) bool { return window.W >= 1100 && window.H >= 560 }

const (
	panelWidth = 356
	barHeight  = 46
	narrowBar  = 860 // below this the objective has a row of its own
)

// Lay shares out a window.
func (u *UI) Lay(window paint.Rect, scene Scene) Layout {
	l := Layout{Window: window, Map: window}
	if scene.Title {
		return l
	}
	upright := window.H > window.W
	if scene.Inspector && upright {
		l.Panel = l.Map.Bottom(window.H * 0.5)
	} else if scene.Inspector {
		l.Panel = l.Map.Right(min(panelWidth, window.W))
	}
	if l.Top = l.Map.Top(barHeight); l.Top.W < narrowBar {
		l.Top.H += l.Map.Top(22).H
	}
	l.Bottom = l.Map.Bottom(barHeight)
	if l.Pad = l.Map; u.devices.Last == input.Touch && upright && !scene.Inspector {
		l.Pad = l.Map.Bottom(min(250, l.Map.H/3))
	}
	l.Map.W, l.Map.H = max(l.Map.W, 1), max(l.Map.H, 1)
	return l
}

// Draw draws everything but the map.
func (u *UI) Draw(l Layout, scene Scene) {
	u.spots, u.clip = u.spots[:0], u.pixels(l.Window)
	u.devices.Pad.Buttons, u.devices.Pad.Zone = u.devices.Pad.Buttons[:0], paint.Rect{}
	covered := scene.Help || scene.Menu != nil
	if scene.Title {
		u.drawTitle(l.Window)
	} else {
		u.drawTopBar(l.Top, scene)
		u.drawBottomBar(l.Bottom, scene.Session)
		if l.Pad != l.Map {
			u.c.Fill(l.Pad, paint.Panel)
		}
		if scene.Inspector {
			u.drawInspector(l.Panel, scene)
		}
		if !covered {
			u.drawOverMap(l.Map, scene)
			u.drawPad(l.Pad, scene.Inspector && !Wide(l.Window))
		}
	}
	if u.c.Flush(); covered {
		u.spots = u.spots[:0]
		u.c.Fill(l.Window, paint.Hex(0x080b13).Fade(0.78))
		u.spot(l.Window, spot{press: u.presser(input.Back)})
	}
	if scene.Help {
		u.drawHelp(l.Window, scene)
	} else if scene.Menu != nil {
		u.drawMenu(l.Window, scene.Menu)
	}
	u.c.Flush()
	u.drawNotice(l.Map, scene.Notice)
	u.c.Flush()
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
	if s.box = u.pixels(r); !u.clip.Contains(s.box.Center()) {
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
	if u.pointer = p; p.Pressed {
		u.dragging = nil // one finger may land in the frame that another lifts
	}
	for _, s := range slices.Backward(u.spots) {
		if !s.box.Contains(p.At) {
			continue
		}
		if s.scroll != nil && p.Wheel != 0 {
			s.scroll(-30 * Notches(p.Wheel) * u.c.Scale)
		}
		if taken {
			continue
		}
		if taken = true; s.hover != nil && p.Moved {
			s.hover()
		}
		if p.Pressed {
			u.dragging, moved = &s, geom.Vec{}
			if s.press != nil {
				s.press()
			}
		}
	}
	if s := u.dragging; s != nil {
		f.Held |= s.hold
		if s.drag != nil {
			s.drag(min(max((p.At.X-s.box.X)/s.box.W, 0), 1), !p.Down)
		} else if s.scroll != nil {
			s.scroll(-moved.Y)
		}
		if taken = true; !p.Down {
			u.dragging = nil
		}
	}
	f.Pressed, u.pressed, u.held = f.Pressed|u.pressed, 0, f.Held
	return taken
}

// Notches evens out wheels, which report from a fraction to hundreds.
func Notches(wheel float64) float64 { return min(max(wheel, -1), 1) }
