package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// figureSize draws people a little larger than they collide, to be read easily.
const figureSize = 1.22

// stride returns the swing of a walk cycle, from -1 to 1.
func (v *View) stride(gait guard.Gait, phase int32) float64 {
	beat := float64(v.world.Tick + 7*phase)
	return [...]float64{guard.Still: 0, guard.Walking: 0.8 * math.Sin(beat/5.5), guard.Running: 1.15 * math.Sin(beat*math.Pi/11)}[gait]
}

// blowSwing returns the arm's angle some ticks after a blow has been let go.
func blowSwing(beat, length float64) float64 {
	const across, snap = -75, 3
	if beat < snap {
		return mix(60, across, beat/snap)
	}
	return across * (1 - ease((beat-length*0.4)/(length*0.6)))
}

// struck returns a pen knocked back and whitened by a recent hit.
func (v *View) struck(p pen, who world.Actor) pen {
	if e, ok := v.latest(world.Hit, who); ok && v.age(e) < 14 {
		left := 1 - v.age(e)/14
		p.at = p.at.Add(e.way.Scale(0.3 * left * left))
		p.tint, p.tinted = paint.White, left
	}
	return p
}

func (v *View) drawSoldier(g guard.Guard) {
	if !v.Camera.seen().Inset(-1, -1).Contains(g.Pos) {
		return
	}
	look, beat := g.Brain().Look, float64(g.StanceTicks)
	coat, stride := paint.From(look.Coat), v.stride(g.Gait, g.Index)
	p := v.struck(v.pen(g.Pos, g.Heading, figureSize*look.Size), world.Actor(g.Index))
	if e, ok := v.latest(world.Spawned, world.Actor(g.Index)); ok {
		p.opacity = ease(v.age(e) / 30)
	}
	v.drawSide(g)
	if look.Hat == guard.Hound {
		v.drawHound(p, g, stride)
		return
	}
	p.shadow(0.78)
	p.feet(stride)

	swing, twist, lean, glance := 10*stride, -7*stride, 0.0, 0.0
	switch g.Stance {
	case guard.WindingUp:
		t := ease(beat / guard.WindUpTicks)
		swing, twist, lean = 115*t, 30*t, -0.07*t
	case guard.Recovering:
		swing = blowSwing(beat, guard.RecoverTicks)
		twist, lean = swing*0.35, -swing/500
	case guard.Reloading:
		lean = -0.16 * (1 - ease(beat/14))
	case guard.Shouting:
		p.size *= 1.08 + 0.04*math.Sin(beat)
		swing = 70
	case guard.Flinching:
		swing, twist, lean = 80, 22*math.Sin(beat/2), -0.15*(1-beat/guard.FlinchTicks)
	case guard.Reaching:
		swing, lean = 60, 0.1*ease(beat/12)
	case guard.Resting:
		p.size *= 0.94 + 0.025*math.Sin(beat/14)
		swing, lean = 65, -0.08
	}
	if g.Daydreaming() {
		glance = 32 * math.Sin(float64(v.world.Tick)/22)
	}

	body := p.moved(lean, 0, twist)
	levelled := g.Stance == guard.Aiming || g.Stance == guard.Reloading && beat < 20
	switch {
	case levelled:
		body.moved(0.26, 0.04, -twist).weapon(look.Weapon)
		body.arm(1, 0.22, 0.08, coat)
		body.arm(-1, 0.46, 0, coat)
	case g.Stance == guard.Reaching:
		body.arm(-1, mix(0.1, 0.55, ease(beat/12)), -0.12+0.03*math.Sin(beat/3), coat)
		body.drawWeapon(look.Weapon, swing, coat)
	case look.Weapon == guard.Claws:
		body.moved(0.26, -0.3, -12).weapon(look.Weapon)
		body.arm(-1, 0.26, -0.3, coat)
		body.drawWeapon(look.Weapon, swing, coat)
	default:
		body.arm(-1, 0.1+0.14*stride, -0.35, coat)
		body.drawWeapon(look.Weapon, swing, coat)
	}
	body.torso(coat)
	if v.world.Level.WiringOf(int(g.Index)).Armoured {
		body.armour(coat)
	}
	v.drawBack(body, g)
	body.moved(0.02, 0, glance-twist).head(look)
}

// drawLying draws somebody flat on his back, his head ahead of the pen.
func (p pen) drawLying(coat paint.Color) {
	p.shadow(0.9)
	pair(func(side float64) {
		p.outlined(func(p pen) {
			p.limb(-0.15, 0.09*side, -0.48, 0.2*side, 0.14, leather.Shade(1.5))
			p.limb(0.1, 0.18*side, 0.16+0.12*side, 0.44*side, 0.12, coat.Shade(0.85))
			p.disc(0.16+0.13*side, 0.46*side, 0.07, skin)
		})
	})
	p.outlined(func(p pen) { p.box(0, 0, 0.46, 0.44, 0.14, coat) })
	p.outlined(func(p pen) { p.disc(0.36, 0, 0.17, skin) })
	pair(func(side float64) {
		pair(func(slant float64) { p.limb(0.35, 0.07*side-0.03*slant, 0.41, 0.07*side+0.03*slant, 0.022, outline) })
	})
}

func (v *View) drawCorpse(g guard.Guard) {
	look, fall := g.Brain().Look, 1.0
	if e, ok := v.latest(world.Died, world.Actor(g.Index)); ok {
		fall = ease(v.age(e) / 22)
	}
	p := v.pen(g.Pos, g.Heading.Rotate(geom.Heading(mix(-140, 20, fall))), 1.1*look.Size*(1+0.5*fall*(1-fall)))
	p.tint, p.tinted = night, 0.3*fall
	if look.Hat == guard.Hound {
		v.drawHound(p, g, 0)
		return
	}
	p.moved(0.1*fall, 0.68*fall, 200*fall).weapon(look.Weapon)
	p.drawLying(paint.From(look.Coat))
	hat := p.moved(0.36+0.34*fall, -0.36*fall, 140*fall)
	hat.size *= 0.8
	hat.head(look)
	if v.world.Taunted(int(g.Index)) { // he has been given a moustache
		pair(func(side float64) { p.limb(0.29, 0, 0.26, 0.17*side, 0.055, outline) })
		v.canvas.Ring(g.Pos, 0.8, v.inTiles(1.5), paint.Gold.Fade(0.45))
	}
}
