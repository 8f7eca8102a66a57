package render

import (
	"image"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	night    = paint.Hex(0x0d111b)
	diagonal = geom.V(1, 1).Unit()
	east     = geom.V(1, 0)
)

// lampReach is how far a lantern lights, in tiles.
const lampReach = 4.6

func tileRect(x, y int) paint.Rect { return paint.Rect{X: float64(x), Y: float64(y), W: 1, H: 1} }

// scatter returns one of a tile's own random points.
func scatter(x, y, n int) geom.Vec {
	return tileRect(x, y).At(noise(x, y, 2*n+10), noise(x, y, 2*n+11))
}

// paint draws a part of the scenery, layer by layer. It takes in the tiles
// round about, whose stones and shadows reach over.
func (s *scenery) paint(c *paint.Canvas, part paint.Rect) {
	t, tiles := &s.theme, span(part.Inset(-1, -1), 1)
	layer := func(terrain nav.Terrain, draw func(c *paint.Canvas, x, y int)) {
		each(tiles, func(x, y int) {
			if max(s.at(x, y), nav.Cover) == terrain {
				draw(c, x, y)
			}
		})
	}
	c.Fill(part.Inset(-1, -1), t.joint)
	each(tiles, func(x, y int) {
		if !s.beyondWalls(x, y) {
			t.pave(t, c, x, y)
		}
	})
	layer(nav.Cover, s.paintLitter)
	layer(nav.Water, s.paintBank)
	layer(nav.Water, s.paintWater)
	layer(nav.Wall, s.paintShadow)
	var rim []geom.Vec
	s.eachLamp(part.Inset(-lampReach, -lampReach), func(lamp geom.Vec) {
		rim = s.grid.AppendOutline(rim[:0], geom.Cone{Apex: lamp, Heading: east, Edge: geom.Heading(180), Range: lampReach})
		c.Light(lamp, rim, lampReach, t.lamp.Glow(0.4))
	})
	layer(nav.Wall, s.paintWall)
	s.eachLamp(part.Inset(-2, -2), func(lamp geom.Vec) { c.Haze(lamp, 1.8, t.lamp.Glow(0.2)) })
}

// eachLamp visits the lanterns that only dress a level: its own or, if it has
// none, some of ours beside its walls.
func (s *scenery) eachLamp(within paint.Rect, visit func(geom.Vec)) {
	if s.level.Dark {
		return
	}
	for _, lamp := range s.level.Lamps {
		if within.Contains(lamp.Pos) {
			visit(s.moveToWall(lamp.Pos))
		}
	}
	if len(s.level.Lamps) > 0 {
		return
	}
	const spacing = 7
	each(span(within, spacing), func(bx, by int) {
		for i := range spacing * spacing {
			n := (i + int(noise(bx, by, 7)*spacing*spacing)) % (spacing * spacing)
			x, y := bx*spacing+n%spacing, by*spacing+n/spacing
			lamp := tileRect(x, y).Center()
			if s.at(x, y) == nav.Floor && s.moveToWall(lamp) != lamp {
				visit(s.moveToWall(lamp))
				return
			}
		}
	})
}

var sides = [...]image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}

// moveToWall moves a lantern up against a wall beside it.
func (s *scenery) moveToWall(lamp geom.Vec) geom.Vec {
	cell := nav.CellAt(lamp)
	for _, side := range sides {
		if s.at(int(cell.X)+side.X, int(cell.Y)+side.Y) == nav.Wall {
			return cell.Center().Add(geom.V(float64(side.X), float64(side.Y)).Scale(0.34))
		}
	}
	return lamp
}

// beyondWalls reports whether a tile lies beyond the map, with nothing but wall round it.
func (s *scenery) beyondWalls(x, y int) bool {
	width, height := s.grid.Size()
	if image.Pt(x, y).In(image.Rect(0, 0, width, height)) {
		return false
	}
	for i := range 9 {
		if s.at(x+i%3-1, y+i/3-1) != nav.Wall {
			return false
		}
	}
	return true
}

func (s *scenery) paintLitter(c *paint.Canvas, x, y int) {
	t := &s.theme
	if s.at(x, y) == nav.Cover {
		c.Shape(tileRect(x, y).Inset(-0.12, -0.12), 0.3, paint.Blurred(0.25), t.grass.Shade(0.3))
		return
	}
	if noise(x, y, 20) > 0.9 {
		c.Haze(scatter(x, y, 5), 0.9, t.litter.Fade(0.16))
	}
	if noise(x, y, 21) > 0.84 {
		at := scatter(x, y, 6)
		for i := range 3 {
			way := geom.Heading(360 * noise(x, y, 22+i))
			c.Box(at.Add(way.Right().Scale(0.1*float64(i))), way, 0.15, 0.06, 1, paint.Filled, t.litter.Fade(0.5))
		}
	}
}

func (s *scenery) paintBank(c *paint.Canvas, x, y int) {
	c.Round(tileRect(x, y).Inset(-0.1, -0.1), 0.16, s.theme.wall.Mix(s.theme.floor, 0.55))
}

func (s *scenery) paintWater(c *paint.Canvas, x, y int) {
	r, water := tileRect(x, y), s.theme.water
	c.Fill(r, water)
	c.Haze(r.Center(), 0.5, water.Shade(1.35).Fade(0.35*noise(x, y, 30)))
	if s.at(x, y-1) != nav.Water {
		c.Gradient(r.Top(0.45), water.Shade(0.4), paint.Color{})
	}
}

func (s *scenery) paintShadow(c *paint.Canvas, x, y int) {
	if !s.beyondWalls(x, y) {
		c.Shape(tileRect(x, y).Shift(0.14, 0.24).Inset(-0.06, -0.06), 0, paint.Blurred(0.3), paint.Black.Fade(0.42))
	}
}

// paintWall keeps a wall's face inside its own tile, so that it hides no floor.
func (s *scenery) paintWall(c *paint.Canvas, x, y int) {
	t, r := &s.theme, tileRect(x, y)
	if s.beyondWalls(x, y) {
		c.Fill(r, night)
		c.Round(r.Inset(0.04, 0.04), 0.08, night.Mix(t.wall, 0.03+0.04*noise(x, y, 0)))
		return
	}
	open := func(dx, dy int) bool { return s.at(x+dx, y+dy) != nav.Wall || s.beyondWalls(x+dx, y+dy) }
	if s.at(x, y+1) != nav.Wall {
		face := r.Bottom(0.32)
		c.Gradient(face, t.wall.Shade(0.56), t.wall.Shade(0.4))
		for i := range 3 {
			c.Fill(paint.Rect{X: face.X + (float64(i)+0.4)/3, Y: face.Y, W: 0.035, H: face.H}, t.wall.Shade(0.33))
		}
	}
	c.Fill(r, t.wall.Shade(0.9))
	if t.leafy {
		for i := range 9 {
			c.Disc(r.Inset(0.14, 0.14).Clamp(scatter(x, y, i)), 0.16, t.wall.Shade(0.85+0.5*noise(x, y, i+50)))
		}
		return
	}
	for i := range 4 {
		block := paint.Around(r.At(0.25+0.5*float64(i%2), 0.25+0.5*float64(i/2)), r.W/2, r.H/2)
		c.Round(block.Inset(0.018, 0.018), 0.05, t.wall.Shade(0.95+0.1*noise(x, y, i)))
	}
	const lip = 0.055
	for i, side := range sides {
		rim := r
		if open(side.X, side.Y) {
			strip := [...]func(float64) paint.Rect{rim.Top, rim.Left, rim.Right, rim.Bottom}[i](lip)
			c.Fill(strip, t.wall.Shade(1.05-0.28*float64(side.X+side.Y)))
		}
	}
}
