package render

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

// inspected returns the inspected soldier, if he is alive.
func (v *View) inspected(marks Marks) (g guard.Guard, ok bool) {
	if marks.Inspected < 0 {
		return g, false
	}
	g = v.world.Squad.Guard(int(marks.Inspected))
	return g, !g.Dead
}

// inCrowd reports whether the player could be hard to find among the soldiers.
func (v *View) inCrowd(detailed bool) bool {
	const near, few = 2.5, 3 // tiles, and soldiers
	count := 0
	v.eachLiving(func(g guard.Guard) {
		if g.Pos.Within(near, v.world.Player.Pos) {
			count++
		}
	})
	return !detailed || count > few
}

// drawMarked draws the inspected soldier and then the player, over everybody
// else. In a crowd each stands on a dark disc with a bright rim.
func (v *View) drawMarked(marks Marks, crowded bool) {
	g, inspected := v.inspected(marks)
	player := v.world.Player.Pos
	if crowded {
		if inspected {
			v.drawPlinth(g.Pos, paint.White)
		}
		v.drawPlinth(player, scarfColor)
	}
	if v.near() {
		if inspected {
			v.drawSoldier(g)
		}
		if v.world.Hidden {
			v.drawHidingPlace()
		} else {
			v.drawHero()
			v.drawCarriedKeys()
		}
		return
	}
	if inspected {
		v.canvas.Disc(g.Pos, v.inTiles(4), stateColor(g))
	}
	v.canvas.Disc(player, v.inTiles(4), paint.White)
}

func (v *View) drawPlinth(at geom.Vec, rim paint.Color) {
	radius := max(0.82, v.inTiles(10))
	v.canvas.Haze(at, 2.4*radius, outline.Fade(0.9))
	v.canvas.Disc(at, radius, outline)
	v.canvas.Ring(at, radius, max(0.08, v.inTiles(2.5)), rim)
}
