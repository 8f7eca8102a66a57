package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// bannerHeight is that of an item which leads to another chapter, in points.
const bannerHeight = 62

// isBanner reports whether an item stands out from the rest, with a line that invites the player.
func (item Item) isBanner() bool { return item.Level == nil && item.About != "" }

func (item Item) height() float64 {
	if item.isBanner() {
		return bannerHeight
	}
	return 40
}

func (u *UI) drawBanner(row paint.Rect, m *Menu, i int) {
	item, selected := m.Items[i], u.itemSpot(row, m, i)
	ground, ink, about := paint.Card.Mix(paint.Gold, 0.1), paint.Gold, paint.Ink
	if selected {
		ground, ink, about = paint.Gold, paint.Panel, paint.Panel
	}
	row = row.Inset(0, 2.5)
	u.c.Round(row, 10, ground)
	u.c.Shape(row.Inset(0.75, 0.75), 10, paint.Outline(1.5), paint.Gold)
	tip := row.Right(30).Center()
	for _, side := range []float64{-7, 7} {
		u.c.Line(tip, tip.Add(geom.V(-7, side)), 2.5, ink)
	}
	row.Left(30)
	row.Top(7)
	u.c.Text(item.Label, row.Top(24), paint.Center, paint.Style{Size: body.Size, Bold: true, Color: ink})
	u.c.Text(item.About, row.Top(18), paint.Center, small.In(about))
}
