package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// status returns what is out of the ordinary about the moment, and the ways on.
func (u *UI) status(scene Scene) (string, []Chip) {
	s := scene.Session
	rewind, restart := Chip{Label: "hold to rewind", Control: input.Rewind}, Chip{Label: "try again", Control: input.Restart}
	takeOver := Chip{Label: "take over", Control: input.Confirm}
	if u.devices.Last == input.Gamepad { // which has no button to restart
		restart = Chip{Label: "menu", Control: input.Menu}
	}
	switch f := s.Futures; {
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
		return "A run lasts a day at most", []Chip{restart}
	case s.World().Outcome == world.Lost:
		return "They got you", []Chip{restart, rewind}
	case s.Paused:
		return "Paused", []Chip{{Label: "play", Control: input.Pause}, {Label: "back", Control: input.StepBack}, {Label: "step", Control: input.StepOn}}
	case s.World().Outcome == world.Won:
		return "You got away", []Chip{{Label: "results", Control: input.Confirm}}
	}
	return "", nil
}

func futuresVerdict(f *replay.Futures) string {
	if f.Done == 0 {
		return "Running the futures…"
	}
	return fmt.Sprintf("Stand still for %d s: seen in %d of %d futures (%s)", replay.FutureTicks/fsm.TickRate, f.Seen, f.Done, percent(float64(f.Seen)/float64(f.Done)))
}
