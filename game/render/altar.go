package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

func (v *View) altarNear(p geom.Vec) geom.Vec {
	nearest := v.world.Level.Altars[0].Center()
	for _, altar := range v.world.Level.Altars {
		if altar.Center().Dist(p) < nearest.Dist(p) {
			nearest = altar.Center()
		}
	}
	return nearest
}

// drawAltar draws a stone table, in whose top glow three states and their arrows.
func (v *View) drawAltar(altar level.Region) {
	c, at, rewired := v.canvas, altar.Center(), v.world.Rewired(world.TheLevel)
	if !v.Camera.seen().Inset(-2, -2).Contains(at) {
		return
	}
	glow := paint.Gold
	if rewired {
		glow = scarfColor
	}
	c.Haze(at, 2.2, glow.Glow(0.28+0.05*math.Sin(v.sway()/25)))
	p := v.pen(at, north, 1)
	p.shadow(1.2)
	p.outlined(func(p pen) { p.box(-0.12, 0, 1.2, 1.5, 0.12, granite.Shade(0.55)) })
	p.outlined(func(p pen) { p.box(0.04, 0, 1.06, 1.3, 0.1, granite) })
	p.box(0.04, 0, 0.88, 1.12, 0.08, outline)
	pair(func(side float64) {
		pair(func(end float64) { p.outlined(func(p pen) { p.disc(0.04+0.5*end, 0.62*side, 0.075, brass) }) })
	})
	states := [...]geom.Vec{p.point(0.28, 0), p.point(-0.19, 0.33), p.point(-0.19, -0.33)}
	for i, from := range states {
		to := states[(i+1)%len(states)]
		c.Line(from, to, 0.035, glow.Shade(0.8))
		c.Pointer(from.Lerp(to, 0.76), to.Sub(from).Unit(), 0.14, glow)
	}
	for i, state := range states {
		c.Disc(state, 0.135, glow)
		if i != int(v.sway()/50)%len(states) {
			c.Disc(state, 0.09, outline)
		}
	}
	if rewired {
		v.drawWindUpKey(v.pen(p.point(0.55, 0), north, 1.2), world.TheLevel)
	}
}
