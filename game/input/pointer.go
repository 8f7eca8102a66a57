package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/ai/geom"
)

// Pointer is the mouse, or a finger.
type Pointer struct {
	At      geom.Vec // in pixels
	Down    bool
	Pressed bool
	Clicked bool // the mouse was pressed, or a finger that did not drag has left the map
	Other   bool // the right button was pressed
	Moved   bool
	Wheel   float64 // notches, or a part of one from a trackpad
	Pinch   float64 // how many times farther apart two fingers are than a frame ago; 0 without a pinch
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
	_, wheel := ebiten.Wheel()
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	d.pointer = Pointer{
		At:      d.pointer.At,
		Down:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed: pressed,
		Clicked: pressed,
		Other:   inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Moved:   cursor != d.cursor,
		Wheel:   notches(wheel, runtime.GOOS),
	}
	d.cursor = cursor
	if d.pointer.Moved || pressed {
		d.pointer.At = cursor
	}
	f.Any = f.Any || pressed
}
