//go:build e2e && !js

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/replay"
)

// A key has a name in X11, and another in a browser.
type key struct{ x11, code string }

func letter(name string) key { return key{name, "Key" + strings.ToUpper(name)} }

var (
	keyRight  = letter("d")
	keyMode   = letter("m")
	keyKeep   = letter("v")
	keyEditor = letter("b")
	keyOne    = key{"1", "Digit1"}
	keyTwo    = key{"2", "Digit2"}
	keyUp     = key{"Up", "ArrowUp"}
	keyEnter  = key{"Return", "Enter"}
	keyEscape = key{"Escape", "Escape"}
	keyFaster = key{"bracketright", "BracketRight"}
)

// game is what the window and the page have in common.
type game interface {
	hold(key)
	release(key)
	title() string
	resize(width, height int)

	// leave takes the focus away until back is called.
	leave() (back func())

	// keptIn is the folder in which saved runs turn up.
	keptIn() string
}

func tap(g game, keys ...key) {
	for _, k := range keys {
		g.hold(k)
		g.release(k)
	}
}

// run is a recording, and what cudgel sim makes of it.
type run struct {
	*replay.Recording
	path    string
	last    map[string]pose // by name
	outcome string
	hash    string
}

type pose struct {
	X, Y  float64
	State string
}

func (r run) String() string {
	summary, _ := json.Marshal(map[string]any{"level": r.Setup.Level, "ticks": len(r.Inputs), "poses": r.last})
	return string(summary)
}

// verify has the desktop's build check a recording against its hashes.
func verify(t *testing.T, path string) run {
	t.Helper()
	recording, err := replay.Parse(path, []byte(readFile(t, path)))
	check(t, err)
	if len(recording.Hashes) == 0 && len(recording.Inputs) > 0 {
		t.Fatalf("%s has no hashes", path)
	}
	var complaint strings.Builder
	sim := exec.Command(program("cudgel"), "sim", "--input", path, "--json", "--trace", "10")
	sim.Stderr = &complaint
	out, err := sim.Output()
	if err != nil {
		t.Fatalf("cudgel sim: %v\n%s", err, &complaint)
	}
	r := run{Recording: recording, path: path, last: map[string]pose{}}
	for line := range bytes.Lines(out) {
		var event struct {
			pose
			Event, Who, Outcome, Hash string
		}
		check(t, json.Unmarshal(line, &event))
		switch event.Event {
		case "pose":
			r.last[event.Who] = event.pose
		case "end":
			r.outcome, r.hash = event.Outcome, event.Hash
		}
	}
	return r
}

// keep saves the run so far, as a player would, and verifies it.
func keep(t *testing.T, g game) run {
	t.Helper()
	tap(g, keyKeep)
	kept := await(t, "the run to be saved", func() (string, bool) {
		paths, _ := filepath.Glob(filepath.Join(g.keptIn(), "cudgel-*.yaml"))
		if len(paths) == 0 {
			return "no file", false
		}
		info, err := os.Stat(paths[0])
		return paths[0], err == nil && info.Size() > 0
	})
	path := filepath.Join(t.TempDir(), filepath.Base(kept))
	check(t, os.Rename(kept, path))
	return verify(t, path)
}

func awaitRun(t *testing.T, g game, what string, reached func(run) bool) run {
	t.Helper()
	return await(t, what, func() (run, bool) {
		r := keep(t, g)
		return r, reached(r)
	})
}

// awaitOtto waits for a state of the soldier whom both the moat and the yard have.
func awaitOtto(t *testing.T, g game, state string) run {
	t.Helper()
	return awaitRun(t, g, "Otto in "+state, func(r run) bool { return r.last["Otto"].State == state })
}

// awaitTicks shows that the game goes on.
func awaitTicks(t *testing.T, g game) run {
	t.Helper()
	const halfSecond = 30
	from := len(keep(t, g).Inputs)
	return awaitRun(t, g, "time to pass", func(r run) bool { return len(r.Inputs) > from+halfSecond })
}

// walkRight holds the key until the player has gone a tile.
func walkRight(t *testing.T, g game) run {
	t.Helper()
	from := keep(t, g).last["player"].X
	g.hold(keyRight)
	defer g.release(keyRight)
	return awaitRun(t, g, "the player to walk right", func(r run) bool { return r.last["player"].X > from+1 })
}
