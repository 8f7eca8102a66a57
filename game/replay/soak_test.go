package replay_test

import (
	"runtime"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAnHourOfRandomPlayOnEveryLevel(t *testing.T) {
	const hour = 3600 * second
	for seed, name := range append(level.Story(), "sandbox", "horde-60") {
		run, player, atHalfTime, squadAtHalfTime := newRun(t, name, seed), newBrawler(seed), 0, 0
		run.Stage.Level.Sandbox, run.Stage.Level.Exits = true, nil // so that play goes on
		for run.World.Tick < hour {
			w := run.World
			in := player.input(w)
			switch player.IntN(40_000) {
			case 0, 1, 2, 3:
				run.Seek(w.Tick - player.Int32N(10*second))
			case 4, 5, 6, 7:
				run.Step(in | world.SwitchTo(fsm.Mode(player.IntN(2))))
			case 8:
				mustEdit(t, run, brainEdit("extends: "+[]string{"soldier", "veteran", "grunt", "rifleman", "lurker", "sentry"}[player.IntN(6)]))
			case 9, 10, 11:
				mustEdit(t, run, replay.Edit{Role: "veteran", Route: []geom.Vec{w.Player.Pos, w.Level.Player}})
			default:
				run.Step(in)
			}
			for i := int(w.Tick) % 4; i < w.Squad.Len(); i += 4 {
				g, grid := w.Squad.Guard(i), w.Squad.Grid()
				if !g.Dead && !grid.Fits(g.Pos, guard.Radius) || !grid.Fits(w.Player.Pos, guard.Radius) {
					t.Fatalf("%s, tick %d: the player at %v, or %s at %v, is in a wall", name, w.Tick, w.Player.Pos, g.Name(), g.Pos)
				}
			}
			if w.Tick >= hour/2 && atHalfTime == 0 {
				atHalfTime, squadAtHalfTime = liveBytes(), w.Squad.Bytes()
			}
		}
		// The tape and the journal grow until their limits; the snapshots have reached theirs.
		// Each of those also holds the soldiers who were placed since.
		const snapshots = 2000
		grown := liveBytes() - atHalfTime - snapshots*(run.World.Squad.Bytes()-squadAtHalfTime)
		if grown > 16<<20 {
			t.Errorf("%s: memory grew by %d MB in the second half hour", name, grown>>20)
		} else {
			t.Logf("%s: %.1f MB, and then %.1f more", name, float64(atHalfTime)/1e6, float64(grown)/1e6)
		}
		runtime.KeepAlive(run)
	}
}

func TestTheSnapshotsOfAnArmyStayWithinTheirBound(t *testing.T) {
	before := liveBytes()
	run := newRun(t, "horde-100000", 1)
	world := liveBytes() - before
	for range 8 * second {
		run.Step(0)
	}
	hash := run.World.Hash()
	grown := liveBytes() - before - world
	if grown > replay.SnapshotBytes*11/10 {
		t.Errorf("%d MB of history", grown>>20)
	}
	run.Seek(7 * second)
	run.Seek(run.Len())
	if run.World.Hash() != hash {
		t.Error("another world")
	}
}
