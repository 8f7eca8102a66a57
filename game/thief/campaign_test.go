package thief_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// eachWin calls test with the winning recording of each level in each mode.
func eachWin(t *testing.T, test func(t *testing.T, tape *replay.Tape, recording *replay.Recording)) {
	for _, name := range level.Story() {
		for _, mode := range []fsm.Mode{fsm.Deterministic, fsm.Randomized} {
			file := fmt.Sprintf("%s-%v.yaml", name, mode)
			t.Run(file, func(t *testing.T) {
				data, err := fs.ReadFile(assets.Recordings(), file)
				if err != nil {
					t.Fatal(err)
				}
				recording, err := replay.Parse(file, data)
				if err != nil {
					t.Fatal(err)
				}
				tape, err := recording.Load(replay.Setup{}, nil)
				if err != nil || tape.Stage.Level.Ref != name || tape.Dice.Mode != mode {
					t.Fatalf("not a recording of %s in %v mode: %v", name, mode, err)
				}
				test(t, tape, recording)
			})
		}
	}
}

func TestEveryLevelIsWonWithEveryMedalThatItOffers(t *testing.T) {
	eachWin(t, func(t *testing.T, tape *replay.Tape, _ *replay.Recording) {
		run := tape.Play(tape.Dice.Seed)
		for run.Ahead() {
			run.Advance()
		}
		if err := run.Departure(); err != nil {
			t.Fatalf("%v; if that is meant, run make recordings", err)
		}
		w := run.World
		if w.Outcome != world.Won || !slices.Equal(w.Medals(), w.Level.Medals) {
			t.Errorf("%v with %v, of %v", w.Outcome, w.Medals(), w.Level.Medals)
		}
	})
}

// The platforms' check runs this too, so the thief must plan alike on all of them.
func TestEveryRouteGivesItsRecording(t *testing.T) {
	eachWin(t, func(t *testing.T, recorded *replay.Tape, recording *replay.Recording) {
		tape, err := replay.Open("../../assets/routes/"+recording.Setup.Level+".yaml", replay.Setup{Mode: &recorded.Dice.Mode}, os.ReadFile, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := playOut(tape, recorded.Dice.Seed).Recording(); !slices.Equal(got.Hashes, recording.Hashes) {
			t.Error("the route goes otherwise; if that is meant, run make recordings")
		}
	})
}

func TestTheCampaignLeadsFromEachLevelToTheNext(t *testing.T) {
	names, themes := append(level.Campaign(), ""), map[level.Theme]bool{}
	for i, name := range level.Campaign() {
		l, err := level.Load(name, nil)
		if err != nil || l.Next != names[i+1] || themes[l.Theme] {
			t.Fatalf("%s should have a look of its own and lead to %q: %+v, %v", name, names[i+1], l, err)
		}
		themes[l.Theme] = true
	}
}

// playSloppily makes every stretch between two waits start up to a fifth of a second
// early or late, the first included. He rewires a mind as soon as he can after that is due.
func playSloppily(w *world.World, recording *replay.Recording, random *rand.Rand) {
	const fifth = fsm.TickRate / 5
	due := recording.Edits
	rewire := func(tick int) {
		if len(due) > 0 && int(due[0].Tick) <= tick && w.Rewire(*due[0].Rewire) == nil {
			due = due[1:]
		}
	}
	inputs := recording.Inputs
	for tick, in := range inputs {
		starts, ends := tick == 0 || inputs[tick-1] == world.Wait, tick+1 == len(inputs)
		if in != world.Wait && starts || ends {
			for start := tick + random.IntN(2*fifth+1) - fifth; int(w.Tick) < start; {
				rewire(int(w.Tick))
				w.Step(world.Wait)
			}
		}
		if in != world.Wait {
			w.Step(in)
			rewire(tick + 1)
		}
	}
	for range 2 * fifth { // for a level that is won by waiting
		w.Step(world.Wait)
	}
}

func TestNoLevelNeedsPerfectTiming(t *testing.T) {
	const tries = 20
	eachWin(t, func(t *testing.T, tape *replay.Tape, recording *replay.Recording) {
		random, wins := rand.New(rand.NewPCG(1, 1)), 0
		for seed := range uint64(tries) {
			w := world.New(tape.Stage.Level, tape.Stage.Cast, fsm.Dice{Mode: tape.Dice.Mode, Seed: seed})
			playSloppily(w, recording, random)
			if w.Outcome == world.Won {
				wins++
			}
		}
		t.Logf("%d wins in %d", wins, tries)
		if wins < tries*3/4 {
			t.Fail()
		}
	})
}

// rush runs by the shortest way for the nearest loot that is not locked up, and
// then for the exit.
func rush(w *world.World) {
	var finder nav.Finder
	open := w.Level.Grid(1<<64 - 1)
	for w.Outcome == world.Playing && w.Tick < 120*fsm.TickRate {
		at, goal, best := w.Player.Pos, w.Level.Exits[0].Center(), 1e9
		for i, loot := range w.Level.Loot {
			p := loot.Center()
			if !w.Taken(i) && at.Dist(p) < best && w.Squad.Grid().Connected(nav.CellAt(at), nav.CellAt(p)) {
				goal, best = p, at.Dist(p)
			}
		}
		corners, _ := finder.Route(open, at, goal, guard.Radius)
		if len(corners) > 0 {
			goal = corners[0].Center()
		}
		w.Step(thief.Toward(at, goal) | world.Run)
	}
}

func TestRunningStraightForTheGoalsLosesFromLevelTwoOn(t *testing.T) {
	for i, name := range level.Campaign() {
		stage, err := stages.Load(name, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		want, agree := world.Lost, 0
		if i == 0 { // which shows that the rush is able to win
			want = world.Won
		}
		const seeds = 20
		for seed := range uint64(seeds + 1) {
			w := world.New(stage.Level, stage.Cast, fsm.Dice{Mode: fsm.Mode(min(seed, 1)), Seed: seed})
			rush(w)
			if w.Outcome == want {
				agree++
			} else if seed == 0 {
				t.Errorf("%s: the rush ends %v at tick %d, with %d hearts", name, w.Outcome, w.Ended, w.Player.Hearts)
			}
		}
		t.Logf("%s: %v %d times in %d", name, want, agree, seeds+1)
		if agree < seeds*3/4 {
			t.Errorf("%s: with dice, too many rushes end otherwise", name)
		}
	}
}
