package replay_test

import (
	"fmt"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

func TestTheTimelineShowsWhatHappenedFromAnyMoment(t *testing.T) {
	run := newRun(t, "sandbox", 1)
	wait := func(ticks int) {
		for range ticks {
			run.Step(world.Wait)
		}
	}
	wait(10)
	mustEdit(t, run, replay.Edit{Role: "lurker", Route: []geom.Vec{run.World.Player.Pos.Add(geom.V(1, 0))}})
	wait(10)
	mustEdit(t, run, brainEdit("states: {Doze: stand}"))
	wait(9)
	run.Step(world.Strike)
	wait(10)
	mustEdit(t, run, replay.Edit{Remove: 1})
	wait(10)
	for _, moment := range []int32{50, 25, 15, 0} {
		run.Seek(moment)
		for who, want := range []string{"0-20 Walk, 20-40 Doze, 40-50 , ", "0-10 , 10-20 Lurk, 20-30 Doze, 30-50 , "} {
			got := ""
			for stay := range run.Stays(world.Actor(who)) {
				name := ""
				if stay.State != nil {
					name = stay.State.Name
				}
				got += fmt.Sprintf("%d-%d %s, ", stay.From, stay.To, name)
			}
			if got != want {
				t.Errorf("at tick %d, soldier %d has %s", moment, who, got)
			}
		}
	}
}
