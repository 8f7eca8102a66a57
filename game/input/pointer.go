package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/ai/geom"
)

// Pointer is the mouse, or a finger.
type Pointer struct {
	At       geom.Vec // in pixels
	Down     bool
	Pressed  bool
	Clicked  bool // the mouse was pressed, or a finger that did not drag has left the map
	Other    bool // the right button was pressed
	Moved    bool
	Released bool     // it was down a frame ago, or was pressed and let go within this one
	Double   bool     // it was pressed for the second time in one place
	Finger   bool     // it is not the mouse
	Wheel    float64  // notches, or a part of one from a trackpad
	WheelX   float64  // the same, sideways
	Pinch    float64  // how many times farther apart two fingers are than a frame ago; 0 without a pinch
	PinchAt  geom.Vec // midway between them
	Pan      geom.Vec // pixels moved by a pinch, or with the right or the middle button down
}

func (p Pointer) active() bool {
	return p.Down || p.Pressed || p.Released || p.Other || p.Moved || p.Wheel != 0 || p.WheelX != 0 || p.Pinch != 0
}

// A click is where and in which frame the pointer was pressed.
type click struct {
	at    geom.Vec
	frame int
}

// findClicks works out releases and double clicks from the frames before.
func (d *Devices) findClicks(wasDown bool, near float64) {
	const soon = 24 // frames
	p := &d.pointer
	p.Released = !p.Down && (wasDown || p.Pressed)
	if !p.Pressed {
		return
	}
	p.Double = d.click.frame > 0 && d.frames-d.click.frame <= soon && p.At.Within(near, d.click.at)
	d.click = click{p.At, d.frames}
	if p.Double {
		d.click = click{}
	}
}

// slop is how many pixels the pointer may stray and still be in the same place.
func slop() float64 {
	const points = 10
	monitor := ebiten.Monitor()
	if monitor == nil {
		return points
	}
	return points * monitor.DeviceScaleFactor()
}

// NotchPoints is how far a notch of the wheel scrolls, as in a browser.
const NotchPoints = 100

// notches converts what Ebitengine reports for the wheel on a system.
func notches(wheel float64, system string) float64 {
	switch system {
	case "js": // in pixels
		return wheel / NotchPoints
	case "darwin": // in lines from a mouse, and in tens of pixels from a trackpad, with no sign of which
		return wheel / 4
	}
	return wheel
}

func (d *Devices) readMouse(f *Frame) {
	cursor := geom.V(ebiten.CursorPositionF())
	wheelX, wheel := ebiten.Wheel()
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	d.pointer = Pointer{
		At:      d.pointer.At,
		Down:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed: pressed,
		Clicked: pressed,
		Other:   inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Moved:   cursor != d.cursor,
		Wheel:   notches(wheel, runtime.GOOS),
		WheelX:  notches(wheelX, runtime.GOOS),
		Finger:  d.pointer.Finger,
	}
	if isDragging(ebiten.MouseButtonRight) || isDragging(ebiten.MouseButtonMiddle) {
		d.pointer.Pan = cursor.Sub(d.cursor)
	}
	ebiten.SetCursorShape(d.shape)
	d.cursor, d.shape = cursor, ebiten.CursorShapeDefault
	if d.pointer.Moved || pressed {
		d.pointer.At, d.pointer.Finger = cursor, false
	}
	f.Any = f.Any || pressed
}

func isDragging(button ebiten.MouseButton) bool {
	return inpututil.MouseButtonPressDuration(button) > 1
}
