// Package ui is the panels round the picture of the world: the bars, the
// inspector, menus, help and the touch controls.
//
// Drawing a frame also notes where its buttons are, and the next input is compared
// with those.
package ui

import (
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
	u.spots, u.clip = u.spots[:0], u.c.Pixels(window)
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
