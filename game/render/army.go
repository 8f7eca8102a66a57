package render

import (
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

// drawArmy draws soldiers too small or too many for figures, as darts in their
// states' colours, the alert ones larger. Shouts glow, so that an alarm shows as a wave.
func (v *View) drawArmy(marks Marks) {
	const mostGlows = 3000
	c, squad, seen := v.canvas, &v.world.Squad, v.Camera.seen()
	size, glows := max(0.5, v.hair(1.5)), 0
	if v.Camera.Tile() < 1 { // the darts would hide one another
		size = max(1, v.hair(0.7))
	}
	for i := range squad.Len() {
		g := squad.Guard(i)
		if g.Dead || !seen.Contains(g.Pos) {
			continue
		}
		state := g.State()
		color, length := paint.From(state.Color), 1.25*size
		if !state.Alert {
			color, length = color.Fade(0.62), size
		} else if g.Stance == guard.Shouting && glows < mostGlows {
			c.Haze(g.Pos, 7, color.Glow(0.3*(1-float64(g.Beat)/guard.ShoutTicks)))
			glows++
		}
		c.Dart(g.Pos, g.Heading.Scale(length), color)
	}
	v.drawGates()
	v.drawEffects()
	if marks.Futures != nil {
		v.drawFutures(marks.Futures)
	}
	if marks.Inspected >= 0 {
		c.Ring(squad.Guard(int(marks.Inspected)).Pos, max(0.8, v.hair(7)), v.hair(1.5), paint.Ink)
	}
	c.Disc(v.world.Player.Pos, max(0.5, v.hair(5)), outline)
	c.Disc(v.world.Player.Pos, max(0.36, v.hair(3.5)), paint.White)
	c.Ring(v.world.Player.Pos, max(0.9, v.hair(9)), v.hair(2), paint.Heart)
}
