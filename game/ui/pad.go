package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// The room that the touch controls take, in points.
const (
	stickWidth          = 136
	fanWidth, fanHeight = 186, 206
	rowWidth, rowHeight = 290, 64
	uprightRowHeight    = 96 // with the stick beside it
)

// A buttonPlace is a button's place. In the fan it is counted from the bottom right
// corner, and in the row from the middle of the right end.
type buttonPlace struct{ x, y, radius float64 }

var padButtons = []struct {
	control  input.Control
	label    string
	fan, row buttonPlace
}{
	{input.Strike, "Strike", buttonPlace{-62, -60, 44}, buttonPlace{-38, 0, 29}},
	{input.Throw, "Pebble", buttonPlace{-150, -42, 31}, buttonPlace{-98, 0, 26}},
	{input.Taunt, "Taunt", buttonPlace{-138, -116, 29}, buttonPlace{-153, 0, 24}},
	{input.HopRight, "Hop R", buttonPlace{-38, -150, 26}, buttonPlace{-206, 0, 24}},
	{input.HopLeft, "Hop L", buttonPlace{-98, -174, 26}, buttonPlace{-259, 0, 24}},
}

// drawPad draws the touch controls, and tells the devices where they are.
func (u *UI) drawPad(l Layout, prompt Prompt) {
	u.devices.Pad.Map, u.devices.Pad.Slop = u.c.Pixels(l.Map), 10*u.c.Scale
	if u.devices.Last == input.Touch {
		u.drawMoves(l)
		u.drawUse(l, prompt)
		u.drawStick(l)
	}
}

func (u *UI) drawMoves(l Layout) {
	c, pad := u.c, &u.devices.Pad
	for _, b := range padButtons {
		buttonPlace, origin, size := b.fan, l.Moves.At(1, 1), l.Moves.W/fanWidth
		if l.movesInRow() {
			buttonPlace, origin, size = b.row, l.Moves.At(1, 0.5), min(l.Moves.W/rowWidth, 1)
		}
		at, radius := origin.Add(geom.V(buttonPlace.x, buttonPlace.y).Scale(size)), buttonPlace.radius*size
		ground, ink := paint.Card.Fade(0.62), paint.Ink
		if u.held.Has(b.control) {
			ground, ink = paint.Ink, paint.Panel
		}
		c.Disc(at, radius, ground)
		c.Ring(at, radius, 1.5, paint.Ink.Fade(0.4))
		c.TextAt(b.label, at, u.c.Shrunk(strong, 9, b.label, 1.6*radius).In(ink))
		pad.Buttons = append(pad.Buttons, input.Button{Control: b.control, At: at.Scale(c.Scale), Radius: radius * c.Scale})
	}
}

// drawUse draws the button that is there only while something can be used. It lies
// over the map, just above the other moves.
func (u *UI) drawUse(l Layout, prompt Prompt) {
	const radius = 36
	if prompt.Verb == "" {
		return
	}
	c, pad := u.c, &u.devices.Pad
	at := l.Map.Inset(radius+10, radius+6).Clamp(l.Moves.At(1, 0).Sub(geom.V(radius+10, radius)))
	c.Haze(at, 1.7*radius, paint.Gold.Fade(0.4*prompt.Opacity))
	c.Disc(at, radius, paint.Gold.Fade(prompt.Opacity))
	c.TextAt(prompt.Verb, at, strong.In(paint.Panel.Fade(prompt.Opacity)))
	pad.Buttons = append(pad.Buttons, input.Button{Control: input.Use, At: at.Scale(c.Scale), Radius: radius * c.Scale})
}

func (u *UI) drawStick(l Layout) {
	c, pad, reach := u.c, &u.devices.Pad, l.Stick.W/2
	pad.Zone, pad.Reach = u.c.Pixels(paint.Rect{W: l.Map.W / 2, H: l.Window.H}), reach*c.Scale
	from, to := l.Stick.Center(), l.Stick.Center()
	if pad.Pushed() {
		from, to = pad.From.Scale(1/c.Scale), pad.To.Scale(1/c.Scale)
	}
	c.Disc(from, reach, paint.Card.Fade(0.45))
	c.Ring(from, reach, 1.5, paint.Ink.Fade(0.4))
	c.Disc(to, 0.46*reach, paint.Ink.Fade(0.35))
}
