//go:build e2e && !js

package e2e

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/game/world"
)

// atTheMoat runs a test in the window and in the page.
func atTheMoat(t *testing.T, test func(t *testing.T, g game)) {
	t.Run("window", func(t *testing.T) {
		w := openWindow(t, newHome(t), "--level", moat(t))
		awaitText(t, w.title, "The Moat")
		test(t, w)
	})
	t.Run("page", func(t *testing.T) {
		p := openPage(t, "")
		p.drop("canvas", moat(t))
		awaitText(t, p.title, "The Moat")
		test(t, p)
	})
}

func TestTheModeSwitchesInMidChase(t *testing.T) {
	atTheMoat(t, func(t *testing.T, g game) {
		before := keep(t, g)
		if before.last["Otto"].State == "Chase" {
			t.Fatal("he is chased before he has moved")
		}
		awaitText(t, g.title, "Deterministic")
		g.hold(keyRight)
		chased := awaitOtto(t, g, "Chase")
		g.release(keyRight)
		from, to := before.last["player"], chased.last["player"]
		if to.X <= from.X || to.Y != from.Y {
			t.Errorf("the player went from %v to %v, want straight to the right", from, to)
		}

		for _, step := range []struct {
			key  key
			mode string
		}{{keyTwo, "Randomized"}, {keyOne, "Deterministic"}, {keyMode, "Randomized"}, {keyMode, "Deterministic"}} {
			tap(g, step.key)
			awaitText(t, g.title, "The Moat", step.mode)
		}

		after := awaitTicks(t, g)
		if !slices.Equal(after.Inputs[:len(chased.Inputs)], chased.Inputs) || after.last["Otto"].State != "Chase" {
			t.Errorf("the chase did not go on: %v", after)
		}
		var switches []world.Input
		for _, in := range after.Inputs {
			mode := in & (world.Deterministic | world.Randomized)
			if mode != 0 {
				switches = append(switches, mode)
			}
		}
		want := []world.Input{world.Randomized, world.Deterministic, world.Randomized, world.Deterministic}
		if !slices.Equal(switches, want) {
			t.Errorf("the run switched to %v, want %v", switches, want)
		}
	})
}

// The key is let go while the game cannot hear of it.
func TestLeavingLetsGoOfHeldKeys(t *testing.T) {
	atTheMoat(t, func(t *testing.T, g game) {
		holdsRight := func(r run) bool { return len(r.Inputs) > 0 && r.Inputs[len(r.Inputs)-1].Has(world.Right) }
		g.hold(keyRight)
		awaitRun(t, g, "the key to be held", holdsRight)
		back := g.leave()
		if w, ok := g.(*window); ok { // a tab's keys are made up, and need no letting go
			w.release(keyRight)
		}
		back()
		if r := awaitTicks(t, g); holdsRight(r) {
			t.Error("the player walks on by himself")
		}
	})
}

func TestARecordingPlaysToTheSameEndEverywhere(t *testing.T) {
	path := winningRecording("randomized")
	want := verify(t, path)
	watch := func(t *testing.T, g game) {
		awaitText(t, g.title, "The Yard", "Randomized")
		hurry(t, g)
		got := awaitRun(t, g, "the end of the recording", func(r run) bool { return len(r.Inputs) == len(want.Inputs) })
		if got.hash != want.hash || got.outcome != "won" {
			t.Errorf("it ended %s with %s, want won with %s", got.outcome, got.hash, want.hash)
		}
	}
	t.Run("window", func(t *testing.T) { watch(t, openWindow(t, newHome(t), "--input", path)) })
	t.Run("page", func(t *testing.T) {
		p := openPage(t, "")
		p.drop("canvas", path)
		watch(t, p)
	})
}

// hurry plays at eight times the speed. Each saved run shows that a frame has
// passed, since two taps within a frame are one.
func hurry(t *testing.T, g game) {
	t.Helper()
	for range 3 {
		tap(g, keyFaster)
		keep(t, g)
	}
}
