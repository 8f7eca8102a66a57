package render

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// firelight is the same in every dark level: a theme's green lamps would look like cones.
var firelight = paint.Hex(0xffab4d)

// What is left of a colour in the dark. People keep more, to be read easily.
var (
	moonOnGrass   = paint.Color{R: 0.45, G: 0.58, B: 0.85, A: 1}
	moonOnFigures = paint.Color{R: 0.72, G: 0.78, B: 0.98, A: 1}
)

// moonOn returns the light that turns a floor of any colour the same deep blue.
func moonOn(floor paint.Color) paint.Color {
	blue := paint.Color{R: 0.31, G: 0.45, B: 0.96, A: 1}.Shade(float64(lightness(floor)))
	return paint.Color{R: blue.R / floor.R, G: blue.G / floor.G, B: min(blue.B/floor.B, 0.85), A: 1}
}

// lightness is the same as in lamplight.kage.
func lightness(c paint.Color) float32 { return 0.3*c.R + 0.55*c.G + 0.15*c.B }

// litGround is a stencil of the ground that is lit, through which cones are drawn.
type litGround struct {
	paint.Stencil
	pools []*pool
	area  paint.Rect
	scale float64
}

// cutLitGround returns the stencil. It is cut again if the light has changed, or the camera has gone far.
func (v *View) cutLitGround() *paint.Stencil {
	const spare = 96 // pixels on each side
	c, lit, seen := v.canvas, &v.lit, v.Camera.seen()
	covers := lit.scale == c.Scale && lit.area.Contains(seen.At(0, 0)) && lit.area.Contains(seen.At(1, 1))
	if covers && slices.Equal(lit.pools, v.scenery.pools.reaching(lit.area)) {
		return &lit.Stencil
	}
	lit.area, lit.scale = seen.Inset(-spare/c.Scale, -spare/c.Scale), c.Scale
	lit.pools = append(lit.pools[:0], v.scenery.pools.reaching(lit.area)...)
	c.Cut(&lit.Stencil, lit.area, func() {
		for _, p := range lit.pools {
			v.corners = append(v.corners[:0], paint.Corner{At: p.Pos, Color: paint.White})
			for _, at := range p.rim {
				v.corners = append(v.corners, paint.Corner{At: at, Color: paint.White})
			}
			c.Fan(v.corners...)
			c.Path(p.rim, 1/c.Scale, paint.White) // which smooths the edge
		}
	})
	return &lit.Stencil
}

// drawFarLight draws lamps on the plan, which has no light of its own, as glows with no shadows.
func (v *View) drawFarLight() {
	if v.Camera.tilePixels >= chunkedTile {
		return
	}
	eachLampShining(v.world, v.Camera.seen(), func(_ int, lamp perception.Lamp) {
		if !lamp.Out {
			v.canvas.Haze(lamp.Pos, 1.4*lamp.Radius, firelight.Fade(0.7))
		}
	})
}

// flicker returns how a flame wavers, from -1 to 1.
func (v *View) flicker(at geom.Vec) float64 {
	return math.Sin(v.sway()/7+at.X*3) * math.Sin(v.sway()/11+at.Y)
}

// brightestAt returns the lamp that shines most on a point, and how much: from 1 at the lamp to 0 at its rim.
func (v *View) brightestAt(at geom.Vec) (lamp geom.Vec, strength float64, lit bool) {
	light := v.world.Squad.Light()
	for i := range light.Shining(v.world.Squad.Grid(), at) {
		l := light.Lamp(i)
		if share := 1 - l.Pos.Dist(at)/l.Radius; !lit || share > strength {
			lamp, strength, lit = l.Pos, share, true
		}
	}
	return lamp, strength, lit
}

// lightAt returns what colours at a point are multiplied by, given what they are on unlit ground.
func (v *View) lightAt(at geom.Vec, unlit paint.Color) paint.Color {
	if !v.world.Level.Dark {
		return paint.White
	}
	_, strength, lit := v.brightestAt(at)
	if !lit {
		return unlit
	}
	warm := firelight.Mix(paint.White, 0.62)
	gain := float32(1.05 + 0.25*strength)
	return paint.Color{R: warm.R * gain, G: warm.G * gain, B: warm.B * gain, A: 1}
}

// drawCastShadows draws people's shadows, which fall away from the light.
func (v *View) drawCastShadows() {
	cast := func(at geom.Vec) {
		lamp, strength, lit := v.brightestAt(at)
		if !lit || lamp == at {
			return
		}
		way, length := at.Sub(lamp).Unit(), mix(1.5, 0.7, strength)
		v.canvas.Box(at.Add(way.Scale(length/2)), way, length+0.6, 0.75, 1, paint.Blurred(0.45), night.Fade(0.6))
	}
	v.eachLiving(func(g guard.Guard) { cast(g.Pos) })
	if v.world.Outcome != world.Won {
		cast(v.world.Player.Pos)
	}
}
