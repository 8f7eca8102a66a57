package widget

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// The styles of text.
var (
	Title   = paint.Style{Size: 15.5, Bold: true, Color: paint.Ink}
	Plain   = paint.Style{Size: 13.5, Color: paint.Ink}
	Quiet   = paint.Style{Size: 13.5, Color: paint.Muted}
	Small   = paint.Style{Size: 12.5, Color: paint.Muted}
	Capital = paint.Style{Size: 11.5, Bold: true, Color: paint.Muted}
)

var (
	chipGround  = paint.Card.Mix(paint.Rule, 0.55)
	hoverGround = paint.Rule.Mix(paint.Muted, 0.18)
	wellGround  = paint.Panel.Shade(0.8) // of what can be typed in
	faintLine   = paint.Rule.Mix(paint.Muted, 0.2)
)

// Sizes, in points.
const (
	Gap     = 6  // between controls
	padding = 11 // inside one, at each end
	margin  = 4  // between a control and the top or the bottom of its row
)

// Touch reports whether the player uses his fingers.
func (k *Kit) Touch() bool { return k.devices.Last == input.Touch }

// RowHeight is the height to give a control. It is larger for a finger.
func (k *Kit) RowHeight() float64 {
	if k.Touch() {
		return 44
	}
	return 34
}

// face returns the part of a control's place that is drawn. All of the place answers to the pointer.
func (k *Kit) face(r paint.Rect) paint.Rect {
	return paint.Around(r.Center(), r.W, min(r.H, k.RowHeight()-2*margin))
}

// ring marks the control that has the cursor.
func (k *Kit) ring(r paint.Rect, whole bool) {
	radius := 13.0
	if !whole {
		r = k.face(r)
		radius = r.H
	}
	k.Canvas.Shape(r.Inset(-3, -3), radius, paint.Outline(2), paint.White)
}

// Card draws the ground of a panel, and keeps the pointer from what is under it.
func (k *Kit) Card(r paint.Rect) {
	const radius = 13
	k.Canvas.Outlined(r, radius, paint.Panel.Mix(paint.Card, 0.55), 1, paint.Rule)
	k.Block(r)
}

func (k *Kit) floatingCard(r paint.Rect) {
	k.Canvas.Shape(r.Shift(0, 6), 13, paint.Blurred(30), paint.Black.Fade(0.85))
	k.Card(r)
	k.Canvas.Shape(r, 13, paint.Outline(1), hoverGround)
}
