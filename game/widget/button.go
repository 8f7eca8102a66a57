package widget

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// Look is how much a button stands out.
type Look uint8

// The looks.
const (
	Usual   Look = iota
	Faint        // an outline, for what may be added
	Bare         // no ground, until the mouse is over it
	Lit          // the one of several that is chosen
	Primary      // gold, for the thing to do next
)

// Button is a chip to press. With neither Press nor Picker, it is greyed out.
type Button struct {
	Label  string
	Name   string // to find it by, and for the cursor to stay on, where the label changes
	Look   Look
	Ink    paint.Color // of the label, if it is not the usual
	Press  func()
	Picker *Picker // makes it a drop-down
}

const arrowWidth = 13

// Width returns the width that it would like.
func (b Button) Width(k *Kit) float64 {
	width := k.Canvas.Width(b.Label, Plain) + 2*padding
	if b.Look == Bare {
		return max(width-padding, stepWidth(k))
	}
	if b.hasArrow() {
		width += arrowWidth
	}
	return max(width, k.RowHeight()-2*margin)
}

func (b Button) hasArrow() bool { return b.Picker != nil && b.Look != Faint }

// Draw draws it.
func (b Button) Draw(k *Kit, r paint.Rect) {
	press, face := b.Press, k.face(r)
	if b.Picker != nil {
		press = func() { k.Pick(face, *b.Picker) }
	}
	hovered := k.add(r, cmp.Or(b.Name, b.Label), spot{press: press})
	if !k.inSight(r) {
		return
	}
	ground, ink := b.colors(hovered && press != nil)
	if press == nil {
		ground, ink = ground.Fade(0.5), paint.Muted.Fade(0.55)
	}
	k.Canvas.Round(face, face.H, ground)
	if b.Look == Faint {
		k.Canvas.Shape(face, face.H, paint.Outline(1), faintLine)
	}
	inside := face.Inset(padding/2, 0)
	if b.hasArrow() {
		tip := inside.Right(arrowWidth).At(0.2, 0.5).Add(geom.V(0, 3))
		k.Canvas.Pointer(tip, geom.V(0, 1), 5, ink.Mix(ground, 0.25))
	}
	k.Canvas.Text(b.Label, inside, paint.Center, Plain.In(ink))
}

func (b Button) colors(hovered bool) (ground, ink paint.Color) {
	switch {
	case b.Look == Lit:
		return paint.Ink, paint.Panel
	case b.Look == Primary && hovered:
		return paint.Gold.Mix(paint.White, 0.3), paint.Panel
	case b.Look == Primary:
		return paint.Gold, paint.Panel
	case hovered:
		return hoverGround, cmp.Or(b.Ink, paint.Ink)
	case b.Look == Faint || b.Look == Bare:
		return paint.Color{}, cmp.Or(b.Ink, paint.Muted)
	}
	return chipGround, cmp.Or(b.Ink, paint.Ink)
}

// Toggle is a switch with a label.
type Toggle struct {
	Label string
	On    bool
	Set   func(on bool)
}

const switchWidth = 30

// Width returns the width that it would like.
func (t Toggle) Width(k *Kit) float64 { return switchWidth + k.Canvas.Width(t.Label, Plain) + 3*Gap }

// Draw draws it.
func (t Toggle) Draw(k *Kit, r paint.Rect) {
	hovered := k.add(r, t.Label, spot{press: func() { t.Set(!t.On) }})
	if !k.inSight(r) {
		return
	}
	ground, knob, ink, side := faintLine, paint.Muted, paint.Muted, -1.0
	if t.On {
		ground, knob, side = paint.Good.Shade(0.8), paint.White, 1
	}
	if t.On || hovered {
		ink = paint.Ink
	}
	r.Left(Gap / 2)
	track := paint.Around(r.Left(switchWidth).Center(), switchWidth, 17)
	k.Canvas.Round(track, track.H, ground)
	k.Canvas.Disc(track.Center().Add(geom.V(side*6.5, 0)), 6.5, knob)
	r.Left(Gap + 1)
	k.Canvas.Text(t.Label, r, paint.Left, Plain.In(ink))
}

// Swatch is a colour to choose.
type Swatch struct {
	Name   string
	Color  paint.Color
	Chosen bool
	Press  func()
}

// Width returns the width that it would like.
func (Swatch) Width(k *Kit) float64 { return k.RowHeight() - 2*margin }

// Draw draws it.
func (s Swatch) Draw(k *Kit, r paint.Rect) {
	hovered := k.add(r, s.Name, spot{press: s.Press})
	if !k.inSight(r) {
		return
	}
	radius := k.face(r).H / 2
	k.Canvas.Disc(r.Center(), radius-4, s.Color)
	if s.Chosen || hovered {
		k.Canvas.Ring(r.Center(), radius, 1.8, s.Color.Mix(paint.White, 0.4))
	}
}
