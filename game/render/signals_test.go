package render

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

func TestASignalThatIsSentAllTheTimeByAnArmySeldomSpreads(t *testing.T) {
	var v View
	show(t, &v, "horde-1000")
	tile(&v)
	var events []world.Event
	for i := range 1000 {
		events = append(events, world.Event{Kind: world.Sent, Who: world.Actor(i), Pos: v.world.Squad.Guard(i).Pos, Text: fmt.Sprint("call", i%10)})
	}
	spread := map[int32]bool{}
	for ; v.world.Tick < 2*remindTicks; v.world.Tick += fsm.TickRate / 2 {
		v.Note(events)
		if len(v.signals) != mostSignals || len(v.effects) > 0 {
			t.Fatalf("there are %d signals and %d effects", len(v.signals), len(v.effects))
		}
		spread[v.signals[0].began] = true
	}
	if len(spread) != 2 {
		t.Errorf("it spread at %v", spread)
	}
	v.Show(v.world)
	if len(v.signals) > 0 {
		t.Error("a signal outlasts a jump in time")
	}
}

func TestASignalTravelsOnlyToThoseWhoListen(t *testing.T) {
	var v View
	show(t, &v, "goldmine")
	tile(&v)
	for len(v.signals) == 0 && v.world.Tick < 60*fsm.TickRate {
		v.Note(v.world.Step(world.Wait))
	}
	if len(v.signals) != 1 || len(v.signals[0].listeners) != 1 || v.world.Role(v.signals[0].listeners[0]).Name != "cook" {
		t.Errorf("the miner's call is %+v", v.signals)
	}
}

func TestOnlyAreasThatABrainNamesAreDrawn(t *testing.T) {
	var v View
	for _, name := range append(level.Campaign(), "belfry") {
		show(t, &v, name)
		v.brains.update(v.world)
		var names, want []string
		for _, area := range v.brains.areas {
			names = append(names, area.Name)
		}
		if name == "belfry" {
			want = []string{"bell"}
		}
		if !slices.Equal(names, want) {
			t.Errorf("%s has %v", name, names)
		}
	}
}

func TestAMeterShowsOnlyOnceItHasMoved(t *testing.T) {
	var v View
	show(t, &v, "goldmine")
	v.brains.update(v.world)
	miner := v.world.Squad.Guard(0)
	before := len(v.metersOf(miner))
	v.world.Step(world.Wait)
	if before != 0 || len(v.metersOf(miner)) != 2 {
		t.Errorf("he had %d meters, and now has %v", before, v.metersOf(miner))
	}
}
