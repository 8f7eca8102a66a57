package render

import (
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

// drawArmy draws soldiers too small or too many for figures in their states'
// colours, the alert ones as larger darts. Shouts glow, so that an alarm shows as a wave.
func (v *View) drawArmy(marks Marks) {
	const mostGlows = 3000
	c, squad, seen := v.canvas, &v.world.Squad, v.Camera.seen()
	size, glows := max(0.5, v.inTiles(1.5)), 0
	if v.Camera.Tile() < 1 { // the darts would hide one another
		size = max(1, v.inTiles(0.7))
	}
	near := v.near()
	if near {
		v.drawWater()
		v.drawPlates()
		v.drawGrass()
		v.drawFloorMarks(marks)
		v.eachLampSeen(v.drawLantern)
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
			c.Haze(g.Pos, 7, color.Glow(0.3*(1-float64(g.StanceTicks)/guard.ShoutTicks)))
			glows++
		}
		if near {
			v.drawToken(g)
		} else {
			c.Dart(g.Pos, g.Heading.Scale(length), color)
		}
	}
	v.drawGates()
	v.drawRewiredRings()
	if marks.Futures != nil {
		v.drawFutures(marks.Futures)
	}
}

// drawToken draws a soldier at his true size, in three shapes. From near, darts
// would run together.
func (v *View) drawToken(g guard.Guard) {
	color := stateColor(g).Shade(0.85)
	if b, ok := v.badgeOf(g); ok {
		b.draw(v.canvas, g.Pos, 1, paint.Filled, b.color)
	}
	v.canvas.Disc(g.Pos, 0.4, outline)
	v.canvas.Disc(g.Pos, 0.34, color)
	v.canvas.Disc(g.Pos.Add(g.Heading.Scale(0.14)), 0.14, color.Shade(0.5))
}
