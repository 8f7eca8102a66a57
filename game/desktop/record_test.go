//go:build !js

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// played returns a second of the yard with one input held.
func played(t *testing.T, in world.Input) *replay.Run {
	t.Helper()
	stage, err := replay.Load("yard", "", nil)
	must(t, err)
	run := replay.NewRun(stage, fsm.Dice{}).Remember()
	for range fsm.TickRate {
		run.Step(in)
	}
	return run
}

func TestAnIdleRunDoesNotReplaceOneThatWasPlayed(t *testing.T) {
	r := recorder{path: filepath.Join(t.TempDir(), "run.yaml")}
	for _, step := range []struct{ held, want world.Input }{
		{world.Wait, world.Wait}, {world.Right, world.Right}, {world.Wait, world.Right}, {world.Up, world.Up},
	} {
		must(t, r.Leave(played(t, step.held)))
		recording, err := replay.Parse(r.path, []byte(read(t, r.path)))
		must(t, err)
		if got := recording.Inputs[0]; got != step.want {
			t.Errorf("after a run of %v the file holds %v, want %v", step.held, got, step.want)
		}
	}
}

func TestRecordReplacesOnlyARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, (&recorder{path: "old.yaml"}).Leave(played(t, world.Right)))
	for path, refusal := range map[string]string{
		"new.yaml":                 "",
		"old.yaml":                 "",
		write(t, "empty.yaml", ""): "",
		write(t, "brain.yaml", "extends: soldier"):    "is not a recording",
		write(t, "script.yaml", "inputs: [90 right]"): "is not a recording",
		".":                "folder",
		"nowhere/run.yaml": "cannot record there",
	} {
		err := (&recorder{path: path}).checkRecord()
		if (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("%s gave %v, want %q", path, err, refusal)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("checking left files behind: %v", entries)
	}
}

func TestAFailureToRecordIsRememberedForTheExitStatus(t *testing.T) {
	r := recorder{path: filepath.Join(t.TempDir(), "gone", "run.yaml")}
	if err := r.Leave(played(t, world.Right)); err == nil || r.failure == nil {
		t.Errorf("got %v, and remembered %v", err, r.failure)
	}
}

func TestKeepNeverReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "cudgel-yard-1.yaml", "old")
	where, err := new(recorder).Keep("cudgel-yard.yaml", []byte("new"))
	must(t, err)
	if !strings.HasSuffix(where, "cudgel-yard-2.yaml.") || read(t, "cudgel-yard-2.yaml") != "new" || read(t, "cudgel-yard-1.yaml") != "old" {
		t.Errorf("it went to %s", where)
	}
}
