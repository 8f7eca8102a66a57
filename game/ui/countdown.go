package ui

import (
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
)

// drawObjective sets the time left, if any, in a pill of its own. A long goal is
// cut short before the time is.
func (u *UI) drawObjective(row paint.Rect, scene Scene) {
	w, style := scene.Session.World(), body.In(paint.Muted.Mix(paint.Ink, 0.4))
	objective := w.Objective()
	ticks, counting := w.Countdown()
	space := strings.LastIndex(objective, " ")
	if !counting || space < 0 {
		u.c.Text(objective, row, paint.Left, u.c.Shrunk(style, 12, objective, row.W))
		return
	}
	const gap, padding = 9, 10
	goal, time := strings.TrimSpace(objective[:space]), objective[space+1:]
	width := u.c.Width(time, heading) + 2*padding // all digits are as wide as each other
	row.W -= width + gap
	u.textFromLeft(&row, goal, u.c.Shrunk(style, 12, goal, row.W), gap)
	pill := paint.Around(row.Left(width).Center(), width, 24)

	ground, ink := paint.Gold.Fade(0.16), paint.Gold
	if ticks <= render.UrgentTicks {
		ground, ink = paint.Heart, paint.Panel
		if !scene.Calm {
			beat := float64((ticks-1)%fsm.TickRate) / fsm.TickRate // 1 as each second begins
			u.c.Shape(pill.Inset(-3, -3), pill.H, paint.Blurred(16), ground.Fade(beat))
		}
	}
	u.c.Round(pill, pill.H, ground)
	u.c.TextAt(time, pill.Center(), heading.In(ink))
}
