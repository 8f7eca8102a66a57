package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// shakeTiles is the farthest that a blow throws the camera.
const shakeTiles = 0.13

// shake returns how far recent blows throw the camera, in tiles.
func (v *View) shake() (by geom.Vec) {
	const ticks = 12
	for _, e := range v.effects {
		age := v.age(e)
		if e.Kind == world.Hit && e.InvolvesPlayer() && age < ticks && !v.Calm {
			by = e.way.Scale(shakeTiles * (1 - age/ticks) * math.Cos(age*1.7))
		}
	}
	return by
}

// drawFlash reddens the top and the bottom of the view when the player is hit.
func (v *View) drawFlash(area paint.Rect) {
	if e, ok := v.latest(world.Hit, world.ThePlayer); ok && !v.Calm {
		red, depth := paint.Heart.Fade(0.4*(1-v.age(e)/30)), area.H/5
		v.canvas.Gradient(area.Top(depth), red, paint.Color{})
		v.canvas.Gradient(area.Bottom(depth), paint.Color{}, red)
	}
}

// drawRewind washes the picture out and streaks it, like a tape that runs back.
func (v *View) drawRewind(area paint.Rect) {
	const streaks = 7
	v.canvas.Fill(area, paint.Hex(0x6f8fd6).Fade(0.2))
	for i := 0; i < streaks && !v.Calm; i++ {
		_, down := math.Modf(noise(i, 0, 5) + v.sway()/(200+300*noise(i, 1, 5)))
		v.canvas.Fill(paint.Around(area.At(0.5, down), area.W, 1+5*noise(i, 2, 5)), paint.Ink.Fade(0.1))
	}
}
