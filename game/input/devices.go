package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/ai/geom"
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

	held    Control
	ignored Control // until they are let go
	waiting Control // pressed, and not yet handed on
	heldFor int     // frames since held last changed
	pointer Pointer
	cursor  geom.Vec
	finger  ebiten.TouchID // the one that is the pointer
	printed map[ebiten.Key]string
	frames  int
}

// Frame is what the player did in one frame.
type Frame struct {
	Held    Control
	Pressed Control // just now, or again for being held
	Any     bool    // some key or button was pressed, bound or not
	Pointer Pointer
}

// Active reports whether anything at all is being done.
func (f Frame) Active() bool {
	p := f.Pointer
	return f.Held|f.Pressed != 0 || f.Any || p.Down || p.Pressed || p.Other || p.Moved || p.Wheel != 0
}

// Read returns the frame's input.
func (d *Devices) Read() Frame {
	if d.frames++; d.frames == 1 {
		d.Last = likeliestDevice()
	}
	d.readLayout()
	var f Frame
	d.readKeys(&f)
	d.readGamepads(&f)
	d.readMouse(&f)
	d.readTouches(&f)
	f.Pointer = d.pointer
	return d.settle(f)
}

// settle works out a frame's presses from what was held in the frames before.
func (d *Devices) settle(f Frame) Frame {
	const delay, interval = 22, 4 // frames, of a repeating control
	f.Pressed |= f.Held &^ d.held
	if d.heldFor++; f.Held != d.held {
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

// readLayout asks now and then, since the user can switch layouts at any time.
func (d *Devices) readLayout() {
	const every = 120 // frames
	if d.frames%every != 2 {
		return
	}
	d.printed = map[ebiten.Key]string{ebiten.KeySemicolon: ebiten.KeyName(ebiten.KeySemicolon)}
	for _, b := range bindings {
		d.printed[b.keys[0]] = ebiten.KeyName(b.keys[0])
	}
}

func (d *Devices) readKeys(f *Frame) {
	// These belong to the system's and the browser's shortcuts.
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		return
	}
	read := func(key ebiten.Key, control Control) {
		if inpututil.IsKeyJustPressed(key) { // even if it was let go within the frame
			f.Held, f.Pressed = f.Held|control, f.Pressed|control
		} else if ebiten.IsKeyPressed(key) {
			f.Held |= control
		}
	}
	for _, b := range bindings {
		for _, key := range b.keys {
			read(key, b.control)
		}
	}
	if d.azertyM() {
		read(ebiten.KeySemicolon, ToggleMode)
	}
	var room [4]ebiten.Key
	if len(inpututil.AppendJustPressedKeys(room[:0])) > 0 {
		d.Last, f.Any = Keyboard, true
	}
}

func (d *Devices) readGamepads(f *Frame) {
	const deadZone, flicked = 0.4, 0.8
	var room [4]ebiten.GamepadID
	for _, id := range ebiten.AppendGamepadIDs(room[:0]) {
		stick := geom.V(
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
		held := steer(stick, deadZone)
		for _, flick := range flicks {
			if ebiten.StandardGamepadAxisValue(id, flick.axis)*flick.way > flicked {
				held |= flick.control
			}
		}
		for _, b := range buttons {
			if ebiten.IsStandardGamepadButtonPressed(id, b.button) {
				held |= b.control
			}
		}
		if f.Held |= held; held&^d.held != 0 {
			d.Last, f.Any = Gamepad, true
		}
	}
}

// steer returns the nearest of the eight directions.
func steer(way geom.Vec, deadZone float64) Control {
	if way.Len() < deadZone {
		return 0
	}
	compass := [...]Control{Right, Right | Down, Down, Down | Left, Left, Left | Up, Up, Up | Right}
	return compass[int(math.Round(way.Degrees()/45))%len(compass)]
}
