package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// drawPicks shows the picks of a level that has any, and takes their room off the row.
func (u *UI) drawPicks(row *paint.Rect, w *world.World) {
	const gap = 12
	roomForWords := PicksWidth(u.c, w) + 2*gap + u.c.Width(w.Objective(), body) // with less, the goal needs it
	switch {
	case w.Level.Picks == 0:
	case row.W < roomForWords && w.Level.Picks <= mostPicksDrawn:
		drawPickIcons(u.c, row, w)
		row.Left(gap / 2)
	default:
		DrawPicks(u.c, row.Left(PicksWidth(u.c, w)+gap), w)
	}
}

func drawPickIcons(c *paint.Canvas, row *paint.Rect, w *world.World) {
	for i := range min(w.Level.Picks, mostPicksDrawn) {
		drawPick(c, row.Left(pickPitch).Center(), i < w.Picks())
	}
}

const pickPitch, mostPicksDrawn = 15, 3

// PicksWidth returns the room that DrawPicks needs.
func PicksWidth(c *paint.Canvas, w *world.World) float64 {
	return float64(min(w.Level.Picks, mostPicksDrawn)*pickPitch) + 6 + c.Width("99 picks", strong)
}

// DrawPicks shows the picks that are left, at the left of a row.
func DrawPicks(c *paint.Canvas, row paint.Rect, w *world.World) {
	drawPickIcons(c, &row, w)
	words, ink := fmt.Sprintf("%d picks", w.Picks()), paint.Gold
	switch w.Picks() {
	case 0:
		words, ink = "no pick", paint.Muted
	case 1:
		words = "1 pick"
	}
	row.Left(5)
	c.Text(words, row, paint.Left, strong.In(ink))
}

// drawPick draws a lock pick: a handle, a shaft and a hook. One that is spent has only its handle.
func drawPick(c *paint.Canvas, at geom.Vec, whole bool) {
	point := func(x, y float64) geom.Vec { return at.Add(geom.V(x, y)) }
	if !whole {
		c.Line(point(-4, 7), point(-1.5, 2), 4.5, paint.Rule.Shade(1.4))
		return
	}
	c.Line(point(-4, 7), point(-1.5, 2), 4.5, paint.Gold)
	c.Line(point(-1.5, 2), point(3, -7), 1.8, paint.Gold)
	c.Line(point(3, -7), point(6.5, -6), 1.8, paint.Gold)
}
