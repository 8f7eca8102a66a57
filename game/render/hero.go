package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// No built-in soldier wears white or this blue, goes bareheaded or has a cape.
var (
	tunic      = paint.Hex(0xf6f4ee)
	scarfColor = paint.Hex(0x35e0ff)
	inTiles    = paint.Hex(0x2b2233)
)

// hero is the part of the player's figure that lags behind him.
type hero struct {
	heading geom.Vec
	scarf   [6]geom.Vec
}

const scarfLink = 0.13 // tiles

func newHero(w *world.World) hero {
	h := hero{heading: w.Player.Heading}
	for i := range h.scarf {
		h.scarf[i] = w.Player.Pos.Sub(h.heading.Scale(scarfLink * float64(i+1)))
	}
	return h
}

func (h *hero) follow(w *world.World) {
	h.heading = h.heading.TurnToward(w.Player.Heading, geom.Heading(24))
	ahead := w.Player.Pos.Sub(h.heading.Scale(0.05))
	for i := range h.scarf {
		flutter := h.heading.Right().Scale(0.014 * math.Sin(float64(w.Tick)/6-float64(i)*1.1))
		way := h.scarf[i].Add(flutter).Sub(h.heading.Scale(0.012)).Sub(ahead).Unit()
		h.scarf[i] = ahead.Add(way.Scale(scarfLink))
		ahead = h.scarf[i]
	}
}

func (v *View) drawHero() {
	w := v.world
	player := &w.Player
	p := v.struck(v.pen(player.Pos, v.hero.heading, figureSize), world.ThePlayer)
	since := float64(w.Tick - w.Ended)
	switch {
	case w.Outcome == world.Lost && player.Hearts > 0: // by the level's rules, and unhurt
		p.tint, p.tinted = night, 0.35*ease(since/25)
	case w.Outcome == world.Lost:
		p.moved(0, 0, 200*ease(since/25)).drawLying(tunic)
		for star := range 3 {
			at := player.Pos.Add(geom.Heading(v.sway()*4 + 120*float64(star)).Scale(0.55))
			v.canvas.Box(at, diagonal, 0.13, 0.13, 0.01, paint.Filled, paint.Gold)
		}
		return
	case w.Outcome == world.Won:
		p.opacity = 1 - since/24
	}
	switch {
	case w.Squad.Grid().At(nav.CellAt(player.Pos)) == nav.Cover:
		p.tint, p.tinted = v.scenery.theme.grass.Shade(0.6), 0.55
	case w.InDark():
		p.tint, p.tinted = paint.Hex(0x2a3c86), 0.42
	default:
		v.canvas.Haze(player.Pos, 1.3, paint.Ink.Glow(0.13*p.opacity))
	}
	if player.Safe > 0 && w.Outcome != world.Lost && (v.Calm || player.Safe/5%2 == 0) {
		p.opacity *= 0.55
	}
	p.shadow(0.74)
	v.drawHeroAlive(p)
}

func (v *View) drawHeroAlive(p pen) {
	player := &v.world.Player
	beat, stride := float64(player.MoveTicks), v.stride(player.Gait, 0)
	t := beat / max(float64(player.Move.Ticks()), 1)
	swing, twist, left := 25+10*stride, -8*stride, geom.V(0.1+0.15*stride, -0.34)
	rise := geom.Vec{}
	switch player.Move {
	case world.Striking:
		p.heading, swing = player.Heading, blowSwing(beat+1, float64(player.Move.Ticks()))
		twist = swing * 0.4
		p = p.moved(-swing/380, 0, 0)
	case world.Throwing:
		left = left.Lerp(geom.V(0.5, -0.15), 1-t*t)
		twist = 25 * (1 - t)
	case world.Taunting: // he turns his back, and waggles it
		wag := math.Sin(beat / 2.2)
		p = p.moved(0, 0, 180*ease(min(t, 1-t)*7)).moved(0, 0.09*wag, 0)
		pair(func(side float64) {
			p.outlined(func(p pen) { p.disc(-0.25, 0.11*side-0.1*wag, 0.135, paint.Hex(0xffb3a7)) })
		})
		swing, twist, left = 70+40*wag, 20*wag, geom.V(0.15*wag, -0.52)
	case world.HoppingLeft, world.HoppingRight:
		side, height := 2*float64(player.Move-world.HoppingLeft)-1, 4*t*(1-t)
		rise = geom.V(0, -0.42*height)
		p.at, p.size = p.at.Add(rise), p.size*(1+0.2*height)
		// He stands on one leg, and kicks the other out to the side.
		p.outlined(func(p pen) {
			p.limb(0.05, -0.1*side, 0.34, -(0.25+0.3*height)*side, 0.13, tunic.Shade(0.7))
			p.disc(0.38, -(0.27+0.3*height)*side, 0.1, leather.Shade(1.6))
			p.box(0.24, 0.1*side, 0.27, 0.15, 0.07, paint.Gold)
		})
		swing, twist, left = 80+25*math.Sin(beat), 22*side*height, geom.V(0.1*math.Sin(beat), -0.55)
	}
	if v.world.Outcome == world.Lost { // he throws up his hands
		swing, left = 95, geom.V(0.12, -0.56)
	}
	if rise == (geom.Vec{}) {
		p.feet(stride)
	}
	body := p.moved(0, 0, twist)
	cape := body.moved(-0.05, 0, 6*stride)
	cape.outlined(func(p pen) { p.box(-0.16, 0, 0.46, 0.76, 0.12, tunic.Shade(0.86)) })
	pair(func(side float64) { cape.limb(-0.2, 0.16*side, -0.35, 0.21*side, 0.025, tunic.Shade(0.62)) })
	body.arm(-1, left.X, left.Y, tunic)
	body.drawWeapon(guard.Club, swing, tunic)
	body.torso(tunic)

	scarf := p
	scarf.at, scarf.heading, scarf.size = rise, east, 1
	scarf.outlined(func(p pen) {
		for i := 1; i < len(v.hero.scarf); i++ {
			from, to := v.hero.scarf[i-1], v.hero.scarf[i]
			p.limb(from.X, from.Y, to.X, to.Y, 0.19-0.018*float64(i), scarfColor)
		}
	})
	p.outlined(func(p pen) { p.disc(0, 0, 0.225, scarfColor) })
	p.outlined(func(p pen) {
		p.disc(0.07, 0, 0.14, skin)
		p.disc(0.21, 0, 0.04, skin)
	})
	p.box(0.02, 0, 0.22, 0.28, 0.11, inTiles)
	p.limb(0.02, -0.03, 0.12, 0.04, 0.06, inTiles.Shade(1.7))
}
