//go:build !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// played returns some seconds of the yard with one input held.
func played(t *testing.T, in world.Input, seconds int) *replay.Run {
	t.Helper()
	run := yard(t).Play(1).Remember()
	for range seconds * fsm.TickRate {
		run.Step(in)
	}
	return run
}

func yard(t *testing.T) *replay.Tape {
	t.Helper()
	tape, err := new(replay.Recording).Load(replay.Setup{}, nil)
	must(t, err)
	return tape
}

// record is one game with --record, from start to end.
func record(t *testing.T, path string, runs ...*replay.Run) {
	t.Helper()
	r := recorder{path: path}
	must(t, r.checkRecord(yard(t)))
	for _, run := range runs {
		must(t, r.Record(run))
	}
	must(t, r.finish())
}

func TestARecordingIsNeverReplacedByLess(t *testing.T) {
	idle, right, moreRight, up := played(t, world.Wait, 3), played(t, world.Right, 1), played(t, world.Right, 2), played(t, world.Up, 1)
	for _, c := range []struct{ first, second, want *replay.Run }{
		{idle, right, right}, {right, idle, right}, {right, moreRight, moreRight}, {moreRight, right, moreRight}, {moreRight, up, up},
	} {
		oneGame, twoGames := filepath.Join(t.TempDir(), "run.yaml"), filepath.Join(t.TempDir(), "run.yaml")
		record(t, oneGame, c.first, c.second)
		record(t, twoGames, c.first)
		record(t, twoGames, c.second)
		want, err := c.want.Recording().Marshal()
		must(t, err)
		if read(t, oneGame) != string(want) || read(t, twoGames) != string(want) {
			t.Errorf("the files hold\n%s\n%s\nwant\n%s", read(t, oneGame), read(t, twoGames), want)
		}
	}
}

func TestRecordReplacesOnlyARecording(t *testing.T) {
	t.Chdir(t.TempDir())
	record(t, "old.yaml", played(t, world.Right, 1))
	for path, refusal := range map[string]string{
		"new.yaml":                 "",
		"old.yaml":                 "",
		write(t, "empty.yaml", ""): "",
		write(t, "brain.yaml", "extends: soldier"):    "is not a recording",
		write(t, "script.yaml", "inputs: [90 right]"): "is not a recording",
		".":                "folder",
		"nowhere/run.yaml": "cannot record there",
	} {
		err := (&recorder{path: path}).checkRecord(yard(t))
		if (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("%s gave %v, want %q", path, err, refusal)
		}
	}
	entries, _ := os.ReadDir(".")
	if len(entries) != 4 {
		t.Errorf("checking left files behind: %v", entries)
	}
}

func TestALevelTooLargeToRecordIsRefusedAtTheStart(t *testing.T) {
	tape := yard(t)
	tape.Stage.Files["vast.tmx"] = make([]byte, 25<<20)
	if err := (&recorder{path: filepath.Join(t.TempDir(), "run.yaml")}).checkRecord(tape); !strings.Contains(fmt.Sprint(err), "too large") {
		t.Errorf("got %v", err)
	}
}

func TestAFailureToRecordIsToldOnceAndRememberedForTheExitStatus(t *testing.T) {
	r, run, told := recorder{path: filepath.Join(t.TempDir(), "gone", "run.yaml")}, played(t, world.Right, 1), 0
	for range 4 {
		if r.Record(run) != nil {
			told++
		}
		if r.finish() == nil {
			t.Error("it did not fail")
		}
	}
	if told != 1 {
		t.Errorf("told %d times", told)
	}
}

func TestKeepNeverReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "cudgel-yard-1.yaml", "old")
	where, err := new(host).Keep("cudgel-yard.yaml", []byte("new"))
	must(t, err)
	if !strings.HasSuffix(where, "cudgel-yard-2.yaml.") || read(t, "cudgel-yard-2.yaml") != "new" || read(t, "cudgel-yard-1.yaml") != "old" {
		t.Errorf("it went to %s", where)
	}
}
