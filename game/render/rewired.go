package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// drawBack shows what the player has done to a soldier's mind, or can do: a wind-up
// key in his own blue, or else a brass hatch if any of the rules is not riveted.
func (v *View) drawBack(body pen, g guard.Guard) {
	who := world.Actor(g.Index)
	switch {
	case v.world.Level.Picks == 0:
	case v.world.Rewired(who):
		v.drawWindUpKey(body.moved(-0.2, 0, 180), who)
	case v.brains.isLoose(v.world.Level.WiringOf(int(who)), g.Brain().Table):
		v.drawHatch(body.moved(-0.33, 0, 0), g)
	}
}

// tagHolder returns the place above which a soldier's tag goes: higher than him, if it would hide his wind-up key.
func (v *View) tagHolder(g guard.Guard) geom.Vec {
	if v.world.Rewired(world.Actor(g.Index)) {
		return g.Pos.Add(north.Scale(0.36))
	}
	return g.Pos
}

// drawHatch makes it glint while there is a pick to open it with. An arc then shows from which side to come.
func (v *View) drawHatch(p pen, g guard.Guard) {
	const glintTicks = 110
	p.light = paint.White
	p.outlined(func(p pen) { p.box(0, 0, 0.24, 0.38, 0.06, paint.Gold) })
	p.box(0, 0, 0.14, 0.28, 0.03, brass.Shade(0.72))
	p.limb(0, -0.07, 0, 0.07, 0.05, outline)
	if v.world.Picks() == 0 {
		return
	}
	v.canvas.Haze(p.at, 0.7, paint.Gold.Glow(0.35))
	back := g.Heading.Degrees() + 180
	v.points = paint.Arc(v.points[:0], g.Pos, 0.9, back-55, back+55)
	v.canvas.Path(v.points, v.inTiles(5), outline.Fade(0.7))
	v.canvas.Path(v.points, v.inTiles(2.5), paint.Gold)
	_, t := math.Modf(v.sway()/glintTicks + noise(int(g.Index), 0, 7))
	if t < 0.3 && !v.Calm {
		v.drawGlint(p.point(-0.08, 0.14), 0.62*math.Sin(math.Pi*t/0.3), paint.White)
	}
}

func (v *View) drawGlint(at geom.Vec, size float64, color paint.Color) {
	v.canvas.Box(at, east, size, size/8, size, paint.Filled, color)
	v.canvas.Box(at, east, size/8, size, size, paint.Filled, color)
	v.canvas.Haze(at, size/2, color.Glow(0.8))
}

// drawWindUpKey draws one that sticks out ahead of the pen, and turns.
func (v *View) drawWindUpKey(p pen, who world.Actor) {
	if e, ok := v.latest(world.Rewired, who); ok && !v.Calm {
		p.size *= 1 + 0.6*(1-ease(v.age(e)/24))
	}
	spread := 0.45 + 0.55*math.Abs(math.Cos(v.sway()/16))
	p.light = paint.White
	v.canvas.Haze(p.point(0.3, 0), 1, scarfColor.Glow(0.4))
	p.outlined(func(p pen) {
		p.limb(0, 0, 0.36, 0, 0.1, scarfColor.Shade(0.8))
		pair(func(side float64) { p.box(0.4, 0.17*side*spread, 0.34, 0.36*spread, 0.17, scarfColor) })
	})
	pair(func(side float64) { p.box(0.4, 0.19*side*spread, 0.14, 0.14*spread, 0.07, outline) })
	v.drawCrackle(p.point(0.3, 0), int(who))
}

// drawCrackle lets a few sparks fly from a point, again and again.
func (v *View) drawCrackle(at geom.Vec, salt int) {
	const sparks, sparkTicks = 3, 34
	for i := 0; i < sparks && !v.Calm; i++ {
		round, t := math.Modf(v.sway()/sparkTicks + float64(i)/sparks)
		way := geom.Heading(360 * noise(int(round), i, salt))
		v.drawGlint(at.Add(way.Scale(0.35+0.5*ease(t))), 0.3*(1-t), scarfColor.Mix(paint.White, 0.5))
	}
}

// drawRewiredRings rings each soldier who has been rewired. It shows at any distance.
func (v *View) drawRewiredRings() {
	const teeth = 10
	c, radius := v.canvas, max(0.8, v.inTiles(7))
	for _, r := range v.world.Rewirings() {
		if r.Who == world.TheLevel || v.world.State(r.Who) == nil {
			continue
		}
		at := v.world.Squad.Guard(int(r.Who)).Pos
		c.Ring(at, radius, max(0.05, v.inTiles(1.5)), scarfColor)
		for i := range teeth { // of a cogwheel
			way := geom.Heading(360*float64(i)/teeth + v.sway()/2)
			c.Box(at.Add(way.Scale(1.08*radius)), way, 0.16*radius, 0.22*radius, 0.02, paint.Filled, scarfColor)
		}
	}
}

// drawRewiring bursts from a mind that has just been changed.
func (v *View) drawRewiring(e effect) {
	t, at := v.age(e)/40, e.Pos
	if e.Who == world.TheLevel {
		at = v.altarNear(at)
	}
	if v.Calm {
		v.canvas.Ring(at, 1.3, v.inTiles(3), scarfColor.Fade(1-t))
		return
	}
	v.canvas.Haze(at, 2.6, scarfColor.Glow(0.9*(1-2*t)))
	v.canvas.Ring(at, mix(0.6, 2.6, ease(t)), v.inTiles(3), scarfColor.Fade(1-t))
	v.drawSparks(e, at, 0, 360, scarfColor)
	v.burst(e, at, 10, 1.5, 0.08, 44, paint.Gold)
}

// drawSparks throws streaks from a point, in a fan of some degrees about an angle.
func (v *View) drawSparks(e effect, at geom.Vec, angle, fan float64, color paint.Color) {
	const sparks, ticks = 14, 24
	t := v.age(e) / ticks
	for i := 0; i < sparks && t < 1; i++ {
		way := geom.Heading(angle + fan*((float64(i)+noise(int(e.tick), i, 3))/sparks-0.5))
		way = way.Scale(0.9 + 1.1*noise(int(e.tick), i, 4))
		v.canvas.Line(at.Add(way.Scale(ease(t-0.12))), at.Add(way.Scale(ease(t+0.05))), 0.07*(1-t), paint.White.Mix(color, 3*t))
	}
}

// drawClang throws sparks off armour, back toward the blow.
func (v *View) drawClang(e effect) {
	at := e.Pos.Sub(e.way.Scale(0.35))
	v.drawSparks(e, at, e.way.Degrees()+180, 230, paint.Hex(0xffb13d))
	if left := 1 - v.age(e)/10; left > 0 && !v.Calm {
		v.drawGlint(at, 1.5*left, paint.White)
	}
}
