package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/paint"
)

// A mode says what the keys, the buttons and the fingers mean. A screen asks for
// one in every frame, so it ends by itself when the screen closes or is covered.
type mode uint8

const (
	playMode mode = iota
	chooseMode
	editMode
	typeMode
)

// outlasting returns the controls that go on acting if they are held as the mode ends.
// So the player who sets off before a screen has quite closed need not press again.
func (m mode) outlasting() Control {
	if m == chooseMode {
		return Move
	}
	return 0
}

// Edit makes the next frame an editor's. Call it in every frame.
//
// Nothing then moves the player, and the touch pad is off. Up, Down, Left and
// Right come from the arrows, the d-pad and the stick, and Esc is Back. There are
// also Undo, Redo, Save, Delete, Next and Previous. A tap or a pinch may begin anywhere.
func (d *Devices) Edit() { d.asked = max(d.asked, editMode) }

// Choose is Edit for a screen that opens in the middle of play: the keys that walk also choose.
func (d *Devices) Choose() { d.asked = max(d.asked, chooseMode) }

// Type is Edit, but the keyboard gives [Frame.Strokes], and no controls except
// Undo, Redo, Save and Fullscreen. A phone shows its own keyboard.
func (d *Devices) Type(at Caret) { d.asked, d.caret = typeMode, at.Box }

// Caret is where typing goes. An input method puts its list beside it.
type Caret struct {
	Box paint.Rect // in pixels
}

// OverText gives the mouse the shape of a caret for the next frame.
func (d *Devices) OverText() { d.shape = ebiten.CursorShapeText }
