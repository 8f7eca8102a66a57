package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
)

// Score counts what has happened, for the level's brain and the results.
type Score struct {
	Kills, Taunts, Loot, Alarms, Throws int32
	Sightings                           int32 // the times that he has come into view
	LeftHops, RightHops                 int32 // in a row
}

func (w *World) countSighting() {
	const gapTicks = fsm.TickRate // a shorter time out of view does not end a sighting
	if !w.Squad.Senses() {
		return
	}
	if w.Score.Sightings == 0 || w.Tick-w.SeenAt >= gapTicks {
		w.Score.Sightings++
	}
	w.SeenAt = w.Tick + 1
}

// Tenths returns a time in whole tenths of a second, as it is shown and judged.
func Tenths(ticks int32) int32 { return ticks * 10 / fsm.TickRate }

// Medals returns those that the run has earned.
func (w *World) Medals() []level.Medal {
	earned := map[level.Medal]bool{
		level.Unseen:    w.Score.Sightings == 0,
		level.Bloodless: w.Score.Kills == 0,
		level.Quick:     Tenths(w.Ended) <= Tenths(fsm.Ticks(w.Level.Par)),
	}
	return slices.DeleteFunc(slices.Clone(w.Level.Medals), func(m level.Medal) bool { return w.Outcome != Won || !earned[m] })
}
