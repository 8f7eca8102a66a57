package ui

import (
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

const lineTicks, fadeTicks = 8 * fsm.TickRate, 20

// lineOf returns the line to show over the map, and its opacity. That is the level's own or,
// now and then after the last pick is spent, the way to get it back.
func lineOf(s *session.Session) (line string, opacity float64) {
	const patience = 25 * fsm.TickRate
	w := s.World()
	line, opacity = w.Line, lineOpacity(w)
	if !s.OutOfPicks() || line != "" && opacity > 0 && !strings.Contains(line, "{rewire}") {
		return line, opacity
	}
	since := s.SinceRewiring()
	if since < patience || s.Playback {
		return "", 0
	}
	age := (since - patience) % (2 * patience)
	return "Stuck? Rewind{rewind} or restart, and you have your pick back.", float64(min(age+1, lineTicks-age, fadeTicks)) / fadeTicks
}

// lineOpacity fades the level's line in and out. A line ends early with the
// state that showed it, unless that state only passed by in order to show it.
func lineOpacity(w *world.World) float64 {
	const passingTicks = 10
	age := w.Tick - w.LineAt
	left := lineTicks - age
	stayed := age - w.Script.Age
	if stayed > passingTicks {
		left = min(left, fadeTicks-w.Script.Age)
	}
	return float64(min(age+1, left, fadeTicks)) / fadeTicks
}
