//go:build e2e && !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const chancy = "# Mine.\r\nextends: soldier\r\nrules:\r\n  - {id: notice, chance: 90%} # sleepy\r\n"

// editOdds makes him miss more often, and waits until that is in a draft.
func (w *window) editOdds(want string) {
	w.t.Helper()
	tap(w, letter("k"))
	await(w.t, "a draft with "+want, func() ([]string, bool) {
		paths, _ := filepath.Glob(w.home.path("config/cudgel/drafts/*.json"))
		for _, path := range paths {
			if strings.Contains(readFile(w.t, path), want) {
				return paths, true
			}
		}
		return paths, false
	})
}

func (w *window) saveBrain() {
	tap(w, keyEditor)
	w.xdotool("sleep", "0.5", "keydown", "ctrl", "key", "--delay", "200", "s", "keyup", "ctrl")
}

func (w *window) awaitFile(path, text string) {
	w.t.Helper()
	await(w.t, path, func() (string, bool) {
		data, _ := os.ReadFile(path)
		return string(data), string(data) == text
	})
}

func TestUnsavedWorkSurvivesACrashAndIsSavedThroughALink(t *testing.T) {
	h := newHome(t)
	file := writeFile(t, h.path("brains/real.yaml"), chancy)
	check(t, os.Chmod(file, 0o600))
	check(t, os.Symlink(file, h.path("mine.yaml")))
	args := []string{"--level", "yard", "--mode", "randomized", "--brain", "mine.yaml"}
	w := openWindow(t, h, args...)
	w.editOdds("85%")
	check(t, w.cmd.Process.Kill())

	want := strings.Replace(chancy, "90%", "85%", 1)
	w = openWindow(t, h, args...)
	edits := keep(t, w).Edits
	if len(edits) != 1 || edits[0].Tick != 0 || string(edits[0].Files["mine.yaml"]) != want || readFile(t, file) != chancy {
		t.Fatalf("after the crash the edits are %+v", edits)
	}
	w.saveBrain()
	w.awaitFile(file, want)
	info, err := os.Stat(file)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is now %v", info.Mode())
	}
}

func TestAnOutsideChangeIsNotOverwrittenAndUnsavedWorkIsNotLost(t *testing.T) {
	h := newHome(t)
	file := writeFile(t, h.path("mine.yaml"), chancy)
	args := []string{"--level", "yard", "--mode", "randomized", "--brain", "mine.yaml"}
	w := openWindow(t, h, args...)
	w.editOdds("85%")
	saveByRename(t, file, napper("Outside"))
	awaitText(t, w.output.String, "mine.yaml: another program has changed it")
	w.saveBrain()
	w.close()

	w = openWindow(t, h, args...)
	awaitText(t, w.output.String, "another program has changed it")
	running := string(keep(t, w).Edits[0].Files["mine.yaml"])
	if !strings.Contains(running, "85%") || readFile(t, file) != napper("Outside") {
		t.Errorf("%q runs, and the file holds %q", running, readFile(t, file))
	}
}
