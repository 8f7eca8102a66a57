package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

func (v *View) eachSeen(terrain nav.Terrain, draw func(x, y int)) {
	each(span(v.Camera.seen(), 1), func(x, y int) {
		if v.scenery.at(x, y) == terrain {
			draw(x, y)
		}
	})
}

func (v *View) drawWater() {
	gleam := v.scenery.theme.water.Mix(paint.White, 0.45)
	v.eachSeen(nav.Water, func(x, y int) {
		phase := math.Sin(v.sway()/45 + 7*noise(x, y, 31))
		at := tileRect(x, y).Inset(0.25, 0.25).Clamp(scatter(x, y, 0)).Add(geom.V(0.05*phase, -0.2))
		v.points = paint.Arc(v.points[:0], at, 0.24, 50, 130)
		color := gleam.Fade(0.3 + 0.25*phase)
		if _, strength, lit := v.brightestAt(at); lit {
			color = v.scenery.theme.lamp.Fade(0.55 + 0.25*phase + strength)
		}
		v.canvas.Path(v.points, 0.04, color)
	})
}

func (v *View) drawGrass() {
	c, grass, player := v.canvas, v.scenery.theme.grass, v.world.Player.Pos
	bed := grass.Shade(0.3).Fade(0.82)
	if v.world.Level.Dark {
		bed = grass.Shade(0.3).Under(moonOnFigures).Fade(0.92)
	}
	v.eachSeen(nav.Cover, func(x, y int) { c.Fill(tileRect(x, y), bed) })
	v.eachSeen(nav.Cover, func(x, y int) {
		for i := range 6 {
			root := tileRect(x, y).At(0.08+0.5*float64(i%2)+0.36*noise(x, y, i), 0.22+0.3*float64(i/2)+0.2*noise(x, y, i+50))
			lean := 7 * math.Sin(v.sway()/38+root.X*0.8+root.Y*0.5)
			if root.Within(0.8, player) {
				lean += 55 * (root.X - player.X)
			}
			tuft := grass.Under(v.lightAt(root, moonOnGrass))
			for blade := range 3 {
				way := geom.Heading(-90 + lean + 27*float64(blade-1))
				length := 0.3 + 0.16*noise(x, y, 3*i+blade+8)
				c.Line(root, root.Add(way.Scale(length)), 0.062, tuft.Shade(0.62+0.5*noise(x, y, 3*i+blade+30)))
			}
		}
	})
}

func (v *View) drawFlames() {
	c, lamp := v.canvas, v.scenery.theme.lamp
	v.eachLampSeen(v.drawHalo)
	v.scenery.eachLamp(v.Camera.seen(), func(at geom.Vec) {
		flicker := v.flicker(at)
		c.Haze(at, 0.85+0.08*flicker, lamp.Glow(0.5))
		c.Disc(at, 0.155, outline)
		c.Disc(at, 0.115, lamp)
		c.Disc(at, 0.065+0.012*flicker, lamp.Mix(paint.White, 0.8))
	})
}

func bounds(r level.Region) paint.Rect {
	size := r.Max.Sub(r.Min)
	return paint.Around(r.Center(), max(size.X, 2*r.Margin()), max(size.Y, 2*r.Margin()))
}

// canLeave reports whether no shut gate stands between the player and an exit.
func (v *View) canLeave(exit level.Region) bool {
	return v.world.Squad.Grid().Connected(nav.CellAt(v.world.Player.Pos), nav.CellAt(exit.Center()))
}

func (v *View) drawExits() {
	c := v.canvas
	for _, exit := range v.world.Level.Exits {
		r, color := bounds(exit), paint.Muted.Fade(0.6)
		if !r.Inset(-2, -2).Overlaps(v.Camera.seen()) {
			continue
		}
		if v.canLeave(exit) {
			color = paint.Hex(0x9dffcf)
			c.Shape(r.Inset(-0.3, -0.3), 1, paint.Blurred(2), color.Glow(0.4+0.1*math.Sin(v.sway()/18)))
		}
		c.Round(r.Inset(0.06, 0.06), 0.15, color.Fade(0.2))
		c.Shape(r.Inset(0.06, 0.06), 0.15, paint.Outline(0.05), color)
		width, height := v.world.Level.Ground.Size()
		out := exit.Center().Sub(geom.V(float64(width), float64(height)).Scale(0.5))
		if math.Abs(out.X)*float64(height) > math.Abs(out.Y)*float64(width) {
			out = geom.V(math.Copysign(1, out.X), 0)
		} else {
			out = geom.V(0, math.Copysign(1, out.Y))
		}
		for _, step := range []float64{-0.02, 0.24} {
			tip := r.Center().Add(out.Scale(step + 0.04*math.Sin(v.sway()/10)))
			for _, side := range []float64{-0.2, 0.2} {
				c.Line(tip, tip.Sub(out.Scale(0.2)).Add(out.Right().Scale(side)), 0.08, color)
			}
		}
	}
}

// shutShare returns how far a gate's bars are out, from 0 when it has opened to 1.
func (v *View) shutShare(gate int) (shut float64) {
	if !v.world.Open.Has(gate) {
		return 1
	}
	for _, e := range v.effects {
		if e.Kind == world.Opened && e.Pos == v.world.Level.Gates[gate].Middle() {
			shut = 1 - ease(v.age(e)/40)
		}
	}
	return shut
}

func (v *View) drawGates() {
	c, iron := v.canvas, paint.Hex(0xaeb8cc)
	for i, gate := range v.world.Level.Gates {
		shut := v.shutShare(i)
		for _, cell := range gate.Cells {
			x, y, at := int(cell.X), int(cell.Y), cell.Center()
			if !v.Camera.seen().Contains(at) {
				continue
			}
			c.Fill(tileRect(x, y), paint.Hex(0x3a2a22).Fade(0.25+0.7*shut))
			for bar := range 3 {
				offset := float64(bar-1) * 0.32
				c.Box(at.Add(geom.V(0, offset)), east, shut, 0.09, 0, paint.Filled, iron.Shade(0.62).Fade(4*shut))
				c.Box(at.Add(geom.V(offset, 0)), east, 0.1, shut, 0, paint.Filled, iron.Fade(4*shut))
			}
		}
	}
	v.drawLocks()
}

func (v *View) drawMissiles() {
	c, w := v.canvas, v.world
	for _, shot := range w.Squad.Shots() {
		c.Line(shot.Pos.Sub(shot.Heading.Scale(0.7)), shot.Pos, 0.07, paint.Gold.Glow(0.5))
		c.Haze(shot.Pos, 0.45, paint.Gold.Glow(0.9))
		c.Disc(shot.Pos, 0.08, paint.White)
	}
	pebble := w.Pebble
	if pebble.Left > 0 {
		t := 1 - float64(pebble.Left)/world.FlightTicks
		at := pebble.From.Lerp(pebble.To, t)
		c.Ring(pebble.To, 0.22, v.inTiles(1.5), paint.Ink.Fade(0.6))
		c.Haze(at, 0.22, paint.Black.Fade(0.7))
		at.Y -= 3.6 * t * (1 - t)
		c.Disc(at, 0.12, outline)
		c.Disc(at, 0.085, paint.Hex(0xcfd5e2))
	}
}
