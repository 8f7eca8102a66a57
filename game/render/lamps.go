package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/game/paint"
)

// flameHeight is how far above its foot a lamp's flame is drawn, in tiles.
const flameHeight = 0.3

func flameOf(lamp geom.Vec) geom.Vec { return lamp.Sub(geom.V(0, flameHeight)) }

// eachLampSeen visits the lamps of a dark level that show.
func (v *View) eachLampSeen(draw func(perception.Lamp)) {
	seen := v.Camera.seen().Inset(-1.5, -1.5)
	eachLampShining(v.world, seen, func(_ int, lamp perception.Lamp) {
		if seen.Contains(lamp.Pos) {
			draw(lamp)
		}
	})
}

// drawLantern draws an iron lantern on a short post.
func (v *View) drawLantern(lamp perception.Lamp) {
	c, fire := v.canvas, firelight
	iron, glass := paint.Hex(0x4a3526), fire.Mix(paint.White, 0.3)
	if lamp.Out {
		iron, glass = paint.Hex(0x7686b3), paint.Hex(0x1a2444)
	}
	c.Box(lamp.Pos.Add(geom.V(0, 0.2)), east, 0.7, 0.42, 1, paint.Blurred(0.3), paint.Black.Fade(0.6))
	p := pen{canvas: c, at: flameOf(lamp.Pos), heading: geom.V(0, -1), size: 1.15, opacity: 1, light: paint.White}
	p.outlined(func(p pen) {
		p.box(-0.41, 0, 0.07, 0.26, 0.035, iron)
		p.box(-0.29, 0, 0.24, 0.06, 0, iron)
		p.box(-0.18, 0, 0.06, 0.26, 0.02, iron)
		p.box(0, 0, 0.34, 0.33, 0.05, iron)
		p.box(0.19, 0, 0.06, 0.44, 0.03, iron)
		p.box(0.24, 0, 0.08, 0.26, 0.04, iron)
		p.disc(0.31, 0, 0.04, iron)
	})
	p.box(0, 0, 0.29, 0.26, 0.04, glass)
	if lamp.Out {
		p.limb(0.09, -0.04, 0, -0.08, 0.025, iron.Fade(0.7))
		p.box(-0.1, 0, 0.09, 0.06, 0.01, iron.Shade(1.2))
		return
	}
	waver := v.flicker(lamp.Pos)
	p.disc(-0.04, 0, 0.085, paint.Hex(0xfff3d0))
	p.limb(-0.02, 0, 0.07+0.02*waver, 0.015*waver, 0.07, paint.Hex(0xfff3d0))
	p.disc(-0.04, 0, 0.055, paint.White)
}

// drawHalo draws the glow in the air round a flame, and sparks that rise in it.
func (v *View) drawHalo(lamp perception.Lamp) {
	const sparks, sparkTicks = 5, 170
	if lamp.Out {
		return
	}
	c, fire, at := v.canvas, firelight, flameOf(lamp.Pos)
	waver := v.flicker(lamp.Pos)
	c.Haze(at, 1.35+0.12*waver, fire.Glow(0.4+0.05*waver))
	x, y := int(lamp.Pos.X), int(lamp.Pos.Y)
	for i := 0; i < sparks && !v.Calm; i++ {
		round, t := math.Modf(v.sway()/sparkTicks + float64(i)/sparks + noise(x, y, 0))
		drift := 1.6*(noise(x+i, y, int(round))-0.5)*t + 0.07*math.Sin(9*t+float64(i))
		c.Disc(at.Add(geom.V(drift, -0.25-1.1*t)), 0.03*(1-0.5*t), fire.Mix(paint.White, 0.5).Glow(math.Sin(math.Pi*t)))
	}
}

// drawKindling flares up round a lamp that has just been lit.
func (v *View) drawKindling(e effect) {
	fire, t := firelight, v.age(e)/30
	if !v.Calm {
		v.canvas.Haze(flameOf(e.Pos), mix(1, 3, ease(t)), fire.Glow(0.8*(1-t)))
	}
	v.burst(e, flameOf(e.Pos), 10, 1, 0.045, 36, fire.Mix(paint.White, 0.5))
}

// drawSmoke draws a dying ember, and the wisp that curls up from it.
func (v *View) drawSmoke(e effect) {
	const puffs, puffTicks = 26, 75
	c, fire, age := v.canvas, firelight, v.age(e)
	wick := flameOf(e.Pos)
	c.Haze(wick, mix(2.2, 0.3, ease(age/18)), fire.Glow(0.7*(1-age/50)))
	c.Disc(wick.Add(geom.V(0, 0.04)), 0.04, paint.Hex(0xff6a3a).Fade(1-age/90))
	for i := range puffs {
		late := float64(i) / puffs
		t := (age - late*(effectTicks-puffTicks)) / puffTicks
		if t <= 0 || t >= 1 {
			continue
		}
		curl := 0.2*t*math.Sin(7*t-5*late) + 0.25*t*t
		c.Haze(wick.Add(geom.V(curl, -0.3-1.4*t)), mix(0.12, 0.42, t), paint.Hex(0xc5d0ee).Fade(0.75*(1-t)*(1-0.6*late)))
	}
}
