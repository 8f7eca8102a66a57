package replay_test

import (
	"flag"
	"path/filepath"
	"runtime"
	"slices"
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

var firstSeed = flag.Int("seed", 0, "the seed of the first level's random play")

// everyLevel returns the built-in levels, with a small horde, and the lessons' maps.
func everyLevel(t *testing.T) []string {
	lessons, _ := filepath.Glob("../../assets/lessons/*.tmx")
	if lessons == nil {
		t.Fatal("the lessons' maps are not found")
	}
	names := level.Names()
	names[slices.Index(names, "horde")] = "horde-60"
	return append(names, lessons...)
}

// playAtRandom makes one move: mostly a tick, and now and then a rewind or an edit.
func playAtRandom(t *testing.T, run *replay.Run, player *tinkerer) (events []world.Event) {
	w := run.World
	switch player.IntN(40_000) {
	case 0, 1, 2, 3:
		run.Seek(w.Tick - player.Int32N(10*second))
	case 4, 5, 6, 7:
		run.Step(player.input(w) | world.SwitchTo(fsm.Mode(player.IntN(2))))
	case 8:
		mustEdit(t, run, brainEdit("extends: "+[]string{"soldier", "veteran", "grunt", "rifleman", "lurker", "sentry"}[player.IntN(6)]))
	case 9, 10, 11:
		mustEdit(t, run, replay.Edit{Role: "veteran", Route: []geom.Vec{w.Player.Pos, w.Level.Player}})
	default:
		events = player.step(t, run)
	}
	for i := int(w.Tick) % 4; i < w.Squad.Len(); i += 4 {
		g, grid := w.Squad.Guard(i), w.Squad.Grid()
		if !g.Dead && !grid.Fits(g.Pos, guard.Radius) || !grid.Fits(w.Player.Pos, guard.Radius) {
			t.Fatalf("%s, tick %d: the player at %v, or %s at %v, is in a wall", w.Level.Ref, w.Tick, w.Player.Pos, g.Name(), g.Pos)
		}
	}
	return events
}

// In a long run most soldiers soon fall or get other brains. Short runs meet each level as it was made.
func TestShortRunsOfRandomPlayUseEverythingAndPlayBack(t *testing.T) {
	const runs, ticks = 4, 45 * second
	happened := map[world.EventKind]int{}
	for i, name := range everyLevel(t) {
		for n := range runs {
			seed := *firstSeed + i*runs + n
			run, player := newRun(t, name, seed), &tinkerer{brawler: newBrawler(seed)}
			for range ticks {
				for _, e := range playAtRandom(t, run, player) {
					if e.InvolvesPlayer() {
						happened[e.Kind]++
					}
				}
				if run.World.Outcome != world.Playing {
					run.Seek(player.Int32N(run.World.Tick))
				}
			}
			data, err := run.Recording().Marshal()
			if err != nil {
				t.Fatal(err)
			}
			if hash, err := playText(t, string(data)); err != nil || hash != run.World.Hash() {
				t.Errorf("%s, seed %d: it does not play back: %v", name, seed, err)
			}
		}
	}
	for what, kind := range map[string]world.EventKind{
		"lit a lamp": world.Lit, "put one out": world.PutOut, "turned a switch on": world.SwitchedOn, "turned one off": world.SwitchedOff,
		"rewired a mind": world.Rewired, "struck armour": world.Clanged, "took loot": world.Took,
	} {
		t.Logf("he %s %d times", what, happened[kind])
		if happened[kind] == 0 {
			t.Errorf("he never %s", what)
		}
	}
}

func TestAnHourOfRandomPlayOnEveryLevel(t *testing.T) {
	const hour = 3600 * second
	for i, name := range everyLevel(t) {
		seed := *firstSeed + i
		run, player, atHalfTime, squadAtHalfTime := newRun(t, name, seed), &tinkerer{brawler: newBrawler(seed)}, 0, 0
		run.Stage.Level.Sandbox, run.Stage.Level.Exits = true, nil // so that play goes on
		run.Stage.Level.Picks *= 10
		for run.World.Tick < hour {
			playAtRandom(t, run, player)
			if run.World.Outcome != world.Playing { // the level's brain has ended the run, so replace it in time
				run.Seek(run.World.Ended - 1)
				idle := brainEdit("{kind: level, states: {Idle: {}}}")
				idle.Role = replay.TheLevel
				mustEdit(t, run, idle)
			}
			if run.World.Tick >= hour/2 && atHalfTime == 0 {
				atHalfTime, squadAtHalfTime = liveBytes(), run.World.Squad.Bytes()
			}
		}
		// The tape and the journal grow until their limits; the snapshots have reached theirs.
		// Each of those also holds the soldiers who were placed since.
		const snapshots = 2000
		grown := liveBytes() - atHalfTime - snapshots*(run.World.Squad.Bytes()-squadAtHalfTime)
		if grown > 16<<20 {
			t.Errorf("%s: memory grew by %d MB in the second half hour", name, grown>>20)
		} else {
			t.Logf("%s: %.1f MB, and then %.1f more, with %d rewirings", name, float64(atHalfTime)/1e6, float64(grown)/1e6, len(run.World.Rewirings()))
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
