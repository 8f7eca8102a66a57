package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// drawKey draws a key whose bow is the emblem of its gate.
func (v *View) drawKey(key *opener, at geom.Vec, degrees, size float64) {
	p, metal := v.pen(at, geom.Heading(degrees), size), key.color()
	p.light = paint.White
	p.outlined(func(p pen) {
		p.limb(-0.1, 0, 0.46, 0, 0.1, metal)
		p.limb(0.43, 0, 0.43, 0.17, 0.09, metal)
		p.limb(0.26, 0, 0.26, 0.13, 0.09, metal)
	})
	p.limb(0.05, -0.015, 0.4, -0.015, 0.025, metal.Mix(paint.White, 0.6))
	if key.emblems == nil {
		p.outlined(func(p pen) { p.disc(-0.24, 0, 0.2, metal) })
		return
	}
	key.emblems[0].drawBadge(v.canvas, p.point(-0.24, 0), 0.26*size, true)
}

// drawCarriedKeys floats them beside the player. One that is used flies to its lock, turns and is gone.
func (v *View) drawCarriedKeys() {
	const size, flightTicks, turnTicks = 0.68, 10, 16
	w, carried := v.world, 0
	for i := range v.brains.locks.openers {
		key := &v.brains.locks.openers[i]
		if key.Kind != level.Key || !w.Taken(key.Loot) || w.Outcome == world.Won {
			continue
		}
		bob := 0.04 * math.Sin(v.sway()/14+float64(i))
		at := w.Player.Pos.Add(geom.Heading(-35 - 50*float64(carried)).Scale(0.85)).Add(north.Scale(bob))
		if !v.switches.on.Has(i) {
			v.canvas.Haze(at, 0.6, key.color().Glow(0.3))
			v.drawKey(key, at, 90, size)
			carried++
		} else if age := v.sinceTurned(i); age < flightTicks+turnTicks {
			at = at.Lerp(v.nearestDoor(key), ease(age/flightTicks))
			turn := max(age-flightTicks, 0) / turnTicks
			v.canvas.Haze(at, 0.6+turn, key.color().Glow(0.8*(1-turn)))
			v.drawKey(key, at, 90+180*ease(turn), size*(1-turn*turn*turn))
		}
	}
}

// nearestDoor returns the one nearest to the player of those that a key opens.
func (v *View) nearestDoor(key *opener) geom.Vec {
	player := v.world.Player.Pos
	nearest, least := player, math.Inf(1)
	for _, gate := range v.brains.locks.gates {
		for _, d := range gate.doors {
			if key.Opens.Has(gate.gate) && d.middle.Dist(player) < least {
				nearest, least = d.middle, d.middle.Dist(player)
			}
		}
	}
	return nearest
}
