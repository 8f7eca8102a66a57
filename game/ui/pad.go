package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// The room that the touch controls take, in points.
const (
	padHeight        = 206
	crampedPadHeight = 104
	buttonsWidth     = 180
	stickWidth       = 136
)

// padButtons are placed from the bottom right corner, in points.
var padButtons = []struct {
	control input.Control
	label   string
	at      geom.Vec
	radius  float64
}{
	{input.Strike, "Strike", geom.V(-62, -60), 44},
	{input.Throw, "Pebble", geom.V(-150, -42), 31},
	{input.Taunt, "Taunt", geom.V(-138, -116), 29},
	{input.HopLeft, "Hop L", geom.V(-98, -174), 26},
	{input.HopRight, "Hop R", geom.V(-38, -150), 26},
}

// drawPad draws the touch controls, and tells the devices where they are.
// Beside the inspector there is room only for the two that a fight needs.
func (u *UI) drawPad(l Layout, toolbar bool) {
	if u.devices.Last != input.Touch {
		return
	}
	c, pad, area, size, cramped := u.c, &u.devices.Pad, l.Pad, l.padSize(), l.cramped()
	buttons, reach := padButtons, 52*size
	if cramped {
		buttons = buttons[:2]
	}
	for _, b := range buttons {
		b.radius *= size
		at, ground, ink := area.At(1, 1).Add(b.at.Scale(size)), paint.Card.Fade(0.62), paint.Ink
		if u.held.Has(b.control) {
			ground, ink = paint.Ink, paint.Panel
		}
		c.Disc(at, b.radius, ground)
		c.Ring(at, b.radius, 1.5, paint.Ink.Fade(0.4))
		c.TextAt(b.label, at, strong.In(ink))
		pad.Buttons = append(pad.Buttons, input.Button{Control: b.control, At: at.Scale(c.Scale), Radius: b.radius * c.Scale})
	}
	from := area.At(0, 1).Add(geom.V(80, -88).Scale(size))
	to := from
	if pad.Steering {
		from, to = pad.From.Scale(1/c.Scale), pad.To.Scale(1/c.Scale)
	}
	pad.Zone, pad.Reach = u.pixels(area.Left(area.W/2)), reach*c.Scale
	if (cramped || toolbar && l.Pad == l.Map) && !pad.Steering { // at rest it would only be in the way
		return
	}
	c.Disc(from, reach, paint.Card.Fade(0.45))
	c.Ring(from, reach, 1.5, paint.Ink.Fade(0.4))
	c.Disc(to, 24*size, paint.Ink.Fade(0.35))
}
