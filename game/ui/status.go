package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// status returns what is out of the ordinary about the moment, and the ways on.
func (u *UI) status(scene Scene) (string, []Chip) {
	s := scene.Session
	takeOver := Chip{Label: "take over", Control: input.Confirm}
	f := s.Futures
	switch {
	case scene.Unfocused:
		return "Paused until you are back", nil
	case s.Rewinding:
		return "Rewinding", nil
	case f != nil:
		return futuresVerdict(f), []Chip{{Label: "play on", Control: input.Futures}}
	case s.Playback && !s.Run.Ahead():
		return "The recording has ended", []Chip{takeOver, {Label: "watch again", Control: input.Restart}}
	case s.Playback && !s.Paused:
		return "Playing a recording", []Chip{takeOver}
	case s.World().Tick >= replay.MaxTicks:
		return "A run lasts a day at most", []Chip{u.restartChip()}
	case s.UntilInput:
		return "Time waits until you move", []Chip{{Label: "go on", Control: input.Confirm}}
	case s.Paused:
		return "Paused", []Chip{{Label: "play", Control: input.Pause}, {Label: "back", Control: input.StepBack}, {Label: "step", Control: input.StepOn}}
	case s.World().Outcome == world.Won:
		return Victory(s.World()), []Chip{{Label: "results", Control: input.Confirm}}
	}
	return "", nil
}

// Victory says how a run was won: at an exit, or because the level's brain said so.
func Victory(w *world.World) string {
	if w.AtExit() {
		return "You got away"
	}
	return "You won"
}

func (u *UI) restartChip() Chip {
	if u.devices.Last == input.Gamepad { // which has no button to restart
		return Chip{Label: "menu", Control: input.Menu, Lit: true}
	}
	return Chip{Label: "try again", Control: input.Restart, Lit: true}
}

// drawLoss leaves the map in sight, since the soldiers go back to their rounds.
func (u *UI) drawLoss(area paint.Rect, scene Scene) {
	const padding, titleHeight, adviceHeight = 12, 40, 24
	chips := []Chip{u.restartChip(), {Label: "hold to rewind", Control: input.Rewind}}
	width := min(360, area.W)
	height := 2*padding + titleHeight + u.rowsHeight(chips, width)
	title, reason := scene.Session.Loss()
	if reason != "" {
		height += u.paragraphHeight(reason, width-2*padding, body) + 4
	}
	roomy := area.H > 3*(height+adviceHeight)
	if roomy {
		height += adviceHeight
		area = area.Inset(0, 24)
	}
	r := paint.Around(clearOf(scene, area, width, height).Center(), width, height)
	u.card(r, 16)
	u.c.Shape(r, 16, paint.Outline(2), paint.Heart)
	r = r.Inset(0, padding)
	u.c.Text(title, r.Top(titleHeight), paint.Center, u.c.Shrunk(large, 14, title, width-20).In(paint.Heart))
	if reason != "" {
		r = r.Inset(padding, 0)
		u.paragraph(&r, reason, paint.Center, body)
		r = r.Inset(-padding, 0)
	}
	if roomy {
		u.c.Text("Start again, or rewind and do better.", r.Top(adviceHeight), paint.Center, plain.In(paint.Muted))
	}
	u.chipRows(&r, chips)
}

func futuresVerdict(f *replay.Futures) string {
	if f.Done == 0 {
		return "Running the futures…"
	}
	return fmt.Sprintf("Stand still for %d s: seen in %d of %d futures (%s)", replay.FutureTicks/fsm.TickRate, f.Seen, f.Done, percent(float64(f.Seen)/float64(f.Done)))
}
