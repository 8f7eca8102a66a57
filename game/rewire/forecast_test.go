package rewire

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

func TestAForecastHasOtherDiceAndAHiddenPlayerIsNeverSensed(t *testing.T) {
	stage, err := stages.Load("gatehouse", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	dice := fsm.Dice{Mode: fsm.Randomized, Seed: 7}
	w := world.New(stage.Level, stage.Cast, dice)
	w.Player.Pos = inFrontOf(w, w.Squad.Guard(0))
	before := w.Hash()
	f := newForecast(w, w, 0, world.Rewiring{})
	for !f.done() {
		f.step()
	}
	if ahead := &f.changed.world; ahead.Squad.Dice() == dice || ahead.Score.Sightings > 0 {
		t.Errorf("the forecast has the dice %v, and %d sightings", ahead.Squad.Dice(), ahead.Score.Sightings)
	}
	if w.Hash() != before {
		t.Error("the forecast changed the world")
	}
	for range fsm.TickRate {
		w.Step(world.Wait)
	}
	if w.Score.Sightings == 0 {
		t.Error("he is not seen there even when he does not hide")
	}
}
