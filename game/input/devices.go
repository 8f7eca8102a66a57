package input

import (
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// Device is a way to play.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Devices reads every device, once a frame.
type Devices struct {
	Last Device
	Pad  Pad

	mode    mode // of this frame
	asked   mode // for the next frame
	modeAge int  // frames since it changed
	held    Control
	ignored Control // until they are let go
	waiting Control // pressed, and not yet handed on
	heldFor int     // frames since held last changed
	pointer Pointer
	cursor  geom.Vec
	click   click          // the last one
	finger  ebiten.TouchID // the one that is the pointer
	frames  int
	caret   paint.Rect
	shape   ebiten.CursorShapeType

	shiftTab bool // Tab came down with Shift, which may be let go first
	layout   layout
	gamepads gamepads
	typist   typist
}

// Frame is what the player did in one frame.
type Frame struct {
	Held    Control
	Pressed Control // just now, or again for being held
	Any     bool    // some key or button was pressed, bound or not
	Pointer Pointer

	Shift    bool
	Shortcut bool     // Ctrl or Cmd is down
	Strokes  []Stroke // in order; they come only after [Devices.Type]
}

// Active reports whether anything at all is being done.
func (f Frame) Active() bool {
	return f.Held|f.Pressed != 0 || f.Any || len(f.Strokes) > 0 || f.Pointer.active()
}

// Read returns the frame's input.
func (d *Devices) Read() Frame {
	d.frames++
	if d.frames == 1 {
		d.Last = likeliestDevice()
		d.layout.watchTyping()
		d.startTypist()
	}
	const layoutInterval = 120 // frames; the user can switch layouts at any time
	if d.frames%layoutInterval == 2 {
		d.layout.ask()
	}
	d.modeAge++
	if d.mode != d.asked {
		d.modeAge = 0
	}
	before := d.mode
	d.mode, d.asked = d.asked, playMode
	var f Frame
	d.readKeys(&f)
	d.readGamepads(&f)
	wasDown := d.pointer.Down
	d.readMouse(&f)
	d.readTouches(&f)
	d.findClicks(wasDown, slop())
	f.Pointer = d.pointer
	d.readTyping(&f)
	if d.modeAge == 0 { // a key that is still down must not act again with its new meaning
		d.ignored |= f.Held &^ f.Pressed &^ before.outlasting()
	}
	return d.findPresses(f)
}

// findPresses works out a frame's presses from what was held in the frames before.
func (d *Devices) findPresses(f Frame) Frame {
	const delay, interval = 22, 4 // frames, of a repeating control
	f.Pressed |= f.Held &^ d.held
	d.heldFor++
	if f.Held != d.held {
		d.heldFor = 0
	} else if d.heldFor >= delay && d.heldFor%interval == 0 {
		f.Pressed |= f.Held & repeating
	}
	d.held, d.ignored = f.Held, d.ignored&f.Held
	f.Held, f.Pressed = f.Held&^d.ignored, f.Pressed&^d.ignored

	// The game obeys one command a frame, so in a slow frame the others wait their turn.
	d.waiting |= f.Pressed &^ playing
	first := d.waiting & -d.waiting
	f.Pressed, d.waiting = f.Pressed&playing|first, d.waiting&^first
	return f
}

// Ignore takes controls as let go until they really are, so that the key which
// closes a menu does not also strike a blow.
func (d *Devices) Ignore(controls Control) { d.ignored |= controls & d.held }

// Ignored returns the controls that are taken as let go.
func (d *Devices) Ignored() Control { return d.ignored }

// Name returns what to press for a control, or for each of a set, on the device
// last used, and "" if it has nothing for it.
func (d *Devices) Name(controls Control) string {
	var names []string
	switch d.Last {
	case Keyboard:
		names = d.keyNames(controls)
	case Gamepad:
		names = d.gamepads.last.names(d.mode, controls)
	}
	return strings.Join(names, " ")
}

// Steer returns the nearest of the eight directions, or none for a way that is shorter than the dead zone.
func Steer(way geom.Vec, deadZone float64) Control {
	if way.Len() < deadZone {
		return 0
	}
	compass := [...]Control{Right, Right | Down, Down, Down | Left, Left, Left | Up, Up, Up | Right}
	return compass[int(math.Round(way.Degrees()/45))%len(compass)]
}
