//go:build e2e && !js

package e2e

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/cudgel/cudgel/game/world"
)

func TestAGamepadOfUnknownLayoutPlaysAndOtherDevicesDoNot(t *testing.T) {
	h := newHome(t)
	g := startGuest(t, h, "--level", "yard", "--record", "last.yaml")
	pad := vmhost.GamepadState{ID: 0, Name: "Plain pad", Axes: make([]float64, 2), Buttons: make([]bool, 12)}
	pedals := vmhost.GamepadState{ID: 1, Name: "Pedals", Axes: []float64{-1, -1}, Buttons: make([]bool, 12)}
	touchpad := vmhost.GamepadState{ID: 2, Name: "Touchpad", Axes: make([]float64, 2), Buttons: make([]bool, 7)}
	play := func() {
		g.UpdateGamepads([]vmhost.GamepadState{pad, pedals, touchpad})
		g.ticks(10)
	}
	play()
	touchpad.Axes[1] = 1
	play()
	pad.Axes[0] = 1
	play()
	pad.Buttons[0] = true
	play()
	g.quit()

	inputs := slices.Compact(verify(t, h.path("last.yaml")).Inputs)
	want := []world.Input{world.Wait, world.Right, world.Right | world.Strike}
	if !slices.Equal(inputs, want) {
		t.Errorf("the inputs were %v, want %v", inputs, want)
	}
}
