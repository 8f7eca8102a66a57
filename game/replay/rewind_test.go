package replay_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

const second = fsm.TickRate

func newRun(t testing.TB, name string, seed int) *replay.Run {
	t.Helper()
	stage, err := stages.Load(filepath.ToSlash(name), "", files.Disk)
	if err != nil {
		t.Fatal(err)
	}
	return replay.NewRun(stage, fsm.Dice{Mode: fsm.Randomized, Seed: uint64(seed)}).Remember()
}

// A brawler picks fights, runs off, and presses every key on the way.
type brawler struct {
	*rand.Rand
	held world.Input
}

func newBrawler(seed int) *brawler { return &brawler{Rand: rand.New(rand.NewPCG(uint64(seed), 8))} }

func (b *brawler) input(w *world.World) world.Input {
	if b.IntN(60) == 0 {
		b.held = world.Input(b.IntN(int(world.Strike)))
		if b.IntN(3) == 0 {
			b.held = thief.Toward(w.Player.Pos, w.Squad.Guard(b.IntN(w.Squad.Len())).Pos)
		}
	}
	if b.IntN(200) == 0 {
		return b.held | world.Strike<<b.IntN(5)
	}
	return b.held
}

func (b *brawler) play(run *replay.Run, ticks int) {
	for range ticks {
		run.Step(b.input(run.World))
	}
}

func brainEdit(text string) replay.Edit {
	return replay.Edit{Brain: "edited.yaml", Files: files.Set{"edited.yaml": []byte(text)}}
}

func mustEdit(t testing.TB, run *replay.Run, edit replay.Edit) {
	t.Helper()
	if err := run.Edit(edit); err != nil {
		t.Fatal(err)
	}
}

func TestRewindingAndReplayingGivesTheSameHash(t *testing.T) {
	for seed, name := range append(level.Story(), "sandbox", "horde-150") {
		run, b := newRun(t, name, seed), newBrawler(seed)
		hashes, inputs := []uint64{run.World.Hash()}, []world.Input{}
		for tick := range 30 * second {
			in := b.input(run.World)
			if tick%500 == 499 {
				in |= world.SwitchTo(1 - run.World.Mode())
			}
			run.Step(in)
			hashes, inputs = append(hashes, run.World.Hash()), append(inputs, in)
		}
		tally, journal := slices.Clone(run.Tally), slices.Clone(run.Journal(0))
		for range 20 {
			tick := b.IntN(len(hashes))
			run.Seek(int32(tick))
			if run.World.Hash() != hashes[tick] {
				t.Fatalf("%s: another world at tick %d", name, tick)
			}
		}
		for range 3 {
			run.Seek(b.Int32N(run.Len()))
			from := run.World.Tick
			newBrawler(99).play(run, 100) // a branch that is thought better of
			run.Seek(from)
			for _, in := range inputs[from:] {
				run.Step(in)
			}
			if run.World.Hash() != hashes[len(inputs)] || !slices.Equal(run.Tally, tally) || !reflect.DeepEqual(run.Journal(0), journal) {
				t.Fatalf("%s: playing again from tick %d ends otherwise", name, from)
			}
		}
	}
}

// replayed returns the run that a run's file plays to.
func replayed(t testing.TB, run *replay.Run) *replay.Run {
	t.Helper()
	data, err := run.Recording().Marshal()
	if err != nil {
		t.Fatal(err)
	}
	tape, err := openText(string(data), replay.Setup{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	again := tape.Play(tape.Dice.Seed).Remember()
	again.Seek(again.Len())
	if again.Departure() != nil || again.World.Hash() != run.World.Hash() {
		t.Fatalf("the recording plays otherwise: %v", again.Departure())
	}
	return again
}

func TestAnEditOutlivesARewindAndARestartButATapedOneDoesNot(t *testing.T) {
	run := newRun(t, "yard", 1)
	newBrawler(1).play(run, 200)
	mustEdit(t, run, brainEdit("{extends: soldier, name: Edited}"))
	newBrawler(1).play(run, 200)
	name := func(run *replay.Run) string { return run.World.Squad.Guard(0).Brain().Name }

	playback := replayed(t, run)
	playback.Seek(100)
	playback.Step(world.Wait)
	if name(playback) != "Soldier" || playback.Altered() {
		t.Error("taking over before a recording's edit should drop it")
	}
	run.Seek(100)
	if name(run) != "Soldier" {
		t.Error("the past has changed")
	}
	run.Step(world.Wait)
	if name(replayed(t, run)) != "Edited" || run.Len() != 101 {
		t.Error("the edit was lost")
	}
}

func TestABadEditChangesNothing(t *testing.T) {
	run := newRun(t, "walls", 1)
	newBrawler(1).play(run, 100)
	run.Seek(50)
	for want, edit := range map[string]replay.Edit{
		`unknown sense "x"`:       brainEdit("{extends: soldier, rules: [{id: notice, when: x}]}"),
		`no rule "arrive" with`:   {Role: "soldier", Rule: "arrive", Chance: 0.5},
		`no rule "notice" with`:   {Rule: "notice"},
		`has the brain "lurker"`:  {Role: "lurker", Rule: "pain"},
		"must stand on the floor": {Role: "soldier", Route: []geom.Vec{{X: -1}}},
		"lurkr":                   {Role: "lurkr", Route: []geom.Vec{run.World.Player.Pos}},
		"no such soldier":         {Remove: 99},
	} {
		if err := run.Edit(edit); !strings.Contains(fmt.Sprint(err), want) || run.Len() != 100 || run.Altered() {
			t.Errorf("want %q, got %v, with %d ticks of tape", want, err, run.Len())
		}
	}
}

func TestTheTallyCountsRollsBesideTheOddsAtTheTime(t *testing.T) {
	run := newRun(t, "sandbox", 1)
	mustEdit(t, run, brainEdit("{states: {A: {}, B: {}}, rules: [{id: flip, from: A, after: 0.05s, to: {A: 1, B: 1}}, {from: B, after: 0.05s, to: A}]}"))
	role := run.World.Cast.Roles[0].Name
	mustEdit(t, run, replay.Edit{Role: role, Rule: "flip", Weights: []float64{1, 3}})
	for range 60 * second {
		run.Step(world.Wait)
	}
	count := run.Tally.Of(replay.Result{Role: role, Rule: "flip", State: "B"})
	low, high := count.Interval()
	if count.Rolls < 600 || count.Expected != 0.75*float64(count.Rolls) || low > 0.75 || high < 0.75 || high-low > 0.08 {
		t.Errorf("%+v, from %v to %v", count, low, high)
	}
}

func TestSeekingInAnArmyGoesByStages(t *testing.T) {
	run := newRun(t, "horde-20000", 1)
	newBrawler(1).play(run, 58)
	run.Seek(0)
	stages := 0
	for ; run.World.Tick != 57; stages++ {
		run.Seek(run.Toward(57))
	}
	if stages != 2 {
		t.Errorf("%d stages", stages)
	}
}

func TestAPostIsRecordedWithItsFacing(t *testing.T) {
	run := newRun(t, "sandbox", 1)
	mustEdit(t, run, replay.Edit{Role: "sentry", Route: []geom.Vec{run.World.Player.Pos.Add(geom.V(2, 0))}, Facing: 90})
	run.Step(world.Wait)
	heading := replayed(t, run).World.Squad.Guard(1).Heading
	if heading != geom.V(0, 1) {
		t.Errorf("he faces %v", heading)
	}
}

func TestTakingOverDropsAScriptsEditsBeyondItsInputs(t *testing.T) {
	script, err := replay.Parse("s.yaml", []byte("{level: sandbox, inputs: [5 wait], edits: [{tick: 20, remove: 1}]}"))
	if err != nil {
		t.Fatal(err)
	}
	tape, err := script.Load(replay.Setup{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, edits := range []bool{false, true} {
		run := tape.Play(1).Remember()
		run.Seek(5)
		if edits {
			mustEdit(t, run, replay.Edit{Role: "lurker", Route: []geom.Vec{run.World.Player.Pos}})
		}
		for range second {
			run.Step(world.Wait)
		}
		if run.World.Squad.Guard(0).Gone || replayed(t, run).World.Hash() != run.World.Hash() {
			t.Errorf("with an edit of the player's own: %v; the script's was kept", edits)
		}
	}
}
