//go:build e2e && !js

package e2e

import (
	"net"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

func TestWithNoDisplayOneLinePointsElsewhere(t *testing.T) {
	h := newHome(t)
	for name, env := range map[string][]string{"unset": nil, "dead": {"DISPLAY=" + h.path("no-server:0")}} {
		t.Run(name, func(t *testing.T) {
			p := h.start(t, "cudgel", env)
			p.awaitExit(1)
			said := p.output.String()
			if strings.Count(said, "\n") != 1 || !holds(said, "display", "make serve", "sim") {
				t.Errorf("it said %q", said)
			}
		})
	}
}

func TestTheWindowPausesWithoutFocus(t *testing.T) {
	const away = 3 * time.Second
	w := openWindow(t, newHome(t), "--level", moat(t))
	awaitTicks(t, w)
	start := time.Now()
	before := keep(t, w)
	back := w.leave()
	time.Sleep(away)
	back()
	after := keep(t, w)
	// A slow machine only makes the game's clock slower, so this bound is safe.
	played := time.Duration(len(after.Inputs)-len(before.Inputs)) * time.Second / fsm.TickRate
	most := time.Since(start) - away/2
	if played > most {
		t.Errorf("%v of play passed, want under %v", played, most)
	}
	awaitTicks(t, w)
}

// saveByRename saves as most editors do.
func saveByRename(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.Rename(writeFile(t, path+"~", text), path))
}

func TestASavedLevelIsReloadedAndABadOneIsNot(t *testing.T) {
	path := moat(t)
	titled := func(title string) string {
		return strings.Replace(readFile(t, "testdata/moat.tmx"), "The Moat", title, 1)
	}
	w := openWindow(t, newHome(t), "--level", path)

	writeFile(t, path, titled("Written"))
	awaitText(t, w.title, "Written")
	saveByRename(t, path, titled("Renamed"))
	awaitText(t, w.title, "Renamed")

	before := walkRight(t, w)
	saveByRename(t, path, strings.Replace(titled("Broken"), `type="player"`, `type="lamp"`, 1))
	awaitText(t, w.output.String, path, "player")
	after := awaitTicks(t, w)
	if after.last["player"].X < before.last["player"].X || !holds(w.title(), "Renamed") {
		t.Errorf("the bad file disturbed the game: %v in %q", after, w.title())
	}

	saveByRename(t, path, titled("Mended"))
	awaitText(t, w.title, "Mended")
}

func TestASavedBrainIsSwappedInAndABadOneIsNot(t *testing.T) {
	h := newHome(t)
	path := writeFile(t, h.path("my brain.yaml"), napper("Doze"))
	w := openWindow(t, h, "--level", moat(t), "--brain", "my brain.yaml")
	awaitOtto(t, w, "Doze")
	before := walkRight(t, w)

	writeFile(t, path, napper("Nap"))
	awaitOtto(t, w, "Nap")
	saveByRename(t, path, napper("Snore"))
	awaitOtto(t, w, "Snore")

	saveByRename(t, path, strings.Replace(napper("Wake"), "stand", "stnad", 1))
	awaitText(t, w.output.String, "my brain.yaml:4:", `did you mean "stand"`)
	state := awaitTicks(t, w).last["Otto"].State
	if state != "Snore" {
		t.Errorf("Otto is in %s, want the old brain's Snore", state)
	}

	saveByRename(t, path, napper("Wake"))
	after := awaitOtto(t, w, "Wake")
	if after.last["player"].X < before.last["player"].X {
		t.Error("a new brain restarted the level")
	}
}

func TestRecordLeavesAWholeFile(t *testing.T) {
	for name, end := range map[string]func(*window){"closed": (*window).close, "interrupted": (*window).interrupt} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			w := openWindow(t, h, "--level", "yard", "--mode", "randomized", "--record", "run.yaml")
			played := walkRight(t, w)
			end(w)
			recorded := verify(t, h.path("run.yaml"))
			n := len(played.Inputs)
			if len(recorded.Inputs) < n || !slices.Equal(recorded.Inputs[:n], played.Inputs) {
				t.Errorf("recorded %v, which does not begin with %v", recorded, played)
			}
		})
	}
}

// Every window in this suite lacks a sound device. Here a sound server that
// hangs up tells whether the game tried to open one.
func TestTheGamePlaysWithoutSoundAndMuteNeverAsksForIt(t *testing.T) {
	play := func(t *testing.T, args ...string) (*window, *atomic.Int32) {
		h, calls := newHome(t), new(atomic.Int32)
		server, err := net.Listen("unix", h.soundSocket())
		check(t, err)
		t.Cleanup(func() { server.Close() })
		go func() {
			for conn, err := server.Accept(); err == nil; conn, err = server.Accept() {
				calls.Add(1)
				conn.Close()
			}
		}()
		return openWindow(t, h, append(args, "--level", "yard")...), calls
	}
	t.Run("loud", func(t *testing.T) {
		w, calls := play(t)
		await(t, "a call to the sound server", func() (int32, bool) { return calls.Load(), calls.Load() > 0 })
		walkRight(t, w)
		w.close()
	})
	t.Run("mute", func(t *testing.T) {
		w, calls := play(t, "--mute")
		walkRight(t, w)
		w.close()
		if calls.Load() > 0 {
			t.Error("it called the sound server")
		}
	})
}
