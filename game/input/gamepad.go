package input

import (
	"maps"
	"runtime"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/ai/geom"
)

type padButton struct {
	play, edit Control
	name       string
	button     ebiten.StandardGamepadButton
}

func (b padButton) control(m mode) Control {
	if m == playMode {
		return b.play
	}
	return b.edit
}

var buttons = []padButton{
	{Up, Up, "Up", ebiten.StandardGamepadButtonLeftTop},
	{Down, Down, "Down", ebiten.StandardGamepadButtonLeftBottom},
	{Left, Left, "Left", ebiten.StandardGamepadButtonLeftLeft},
	{Right, Right, "Right", ebiten.StandardGamepadButtonLeftRight},
	{Strike | Confirm, Confirm, "A", ebiten.StandardGamepadButtonRightBottom},
	{Run, ZoomIn, "RT", ebiten.StandardGamepadButtonFrontBottomRight},
	{Run | Back, Back, "B", ebiten.StandardGamepadButtonRightRight},
	{Throw, Delete, "X", ebiten.StandardGamepadButtonRightLeft},
	{Taunt | Use, Undo, "Y", ebiten.StandardGamepadButtonRightTop},
	{HopLeft, Previous, "LB", ebiten.StandardGamepadButtonFrontTopLeft},
	{HopRight, Next, "RB", ebiten.StandardGamepadButtonFrontTopRight},
	{Rewind, ZoomOut, "LT", ebiten.StandardGamepadButtonFrontBottomLeft},
	{ToggleMode, Pause, "Select", ebiten.StandardGamepadButtonCenterLeft},
	{Menu, Menu, "Start", ebiten.StandardGamepadButtonCenterRight},
	{Futures, Redo, "L3", ebiten.StandardGamepadButtonLeftStick},
	{Inspector, Save, "R3", ebiten.StandardGamepadButtonRightStick},
}

// flicks of the right stick work the inspector.
var flicks = []struct {
	control Control
	name    string
	axis    ebiten.StandardGamepadAxis
	way     float64
}{
	{NextMind, "R↑", ebiten.StandardGamepadAxisRightStickVertical, -1},
	{NextDie, "R↓", ebiten.StandardGamepadAxisRightStickVertical, 1},
	{LowerOdds, "R←", ebiten.StandardGamepadAxisRightStickHorizontal, -1},
	{RaiseOdds, "R→", ebiten.StandardGamepadAxisRightStickHorizontal, 1},
}

// A gamepad is one that is plugged in.
//
// If the system does not know its layout, it is numbered: its first two axes
// are the stick, and its buttons are taken in the standard order. Hints then
// give their numbers, as such pads have them printed.
type gamepad struct {
	id       ebiten.GamepadID
	numbered bool
	buttons  int // of a numbered pad
}

type gamepads struct {
	last gamepad // the one that hints are for

	// stuck is what each numbered pad has held since it was plugged in. It may be
	// a pedal or a switch, whose resting place is not the middle.
	stuck map[ebiten.GamepadID]Control
}

func (d *Devices) readGamepads(f *Frame) {
	var room [4]ebiten.GamepadID
	ids := ebiten.AppendGamepadIDs(room[:0])
	maps.DeleteFunc(d.gamepads.stuck, func(id ebiten.GamepadID, _ Control) bool { return !slices.Contains(ids, id) })
	for _, id := range ids {
		pad := gamepad{id, !ebiten.IsStandardGamepadLayoutAvailable(id), ebiten.GamepadButtonCount(id)}
		if pad.mayBeTouchpad() {
			continue
		}
		held := pad.held(d.mode)
		if pad.numbered {
			held = d.gamepads.withoutStuck(id, held)
		}
		f.Held |= held
		if held&^d.held != 0 {
			d.Last, d.gamepads.last, f.Any = Gamepad, pad, true
		}
	}
}

func (g *gamepads) withoutStuck(id ebiten.GamepadID, held Control) Control {
	if g.stuck == nil {
		g.stuck = map[ebiten.GamepadID]Control{}
	}
	stuck, ok := g.stuck[id]
	if !ok {
		stuck = held
	}
	g.stuck[id] = stuck & held
	return held &^ stuck
}

// On Linux, Ebitengine lists every device that has axes: touchpads, pens and
// motion sensors too. They have fewer buttons than a gamepad.
func (g gamepad) mayBeTouchpad() bool {
	const fewestButtons = 10
	return runtime.GOOS == "linux" && g.numbered && g.buttons < fewestButtons
}

func (g gamepad) held(m mode) Control {
	const deadZone, flicked = 0.4, 0.8
	held := Steer(g.stick(), deadZone)
	for _, flick := range flicks {
		if ebiten.StandardGamepadAxisValue(g.id, flick.axis)*flick.way > flicked {
			held |= flick.control
		}
	}
	for _, b := range buttons {
		if g.has(b.button) && g.isPressed(b.button) {
			held |= b.control(m)
		}
	}
	return held
}

func (g gamepad) stick() geom.Vec {
	if g.numbered {
		return geom.V(ebiten.GamepadAxisValue(g.id, 0), ebiten.GamepadAxisValue(g.id, 1))
	}
	return geom.V(
		ebiten.StandardGamepadAxisValue(g.id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(g.id, ebiten.StandardGamepadAxisLeftStickVertical))
}

// has leaves out a numbered pad's direction buttons, which have no usual order.
func (g gamepad) has(button ebiten.StandardGamepadButton) bool {
	return !g.numbered || int(button) < g.buttons && button < ebiten.StandardGamepadButtonLeftTop
}

func (g gamepad) isPressed(button ebiten.StandardGamepadButton) bool {
	if g.numbered {
		return ebiten.IsGamepadButtonPressed(g.id, ebiten.GamepadButton(button))
	}
	return ebiten.IsStandardGamepadButtonPressed(g.id, button)
}

func (g gamepad) names(m mode, controls Control) (names []string) {
	if controls == Move {
		return []string{"Stick"}
	}
	for _, b := range buttons {
		if !controls.Has(b.control(m)) || !g.has(b.button) {
			continue
		}
		name := b.name
		if g.numbered {
			name = strconv.Itoa(int(b.button) + 1)
		}
		names = append(names, name)
		controls &^= b.control(m)
	}
	for _, flick := range flicks {
		if controls.Has(flick.control) && !g.numbered {
			names = append(names, flick.name)
		}
	}
	return names
}
