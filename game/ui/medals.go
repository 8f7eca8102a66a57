package ui

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
)

// medal is solid if it was earned, and an outline if not.
func (u *UI) medal(at geom.Vec, radius float64, medal level.Medal, earned bool) {
	c, ink, ground := u.c, paint.Muted.Shade(0.65), paint.Card
	if earned {
		ink, ground = paint.Hex(0x5c3d0c), paint.Gold
	}
	c.Disc(at, radius, ground)
	c.Ring(at, radius, radius/10, ink.Mix(ground, 0.35))
	p := func(x, y float64) geom.Vec { return at.Add(geom.V(x, y).Scale(radius)) }
	switch medal {
	case level.Unseen: // a shut eye
		c.Path(paint.Arc(nil, p(0, -0.5), radius*0.68, 35, 145), radius/7, ink)
		for _, x := range []float64{-0.36, 0, 0.36} {
			c.Line(p(x, 0.16-x*x*0.6), p(x*1.3, 0.42-x*x), radius/9, ink)
		}
	case level.Bloodless:
		c.Heart(at, radius*1.05, ink)
	case level.Quick: // a bolt
		c.Triangle(p(-0.36, 0.1), p(0.06, 0.1), p(0.16, -0.62), ink)
		c.Triangle(p(0.36, -0.1), p(-0.06, -0.1), p(-0.16, 0.62), ink)
	}
}

// Medals are those of a level that were earned.
type Medals struct {
	Of     *level.Level
	Earned []level.Medal
}

// medalRule says what earns a medal on a level.
func medalRule(medal level.Medal, l *level.Level) string {
	switch medal {
	case level.Unseen:
		return "never be seen"
	case level.Bloodless:
		return "fell nobody"
	}
	return "win within " + Clock(fsm.Ticks(l.Par))
}

func (u *UI) drawMedalRow(row paint.Rect, medals Medals) {
	const width = 116
	row.Left((row.W - width*float64(len(medals.Of.Medals))) / 2)
	for _, medal := range medals.Of.Medals {
		cell, earned, style := row.Left(width), slices.Contains(medals.Earned, medal), strong.In(paint.Muted)
		if earned {
			style = strong.In(paint.Gold)
		}
		u.medal(cell.Top(46).Center(), 19, medal, earned)
		u.c.Text(session.Capital(string(medal)), cell.Top(18), paint.Center, style)
		u.c.Text(medalRule(medal, medals.Of), cell.Top(16), paint.Center, small)
	}
}

// drawMedalKey says, in one row, what earns each of a level's medals.
func (u *UI) drawMedalKey(row paint.Rect, l *level.Level) {
	const icon, gap = 23, 12
	width := -float64(gap)
	for _, medal := range l.Medals {
		width += icon + u.c.Width(medalRule(medal, l), small) + gap
	}
	row = paint.Around(row.Center(), width+2, row.H)
	for _, medal := range l.Medals {
		u.medal(row.Left(icon).At(0.4, 0.5), 9, medal, true)
		u.textFromLeft(&row, medalRule(medal, l), small, gap)
	}
}
