package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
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
func (u *UI) drawPad(area paint.Rect, cramped bool) {
	if u.devices.Last != input.Touch {
		return
	}
	const reach = 52
	c, pad := u.c, &u.devices.Pad
	buttons := padButtons
	if cramped {
		buttons = buttons[:2]
	}
	for _, b := range buttons {
		at, ground, ink := area.At(1, 1).Add(b.at), paint.Card.Fade(0.62), paint.Ink
		if u.held.Has(b.control) {
			ground, ink = paint.Ink, paint.Panel
		}
		c.Disc(at, b.radius, ground)
		c.Ring(at, b.radius, 1.5, paint.Ink.Fade(0.4))
		c.TextAt(b.label, at, strong.In(ink))
		pad.Buttons = append(pad.Buttons, input.Button{Control: b.control, At: at.Scale(c.Scale), Radius: b.radius * c.Scale})
	}
	from := area.At(0, 1).Add(geom.V(96, -96))
	to := from
	if pad.Steering {
		from, to = pad.From.Scale(1/c.Scale), pad.To.Scale(1/c.Scale)
	}
	pad.Zone, pad.Reach = u.pixels(area.Left(area.W/2)), reach*c.Scale
	if cramped && !pad.Steering {
		return
	}
	c.Disc(from, reach, paint.Card.Fade(0.45))
	c.Ring(from, reach, 1.5, paint.Ink.Fade(0.4))
	c.Disc(to, 24, paint.Ink.Fade(0.5))
}
