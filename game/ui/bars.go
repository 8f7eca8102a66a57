package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// ModeName returns a mode's name for a heading.
func ModeName(mode fsm.Mode) string { return session.Capital(mode.String()) }

func (u *UI) drawTopBar(bar paint.Rect, scene Scene) {
	w := scene.Session.World()
	u.c.Fill(bar, paint.Panel)
	u.spot(bar, spot{})
	rest := bar.Inset(14, 0)
	row := rest.Top(barHeight)

	menu := row.Right(26)
	ink := paint.Muted
	hovered := u.spot(menu.Inset(-10, 0), spot{press: u.presser(input.Menu)})
	if hovered {
		ink = paint.Ink
	}
	for line := range 3 {
		at := menu.Center().Add(geom.V(3, float64(6*line-6)))
		u.c.Line(at.Sub(geom.V(8, 0)), at.Add(geom.V(8, 0)), 2, ink)
	}
	row.Right(10)
	u.drawModes(&row, w.Mode(), bar.W >= 640 && u.devices.Last == input.Keyboard)
	row.Right(12)

	const heartsWidth = 74
	title := row
	title.W = min(row.W-heartsWidth-8, 260)
	style := u.c.Shrunk(heading, 14, scene.Heading, title.W)
	if title.W > 60 {
		row.Left(u.c.Text(scene.Heading, title, paint.Left, style) + 14)
	}
	u.drawHearts(row.Left(heartsWidth), w)
	row.Left(6)
	if rest.H > 0 {
		row = rest.Shift(0, -5)
	}
	u.drawPicks(&row, w)
	u.drawObjective(row, scene)
}

func (u *UI) drawModes(row *paint.Rect, mode fsm.Mode, both bool) {
	if !both {
		chip := Chip{Label: ModeName(mode), Control: input.ToggleMode, Lit: true, Keyless: row.W < 420}
		u.chip(row.Right(u.chipWidth(chip)), chip, paint.Card)
		return
	}
	chips := []Chip{
		{Label: ModeName(fsm.Deterministic), Control: input.Deterministic, Lit: mode == fsm.Deterministic},
		{Label: ModeName(fsm.Randomized), Control: input.Randomized, Lit: mode == fsm.Randomized},
	}
	r := row.Right(u.chipWidth(chips[0]) + u.chipWidth(chips[1]))
	u.c.Round(paint.Around(r.Center(), r.W+6, 36), 18, paint.Card)
	for _, chip := range chips {
		u.chip(r.Left(u.chipWidth(chip)), chip, paint.Color{})
	}
}

func (u *UI) drawHearts(r paint.Rect, w *world.World) {
	const size, pitch, most = 18, 23, 3
	switch {
	case w.Level.Sandbox:
		u.c.Heart(r.Left(pitch).Center(), size, paint.Gold)
		u.c.Text("∞", r, paint.Left, heading)
	case w.Level.Hearts > most:
		u.c.Heart(r.Left(pitch).Center(), size, paint.Heart)
		u.c.Text(fmt.Sprint(w.Player.Hearts), r, paint.Left, strong)
	default:
		for i := range w.Level.Hearts {
			at := r.Left(pitch).Center()
			if i < int(w.Player.Hearts) {
				u.c.Heart(at, size, paint.Heart)
			} else { // hollow, and not just grey
				u.c.Heart(at, size, paint.Rule.Shade(1.4))
				u.c.Heart(at, size-6, paint.Panel)
			}
		}
	}
}

func (u *UI) drawBottomBar(bar paint.Rect, s *session.Session) {
	u.c.Fill(bar, paint.Panel)
	u.spot(bar, spot{})
	row := bar.Inset(14, 0)
	row.W += 8
	speed := Chip{Label: fmt.Sprintf("%v×", s.Speed()), Lit: s.Speed() != 1, Press: func() {
		if s.Speed() <= 0.25 {
			s.ChangeSpeed(6) // round from slow to fast
		} else {
			s.ChangeSpeed(-1)
		}
	}}
	// In order of need: a narrow bar drops them from the end. Pausing changes no
	// width, or the timeline would shift under the pointer that drags it.
	chips := []Chip{
		{Label: "rewind", Control: input.Rewind, Lit: s.Rewinding},
		{Label: "minds", Control: input.Inspector},
		{Label: "pause", Control: input.Pause, Lit: s.Paused},
		{Label: "help", Control: input.Help},
		speed,
		{Label: "step", Control: input.StepOn},
	}
	const clockWidth, leastTimeline = 56, 90
	room, fit := row.W-clockWidth-leastTimeline, 0
	for ; fit < len(chips) && u.chipWidth(chips[fit]) <= room; fit++ {
		room -= u.chipWidth(chips[fit])
	}
	for _, i := range []int{3, 1, 4, 5, 2, 0} {
		if i < fit {
			u.chip(row.Right(u.chipWidth(chips[i])), chips[i], paint.Color{})
		}
	}
	row.Right(10)
	dice := s.World().Squad.Dice()
	if dice.Mode == fsm.Randomized {
		seed := fmt.Sprintf("seed %d", dice.Seed)
		width := u.c.Width(seed, small)
		if room > width {
			u.c.Text(seed, row.Right(width+12), paint.Right, small)
		}
	}
	u.c.Text(Clock(s.World().Tick), row.Left(max(clockWidth, u.c.Width(Clock(s.World().Tick), body)+4)), paint.Left, body)
	u.drawTimeline(row, s)
}
