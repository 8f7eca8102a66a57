package replay_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/world"
)

func TestASoldierWhoseTrackIsNotDrawnStillCounts(t *testing.T) {
	objects := `<object type="player" x="10" y="10"/><object type="soldier" x="25" y="10"><polyline points="0,0 -14,0"/></object>`
	for i := range 50 {
		objects += fmt.Sprintf(`<object type="soldier" x="%d" y="%d"><properties><property name="sight_range" value="0"/></properties></object>`, 5+i%10, 2+i/10)
	}
	disk := files.Set{"m.tmx": []byte(`<map width="30" height="20" tilewidth="1" tileheight="1"><objectgroup>` + objects + `</objectgroup></map>`)}
	stage, err := stages.Load("m.tmx", "", disk.Read)
	if err != nil {
		t.Fatal(err)
	}
	futures := replay.NewFutures(replay.NewRun(stage, fsm.Dice{}).World)
	for futures.Step() {
	}
	if futures.Seen != replay.FutureSeeds {
		t.Errorf("seen in %d", futures.Seen)
	}
}

func TestFuturesOfAHordeGiveTheAnswerOfTheWholeHorde(t *testing.T) {
	const futures = 4
	for _, ticks := range []int{0, 170, 260, 600} {
		run := newRun(t, "horde-4000", 1)
		for tick := range ticks {
			if tick < 170 {
				run.Step(world.Right | world.Run)
			} else {
				run.Step(world.Wait)
			}
		}
		f, want := replay.NewFutures(run.World), 0
		for i := range uint64(futures) {
			var whole world.World
			whole.CopyFrom(run.World)
			whole.SetDice(fsm.Dice{Mode: fsm.Randomized, Seed: 1 + (i+1)<<32})
			for range replay.FutureTicks {
				whole.Step(world.Wait)
				f.Step()
			}
			if whole.SeenAt > run.World.Tick {
				want++
			}
			same := func(track replay.Track) bool {
				return track.Steps[len(track.Steps)-1].Pos == whole.Squad.Guard(track.Soldier).Pos
			}
			if ticks == 0 && slices.ContainsFunc(f.Tracks, func(track replay.Track) bool { return !same(track) }) {
				t.Error("a track of the calm horde differs")
			}
		}
		if f.Seen != want || f.Done != futures || (want > 0) != (ticks > 0) {
			t.Errorf("after %d ticks: seen in %d of %d, want %d", ticks, f.Seen, f.Done, want)
		}
	}
}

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
		all := futures.Seen == replay.FutureSeeds
		if futures.Seen < 160 || !all && mode == fsm.Deterministic {
			t.Errorf("%v: seen in %d", mode, futures.Seen)
		}
	}
}
