package autoplay

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// hurry goes to a tile by the shortest way, whoever sees it. It stops early if the run ends.
func hurry(run *replay.Run, goal nav.Cell, gait world.Input) error {
	const nearEnough = 0.1 // tiles
	var finder nav.Finder
	w := run.World
	for range mostTicks {
		at, next := w.Player.Pos, goal.Center()
		if w.Outcome != world.Playing || at.Within(nearEnough, next) {
			return nil
		}
		corners, _ := finder.Route(w.Squad.Grid(), at, next, guard.Radius)
		if len(corners) > 0 {
			next = corners[0].Center()
		}
		run.Step(Toward(at, next) | gait)
	}
	return fmt.Errorf("there is no way to %v", goal)
}
