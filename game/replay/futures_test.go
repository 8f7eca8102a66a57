package replay_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
)

func TestFuturesAreOneLineEachWithoutDiceAndAFanWithThem(t *testing.T) {
	for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
		w := newRun(t, "yard", 1).World
		w.SetDice(fsm.Dice{Mode: mode})
		g := w.Squad.Guard(0)
		w.Player.Pos = g.Pos.Add(g.Heading.Scale(2)).Add(g.Heading.Right().Scale(1.5))
		hash, futures := w.Hash(), replay.NewFutures(w)
		steps := 0
		for futures.Step() {
			steps++
		}
		counted := 0
		for _, track := range futures.Tracks {
			counted += track.Count
		}
		fan := len(futures.Tracks) > w.Squad.Len()
		if fan != (mode == fsm.Randomized) || counted != replay.FutureSeeds*w.Squad.Len() || w.Hash() != hash || futures.Tick() != w.Tick {
			t.Errorf("%v: %d tracks of %d futures, in %d steps", mode, len(futures.Tracks), counted, steps)
		}
		if all := futures.Seen == replay.FutureSeeds; futures.Seen < 160 || !all && mode == fsm.Deterministic {
			t.Errorf("%v: seen in %d", mode, futures.Seen)
		}
	}
}
