package check_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/stages"
)

// released holds files as the first release wrote or read them. They must open in
// every later release, so nothing ever rewrites them.
const released = "../testdata/released/"

func releasedFiles(t *testing.T, folder string) []string {
	t.Helper()
	paths, err := filepath.Glob(released + folder + "/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	return paths
}

func TestReleasedFilesPassTheCheckAndRecordingsPlayBack(t *testing.T) {
	for _, folder := range []string{"own", "recordings", "wins"} {
		for _, path := range releasedFiles(t, folder) {
			report := check.File(filepath.ToSlash(path), files.Disk)
			if len(report.Problems) > 0 || folder != "own" && !strings.Contains(report.String(), "plays back as it was made") {
				t.Errorf("%v\n%v", report, report.Problems)
			}
		}
	}
}

func TestAReleasedRecordingThatIsSavedAgainStillPlaysBack(t *testing.T) {
	for _, path := range releasedFiles(t, "recordings") {
		tape, err := replay.Open(path, replay.Setup{}, os.ReadFile, nil)
		if err != nil {
			t.Fatal(err)
		}
		run := tape.Play(tape.Dice.Seed).Remember()
		run.Seek(run.Len())
		data, err := run.Recording().Marshal()
		report := check.File("again.yaml", files.Set{"again.yaml": data}.Read)
		if err != nil || len(report.Problems) > 0 {
			t.Errorf("%s: %v, %v", path, err, report.Problems)
		}
	}
}

// The hashes are those that the first release gives after a minute, with dice and seed 1.
func TestAReleasedLevelAndItsBrainsPlayAsBefore(t *testing.T) {
	for brain, want := range map[string]string{
		"":              "aff4e24b8a32329e",
		"coward.yaml":   "aff4e24b8a32329e",
		"skittish.yaml": "aff4e24b8a32329e",
		"watchman.yaml": "aff4e24b8a32329e",
	} {
		if brain != "" {
			brain = released + "own/" + brain
		}
		stage, err := stages.Load(released+"own/mine.tmx", brain, files.Disk)
		if err != nil {
			t.Fatal(err)
		}
		run := replay.NewRun(stage, fsm.Dice{Mode: fsm.Randomized, Seed: 1})
		for range 60 * fsm.TickRate {
			run.Advance()
		}
		got := fmt.Sprintf("%016x", run.World.Hash())
		if got != want {
			t.Errorf("with the brain %q the hash is %s, want %s", brain, got, want)
		}
	}
}
