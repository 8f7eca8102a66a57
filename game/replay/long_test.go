package replay_test

import (
	"flag"
	"os"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

var update = flag.Bool("update", false, "record testdata/long.yaml afresh")

const longRecording = "testdata/long.yaml"

func recordLong(t *testing.T) {
	run, player := newRun(t, "sandbox@1", 2027), newBrawler(1)
	for i, role := range []string{"soldier", "veteran", "sentry", "grunt", "lurker", "rifleman", "legionary", "soldier"} {
		at := run.World.Player.Pos
		mustEdit(t, run, replay.Edit{Role: role, Route: []geom.Vec{at, run.Stage.Level.Player, geom.V(3.3+float64(2*i), 3.7)}})
		player.play(run, 30*second)
	}
	mustEdit(t, run, replay.Edit{Role: "soldier", Rule: "notice", Chance: 0.6})
	player.play(run, 60*second)
	mustEdit(t, run, brainEdit("{extends: veteran, body: {run_speed: 2.9, turn_rate: 133, sight_angle: 77, memory: 1s, health: 9}}"))
	player.play(run, 300*second)
	data, err := run.Recording().Marshal()
	if err == nil {
		err = os.WriteFile(longRecording, data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// make platforms runs this on other processors, and as wasm.
func TestALongRecordingGivesTheSameHashesEverywhere(t *testing.T) {
	if *update {
		recordLong(t)
	}
	tape, err := replay.Open(longRecording, replay.Setup{}, os.ReadFile, nil)
	if err != nil {
		t.Fatal(err)
	}
	run, entered := tape.Play(tape.Dice.Seed), map[string]int{}
	for run.Ahead() {
		for _, e := range run.Advance() {
			if e.Kind == world.Decided {
				entered[e.Table.States[e.Decision.To].Name]++
			}
		}
	}
	if err := run.Departure(); err != nil {
		t.Fatalf("%v; if that is meant, run make recordings", err)
	}
	if entered["Fight"] < 20 || entered["Search"] < 10 || entered["Shoot"] == 0 || run.World.Score.Kills == 0 || !tape.SelfContained {
		t.Errorf("too tame to prove much: %v, %+v", entered, run.World.Score)
	}
}
