package ui

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Prompt says, beside a thing on the map, what the use control would do to it, or why it did nothing.
type Prompt struct {
	Verb    string // such as "Pull"
	Refusal string // is shown in the verb's place
	Quiet   bool   // it is of little use now
	Thing   paint.Rect
	Opacity float64
}

func (u *UI) drawPrompt(area paint.Rect, scene Scene) {
	const height, padding = 28, 9
	p := scene.Prompt
	if p.Opacity == 0 {
		return
	}
	words, key, ground, ink := p.Verb, u.devices.Name(input.Use), paint.Gold, paint.Panel
	if p.Quiet {
		ground, ink = paint.Panel.Fade(0.8), paint.Muted
	}
	if p.Refusal != "" {
		words, key, ground, ink = p.Refusal, "", paint.Panel, paint.Ink
	}
	width := u.c.Width(words, strong) + 2*padding + 2
	if key != "" {
		width += u.capWidth(key) + 6
	}
	at := beyond(p.Thing, scene.Player.Center(), geom.V(width, height))
	r := paint.Around(area.Inset(width/2+4, height/2+4).Clamp(at), width, height)
	if p.Refusal == "" {
		u.spot(r, spot{press: u.presser(input.Use)})
	}
	u.c.Flush() // it lies over the map's own words
	u.c.Shape(r.Shift(0, 2), 9, paint.Blurred(8), paint.Black.Fade(0.6*p.Opacity))
	u.c.Round(r, 9, ground.Fade(p.Opacity))
	r = r.Inset(padding, 0)
	u.keyCap(&r, key, ink.Fade(p.Opacity))
	u.c.Text(words, r, paint.Center, strong.In(ink.Fade(p.Opacity)))
}

// beyond returns the middle of a box on the side of a thing that is away from the player.
// So it never hides him, and it never jumps.
func beyond(thing paint.Rect, player, size geom.Vec) geom.Vec {
	const label = 26 // points that a soldier's label takes above him
	way := thing.Center().Sub(player).Sub(geom.V(0, thing.H/4))
	way = way.Scale(1 / max(math.Abs(way.X), math.Abs(way.Y), 1))
	offset := geom.V(way.X*(thing.W+size.X)/2, way.Y*(thing.H+size.Y)/2+min(way.Y, 0)*label)
	return thing.Center().Add(offset)
}
