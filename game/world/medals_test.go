package world_test

import (
	"slices"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

func winAt(w *world.World, tick int32) []level.Medal {
	w.Outcome, w.Ended = world.Won, tick
	return w.Medals()
}

func TestSeenMeansSeenAndNotHeard(t *testing.T) {
	for facing, seen := range map[float64]int32{0: 0, 180: 1} {
		run := learnersRun(t, "yard", "")
		w := run.World
		if err := run.Edit(replay.Edit{Role: "lurker", Route: []geom.Vec{w.Player.Pos.Add(geom.V(2.5, 0))}, Facing: facing}); err != nil {
			t.Fatal(err)
		}
		w = run.World
		for run.Step(world.Throw); w.Tick < world.FlightTicks+10; {
			run.Step(world.Wait)
		}
		if w.Score.Alarms != 1 || w.Score.Sightings != seen || slices.Contains(winAt(w, 1), level.Unseen) != (seen == 0) {
			t.Errorf("facing %v: %+v, %v", facing, w.Score, w.Medals())
		}
	}
}

func TestQuickGoesByTheTimeThatIsShown(t *testing.T) {
	w := learnersRun(t, "yard", "").World
	w.Level.Par = 40 * time.Second
	for tick := int32(2390); tick < 2420; tick++ {
		shownWithinPar := tick < 40*fsm.TickRate+fsm.TickRate/10
		if slices.Contains(winAt(w, tick), level.Quick) != shownWithinPar || world.Tenths(tick) <= 400 != shownWithinPar {
			t.Errorf("a win at tick %d has %v", tick, w.Medals())
		}
	}
}
