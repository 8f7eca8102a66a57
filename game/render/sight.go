package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/paint"
)

// fan fills a cone as walls cut it, fading from its apex to its full range. It
// returns the closed outline.
func (v *View) fan(cone geom.Cone, near, far paint.Color) []geom.Vec {
	rim := v.rimOf(cone)
	v.corners = append(v.corners[:0], paint.Corner{At: cone.Apex, Color: near})
	for _, p := range rim {
		v.corners = append(v.corners, paint.Corner{At: p, Color: near.Mix(far, cone.Apex.Dist(p)/max(cone.Range, 0.01))})
	}
	v.canvas.Fan(v.corners...)
	return rim
}

// rimOf returns the closed outline of a cone as walls cut it.
func (v *View) rimOf(cone geom.Cone) []geom.Vec {
	v.points = v.world.Squad.Grid().AppendOutline(append(v.points[:0], cone.Apex), cone)
	if cone.Edge.X == -1 {
		return v.points[1:]
	}
	v.points = append(v.points, cone.Apex)
	return v.points
}

// crowdOpacity thins cones and routes where so many overlap that they would hide the ground.
func (v *View) crowdOpacity() float64 { return min(1, math.Sqrt(14/float64(max(len(v.shown), 1)))) }

// drawCones draws what soldiers see. In the dark that is the lit ground in
// their cones, and of the rest only what is near them.
func (v *View) drawCones() {
	if !v.world.Level.Dark {
		v.eachLiving(v.drawCone)
		return
	}
	lit := v.cutLitGround()
	v.canvas.Inside(lit, func() {
		v.drawCastShadows()
		v.eachLiving(v.drawLitCone)
	})
	v.canvas.Outside(lit, func() { v.eachLiving(v.drawUnlitCone) })
}

// drawLitCone is stronger than drawCone, to show against lamplight.
func (v *View) drawLitCone(g guard.Guard) {
	if g.Daydreaming() {
		v.drawCone(g)
		return
	}
	color := stateColor(g).Fade(v.crowdOpacity())
	v.canvas.Path(v.fan(g.Cone(), color.Fade(0.56), color.Fade(0.4)), v.inTiles(2), color.Mix(paint.White, 0.45))
}

func (v *View) drawUnlitCone(g guard.Guard) {
	color := stateColor(g).Fade(v.crowdOpacity())
	v.canvas.Dashes(v.rimOf(g.Cone()), v.inTiles(1.2), 0.06, color.Fade(0.42))
	if !g.Daydreaming() {
		v.canvas.Path(v.fan(nearCone(g), color.Fade(0.36), color.Fade(0.26)), v.inTiles(1.5), color.Fade(0.9))
	}
}

// nearCone returns the part of his cone that sees into grass and into the dark.
func nearCone(g guard.Guard) geom.Cone {
	cone := g.Cone()
	cone.Range = min(cone.Range, guard.CoverRange)
	return cone
}

func (v *View) drawCone(g guard.Guard) {
	color := stateColor(g).Fade(v.crowdOpacity())
	if g.Daydreaming() {
		v.canvas.Dashes(v.fan(g.Cone(), color.Fade(0.07), color.Fade(0.02)), v.inTiles(1.3), 0.16, color.Fade(0.6))
		return
	}
	v.canvas.Path(v.fan(g.Cone(), color.Fade(0.36), color.Fade(0.11)), v.inTiles(1.2), color.Fade(0.62))
}

// drawNearSight marks the part of a cone that sees into grass.
func (v *View) drawNearSight(g guard.Guard) {
	color := stateColor(g)
	if !g.Daydreaming() {
		v.fan(nearCone(g), color.Fade(0.26), color.Fade(0.16))
	}
}

// drawThreat shows where a blow or a shot is about to land.
func (v *View) drawThreat(g guard.Guard) {
	c, danger, beat := v.canvas, paint.Hex(0xff4d3a), float64(g.StanceTicks)
	warning := danger.Mix(paint.White, 0.75) // which shows against his own red cone
	switch g.Stance {
	case guard.WindingUp:
		blow := g.Blow()
		c.Path(v.fan(blow, danger.Fade(0.15), danger.Fade(0.15)), v.inTiles(2), warning)
		blow.Range *= beat / guard.WindUpTicks
		v.fan(blow, danger.Fade(0.4), warning.Fade(0.75))
	case guard.Aiming:
		line := []geom.Vec{g.Pos, g.Pos.Add(g.Heading.Scale(g.ShotRange()))}
		if g.StanceTicks <= guard.AimTrackTicks {
			c.Dashes(line, v.inTiles(2.2), 0.2, warning.Fade(0.55+0.45*beat/guard.AimTrackTicks))
		} else {
			c.Path(line, v.inTiles(6), danger.Fade(0.45))
			c.Path(line, v.inTiles(2), paint.White)
		}
	}
}

func (v *View) drawRoutes() {
	c, color := v.canvas, paint.Hex(0x93a3c4).Fade(v.crowdOpacity()*v.crowdOpacity())
	v.eachLiving(func(g guard.Guard) {
		points := g.Route().Points
		legs := len(points)
		if legs%2 == 0 && points[1] == points[legs-1] { // there and back: draw it one way
			legs /= 2
		}
		for i := range legs {
			c.Dashes([]geom.Vec{points[i], points[(i+1)%len(points)]}, v.inTiles(1.6), 0.15, color.Fade(0.5))
		}
		for _, p := range points {
			c.Disc(p, 0.13, color)
			c.Disc(p, 0.085, night.Fade(float64(color.A)))
			if p == g.Waypoint() {
				c.Disc(p, 0.06, stateColor(g))
			}
		}
	})
}
