package replay_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// bySize runs a benchmark on the largest level, and on armies ten times apart.
func bySize(b *testing.B, bench func(b *testing.B, name string)) {
	for _, name := range []string{"keep", "horde-1000", "horde", "horde-100000"} {
		b.Run(name, func(b *testing.B) { bench(b, name) })
	}
}

func BenchmarkLoad(b *testing.B) {
	bySize(b, func(b *testing.B, name string) {
		for b.Loop() {
			newRun(b, name, 1)
		}
	})
}

func BenchmarkReloadABrain(b *testing.B) {
	bySize(b, func(b *testing.B, name string) {
		run := newRun(b, name, 1)
		run.Step(0)
		for b.Loop() {
			role, err := world.NewRole("", mustLoad(b, "veteran"))
			if err != nil {
				b.Fatal(err)
			}
			run.World.Recast(world.Cast{Roles: slices.Repeat([]world.Role{role}, len(run.World.Cast.Roles)), Script: run.World.Cast.Script})
		}
	})
}

func mustLoad(b *testing.B, name string) *brain.File {
	file, err := guard.Source(nil).Load(name)
	if err != nil {
		b.Fatal(err)
	}
	return file
}

func BenchmarkAFrameOfRewind(b *testing.B) {
	bySize(b, func(b *testing.B, name string) {
		run := newRun(b, name, 1)
		newBrawler(1).play(run, 4*second)
		for tick := int32(0); b.Loop(); tick = (tick + run.Len() - 2) % run.Len() {
			run.Seek(run.Toward(tick))
		}
	})
}

func BenchmarkSeekInTenMinutes(b *testing.B) {
	run, player := newRun(b, "keep", 1), newBrawler(1)
	player.play(run, 600*second)
	for b.Loop() {
		run.Seek(player.Int32N(run.Len()))
	}
}

func BenchmarkAllFutures(b *testing.B) {
	for _, name := range []string{"keep", "horde-1000"} {
		b.Run(name, func(b *testing.B) {
			w := newRun(b, name, 1).World
			for b.Loop() {
				for futures := replay.NewFutures(w); futures.Done < replay.FutureSeeds; {
					futures.Step()
				}
			}
		})
	}
}
