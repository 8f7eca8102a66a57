package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/cudgel/cudgel/ai/geom"
)

// Pointer is the mouse, or a finger.
type Pointer struct {
	At      geom.Vec // in pixels
	Down    bool
	Pressed bool
	Other   bool // the right button was pressed
	Moved   bool
	Wheel   float64
}

func (d *Devices) readMouse(f *Frame) {
	cursor := geom.V(ebiten.CursorPositionF())
	_, wheel := ebiten.Wheel()
	d.pointer = Pointer{
		At:      d.pointer.At,
		Down:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Other:   inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Moved:   cursor != d.cursor,
		Wheel:   wheel,
	}
	if d.cursor = cursor; d.pointer.Moved || d.pointer.Pressed {
		d.pointer.At = cursor
	}
	f.Any = f.Any || d.pointer.Pressed
}
