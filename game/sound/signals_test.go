package sound

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/sound/synth"
	"github.com/cudgel/cudgel/game/world"
)

func TestASignalThatRepeatsSoundsOnce(t *testing.T) {
	var s signals
	for _, start := range []int32{600, 0} { // and once more after a rewind
		heard := 0
		for tick := start; tick < start+30*fsm.TickRate; tick += fsm.TickRate / 2 {
			if s.isNews("trail", tick) {
				heard++
			}
		}
		if heard != 1 {
			t.Errorf("from tick %d it sounded %d times", start, heard)
		}
	}
	if !s.isNews("fright", 30*fsm.TickRate) {
		t.Error("another signal is not heard")
	}
}

func TestTheLevelsVerdictSoundsAsAWinOrALoss(t *testing.T) {
	w := duel(t, "extends: soldier")
	for outcome, want := range map[world.Outcome]synth.Cue{world.Won: synth.Win, world.Lost: synth.Lose} {
		w.Outcome = outcome
		if cue, ok := cueFor(w, &world.Event{Kind: world.Judged, Who: world.TheLevel}); !ok || cue != want {
			t.Errorf("%v has the cue %d", outcome, cue)
		}
	}
}
