// Package render is the picture of a world. It only reads the world, and its
// own randomness comes from hashing places and ticks.
package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// View draws one world from frame to frame.
type View struct {
	Camera Camera
	Calm   bool // reduced motion: no shake, flash or sway

	world    *world.World
	scenery  scenery
	brains   brains
	effects  []effect
	signals  []signal
	hero     hero
	switches switches
	lit      litGround

	// Scratch space for one frame.
	canvas  *paint.Canvas
	shown   []guard.Guard
	points  []geom.Vec
	corners []paint.Corner
	tags    []paint.Rect
}

// Marks are what the interface asks to have shown on the map.
type Marks struct {
	Inspected world.Actor // ThePlayer for nobody
	Futures   *replay.Futures
	Forecast  Forecast
	Draft     []geom.Vec // a route being laid
	Aim       geom.Vec   // where its next point would be
	Rewinding bool
	Bare      bool // a backdrop: it fills the area, with no pointers to the goals

	// ShowsArea says which areas to draw, besides those that a brain names. Optional.
	ShowsArea func(area string) bool
}

// Show turns the view to a world. It may be the same one as before, with another level copied into it.
func (v *View) Show(w *world.World) {
	if v.scenery.level != w.Level {
		v.scenery.reset(w.Level)
		v.Camera.placed, v.Camera.zoom.survey = false, 0
		if level.HordeSize(w.Level.Ref) > 0 { // it opens on the whole map, however large
			v.Camera.zoom.survey = math.Inf(-1)
		}
	}
	v.world, v.effects, v.signals = w, v.effects[:0], v.signals[:0]
	v.hero, v.switches = newHero(w), switches{}
	v.brains.update(w)
	v.noteSwitches(false)
}

// Below this many points to a tile, soldiers are drawn as darts, and above this
// many on screen, as tokens.
const (
	detailTile = 12
	detailMost = 250
)

// Draw paints the world as the camera has framed it. The canvas is in points,
// and is left so.
func (v *View) Draw(c *paint.Canvas, marks Marks) {
	v.canvas = c
	v.brains.update(v.world)
	area := v.Camera.area
	v.scenery.prepare(c, &v.Camera, v.world)
	c.Within(area, func() {
		origin, scale := c.Origin, c.Scale
		c.Origin, c.Scale = v.Camera.origin(v.shake()), v.Camera.tilePixels
		v.scenery.draw(c, &v.Camera)
		v.drawFarLight()
		detailed := v.gather()
		if detailed {
			v.drawDetail(marks)
		} else {
			v.drawArmy(marks)
		}
		crowded := v.inCrowd(detailed)
		v.drawMarked(marks, crowded)
		v.drawEffects()
		v.drawSignals()
		if detailed {
			v.drawMissiles()
			v.drawFlames()
		}
		c.Origin, c.Scale = origin, scale
		if marks.Rewinding {
			v.drawRewind(area)
		}
		v.drawTags(marks, crowded)
		if detailed {
			v.drawFlash(area)
		}
	})
}

// near reports whether people are large enough on screen to be drawn as figures.
func (v *View) near() bool { return v.Camera.Tile() >= detailTile }

// gather lists the soldiers who show, or whose cones do, unless they are too
// many or too small for detail.
func (v *View) gather() bool {
	v.shown = v.shown[:0]
	if !v.near() {
		return false
	}
	seen, squad := v.Camera.seen(), &v.world.Squad
	for i := range squad.Len() {
		g := squad.Guard(i)
		reach := -max(g.Cone().Range, 2)
		if !g.Gone && seen.Inset(reach, reach).Contains(g.Pos) {
			if len(v.shown) == detailMost {
				v.shown = v.shown[:0]
				return false
			}
			v.shown = append(v.shown, g)
		}
	}
	return true
}

// drawDetail paints from the ground up. Grass goes over the cones, since it
// hides what is in it.
func (v *View) drawDetail(marks Marks) {
	v.drawWater()
	v.drawExits()
	v.drawPlates()
	v.drawRoutes()
	v.drawCones()
	v.drawGrass()
	v.drawFloorMarks(marks)
	v.eachLiving(v.drawNearSight)
	v.drawThoughts(marks)
	v.drawGates()
	v.eachLampSeen(v.drawLantern)
	v.drawLoot()
	v.drawRewiredRings()
	for _, g := range v.shown {
		if g.Dead {
			v.drawCorpse(g)
		}
	}
	v.eachLiving(v.drawThreat)
	v.eachLiving(v.drawFeud)
	v.eachLiving(func(g guard.Guard) {
		if world.Actor(g.Index) != marks.Inspected {
			v.drawSoldier(g)
		}
	})
}

func (v *View) eachLiving(draw func(guard.Guard)) {
	for _, g := range v.shown {
		if !g.Dead {
			draw(g)
		}
	}
}

// inTiles converts a length on screen, in points, to tiles.
func (v *View) inTiles(points float64) float64 { return points / v.Camera.Tile() }

// sway returns the time, in ticks, for motion that is only decoration.
func (v *View) sway() float64 {
	if v.Calm {
		return 0
	}
	return float64(v.world.Tick)
}

func stateColor(g guard.Guard) paint.Color { return paint.Legible(g.State().Color) }

// noise returns a figure from 0 up to 1 that is always the same for the same
// arguments.
func noise(x, y, salt int) float64 {
	h := uint32(x)*0x8da6b343 ^ uint32(y)*0xd8163841 ^ uint32(salt)*0xcb1ab31f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// ease runs from 0 to 1 as t does, fast at first.
func ease(t float64) float64 {
	t = 1 - min(max(t, 0), 1)
	return 1 - t*t*t
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }
