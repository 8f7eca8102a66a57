package render

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
)

// plan returns the colours of the terrains as seen from far off.
func (t *theme) plan() [nav.Wall + 1]paint.Color {
	colors := [...]paint.Color{nav.Floor: t.floor.Shade(0.75), nav.Cover: t.grass.Shade(0.55), nav.Water: t.water, nav.Wall: t.wall.Shade(0.8)}
	for i := range colors {
		colors[i] = colors[i].Under(t.moon.Mix(paint.White, 0.2))
	}
	return colors
}

// Thumbnail draws a small plan of a level in the middle of a box.
func Thumbnail(c *paint.Canvas, box paint.Rect, l *level.Level) {
	theme := themeFor(l)
	colors := theme.plan()
	width, height := l.Ground.Size()
	tile := min(box.W/float64(width), box.H/float64(height))
	r := paint.Around(box.Center(), tile*float64(width), tile*float64(height))
	place := func(p geom.Vec) geom.Vec { return r.At(0, 0).Add(p.Scale(tile)) }
	c.Fill(r, colors[nav.Floor])
	for _, lamp := range l.Lamps {
		if l.Dark && !lamp.Out {
			rim := newPool(l.Ground, lamp.Lamp).rim
			for i := range rim {
				rim[i] = place(rim[i])
			}
			c.Light(place(lamp.Pos), rim, 1.6*lamp.Radius*tile, theme.lamp.Glow(0.9))
		}
	}
	each(span(paint.Rect{W: float64(width - 1), H: float64(height - 1)}, 1), func(x, y int) {
		cell := (nav.Cell{X: int16(x), Y: int16(y)})
		if l.Ground.At(cell) != nav.Floor {
			c.Fill(paint.Around(place(cell.Center()), tile, tile), colors[l.Ground.At(cell)])
		}
	})
	for _, loot := range l.Loot {
		c.Disc(place(loot.Center()), 2, paint.Gold)
	}
	for _, s := range l.Switches {
		if s.Kind != level.Key {
			c.Round(paint.Around(place(s.Center()), 5, 5), 1, emblemColors[0])
		}
	}
	for _, s := range l.Soldiers {
		c.Disc(place(s.Route.Points[0]), min(2, tile), paint.Hex(0xf0523a))
	}
	c.Disc(place(l.Player), 2.4, paint.White)
}
