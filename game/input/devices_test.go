package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

// presses returns what is pressed in each frame, given what is held in it.
func presses(d *Devices, held ...Control) (pressed []Control) {
	for _, controls := range held {
		pressed = append(pressed, d.findPresses(Frame{Held: controls}).Pressed)
	}
	return pressed
}

func TestCommandsInOneFrameTakeTurnsAndDoNotDelayABlow(t *testing.T) {
	got := presses(new(Devices), Pause|Record|Strike, 0, 0)
	want := []Control{Pause | Strike, Record, 0}
	if !slices.Equal(got, want) {
		t.Errorf("got %b, want %b", got, want)
	}
}

func TestOnlyRepeatingControlsRepeat(t *testing.T) {
	const second = 60
	got := presses(new(Devices), slices.Repeat([]Control{Down | Pause}, second)...)
	if got[0] != Down|Pause || got[1] != 0 {
		t.Errorf("it began with %b, want one press and then a delay", got[:2])
	}
	if !slices.Contains(got[1:], Down) || slices.ContainsFunc(got[1:], func(c Control) bool { return c.Has(Pause) }) {
		t.Errorf("got %b, want Down alone to repeat", got)
	}
}

func TestAnIgnoredControlCountsAgainOnceItIsLetGo(t *testing.T) {
	var d Devices
	presses(&d, Strike)
	d.Ignore(Strike | Throw)
	f := d.findPresses(Frame{Held: Strike | Throw})
	if f.Held != Throw {
		t.Errorf("held %b, want only Throw, which was not down when it was ignored", f.Held)
	}
	got := presses(&d, 0, Strike)
	if got[1] != Strike {
		t.Errorf("a new press gave %b", got[1])
	}
}

func TestAThumbWalksThenRunsAndDragsTheStickAlong(t *testing.T) {
	pad := Pad{Reach: 50}
	for _, step := range []struct {
		to   geom.Vec
		want Control
	}{
		{geom.V(4, 4), 0},
		{geom.V(30, -3), Right},
		{geom.V(-25, -25), Up | Left},
		{geom.V(0, 60), Down | Run},
		{geom.V(0, 300), Down | Run},
		{geom.V(0, 200), Up},
	} {
		got := pad.push(step.to)
		if got != step.want {
			t.Errorf("at %v it holds %v, want %v", step.to, got.Play(), step.want.Play())
		}
	}
}

func TestHintsNameTheKeysOfTheLayoutAndTheDevice(t *testing.T) {
	azerty := layout{told: keycaps{ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyDigit1: "&", ebiten.KeyM: ",", ebiten.KeySemicolon: "m"}}
	numbered := gamepads{last: gamepad{numbered: true, buttons: 10}}
	for _, c := range []struct {
		devices Devices
		control Control
		want    string
	}{
		{Devices{}, Move, "W A S D"},
		{Devices{layout: azerty}, Move, "Z Q S D"},
		{Devices{layout: azerty}, Deterministic, "1"},
		{Devices{layout: azerty}, ToggleMode, "M"},
		{Devices{Last: Gamepad}, Move, "Stick"},
		{Devices{Last: Gamepad}, Run, "RT"},
		{Devices{Last: Gamepad, gamepads: numbered}, Strike | Menu, "1 10"},
		{Devices{Last: Gamepad, gamepads: numbered}, Inspector | NextMind, ""},
		{Devices{Last: Touch}, Strike, ""},
	} {
		got := c.devices.Name(c.control)
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
