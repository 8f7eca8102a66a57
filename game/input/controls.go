// Package input turns the keyboard, gamepads, the mouse and touches into the
// game's controls.
package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/cudgel/cudgel/game/world"
)

// Control is one thing that the player can ask for, or a set of them.
type Control uint64

// The controls that the world takes.
const (
	Up            = Control(world.Up)
	Down          = Control(world.Down)
	Left          = Control(world.Left)
	Right         = Control(world.Right)
	Run           = Control(world.Run)
	Strike        = Control(world.Strike)
	Throw         = Control(world.Throw)
	Taunt         = Control(world.Taunt)
	HopLeft       = Control(world.HopLeft)
	HopRight      = Control(world.HopRight)
	Deterministic = Control(world.Deterministic)
	Randomized    = Control(world.Randomized)

	Move = Up | Down | Left | Right
	Acts = Strike | Throw | Taunt | HopLeft | HopRight

	playing = Move | Run | Acts
)

// The controls of the game round it.
const (
	ToggleMode Control = 1 << (16 + iota)
	Rewind
	Pause
	StepOn
	StepBack
	Slower
	Faster
	Futures
	Inspector
	NextMind
	NextDie
	LowerOdds
	RaiseOdds
	ScrollUp
	ScrollDown
	Editor
	Record
	Restart
	Help
	Menu
	Confirm
	Back
	ZoomIn
	ZoomOut
	Fewer
	More
	Fullscreen
)

// repeating controls fire again and again while they are held.
const repeating = Move | StepOn | StepBack | LowerOdds | RaiseOdds | ScrollUp | ScrollDown

// Has reports whether any of these is in the set.
func (c Control) Has(these Control) bool { return c&these != 0 }

// Play returns what of the set moves the player.
func (c Control) Play() world.Input { return world.Input(c & playing) }

// A binding's keys are places on the keyboard, whatever is printed on them.
type binding struct {
	control Control
	name    string // of the first key, on a US keyboard
	keys    []ebiten.Key
}

func bind(control Control, name string, keys ...ebiten.Key) binding {
	return binding{control, name, keys}
}

var bindings = []binding{
	bind(Up, "W", ebiten.KeyW, ebiten.KeyArrowUp),
	bind(Left, "A", ebiten.KeyA, ebiten.KeyArrowLeft),
	bind(Down, "S", ebiten.KeyS, ebiten.KeyArrowDown),
	bind(Right, "D", ebiten.KeyD, ebiten.KeyArrowRight),
	bind(Run, "Shift", ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
	bind(Strike, "Space", ebiten.KeySpace),
	bind(Throw, "C", ebiten.KeyC),
	bind(Taunt, "T", ebiten.KeyT),
	bind(HopLeft, "Q", ebiten.KeyQ),
	bind(HopRight, "E", ebiten.KeyE),
	bind(Deterministic, "1", ebiten.KeyDigit1, ebiten.KeyNumpad1),
	bind(Randomized, "2", ebiten.KeyDigit2, ebiten.KeyNumpad2),
	bind(ToggleMode, "M", ebiten.KeyM),
	bind(Rewind, "Z", ebiten.KeyZ),
	bind(Pause, "P", ebiten.KeyP),
	bind(StepOn, ".", ebiten.KeyPeriod),
	bind(StepBack, ",", ebiten.KeyComma),
	bind(Slower, "[", ebiten.KeyBracketLeft),
	bind(Faster, "]", ebiten.KeyBracketRight),
	bind(Futures, "F", ebiten.KeyF),
	bind(Inspector, "Tab", ebiten.KeyTab),
	bind(NextMind, "N", ebiten.KeyN),
	bind(NextDie, "I", ebiten.KeyI),
	bind(LowerOdds, "J", ebiten.KeyJ),
	bind(RaiseOdds, "K", ebiten.KeyK),
	bind(ScrollUp, "PgUp", ebiten.KeyPageUp),
	bind(ScrollDown, "PgDn", ebiten.KeyPageDown),
	bind(Editor, "B", ebiten.KeyB),
	bind(Record, "V", ebiten.KeyV),
	bind(Restart, "R", ebiten.KeyR),
	bind(Help, "H", ebiten.KeyH, ebiten.KeyF1),
	bind(Menu, "Esc", ebiten.KeyEscape),
	bind(Confirm, "Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter),
	bind(ZoomOut, "-", ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
	bind(ZoomIn, "=", ebiten.KeyEqual, ebiten.KeyNumpadAdd),
	bind(Fewer, "9", ebiten.KeyDigit9),
	bind(More, "0", ebiten.KeyDigit0),
	bind(Fullscreen, "F11", ebiten.KeyF11),
}

var buttons = []struct {
	control Control
	name    string
	button  ebiten.StandardGamepadButton
}{
	{Up, "Up", ebiten.StandardGamepadButtonLeftTop},
	{Down, "Down", ebiten.StandardGamepadButtonLeftBottom},
	{Left, "Left", ebiten.StandardGamepadButtonLeftLeft},
	{Right, "Right", ebiten.StandardGamepadButtonLeftRight},
	{Strike | Confirm, "A", ebiten.StandardGamepadButtonRightBottom},
	{Run, "RT", ebiten.StandardGamepadButtonFrontBottomRight},
	{Run | Back, "B", ebiten.StandardGamepadButtonRightRight},
	{Throw, "X", ebiten.StandardGamepadButtonRightLeft},
	{Taunt, "Y", ebiten.StandardGamepadButtonRightTop},
	{HopLeft, "LB", ebiten.StandardGamepadButtonFrontTopLeft},
	{HopRight, "RB", ebiten.StandardGamepadButtonFrontTopRight},
	{Rewind, "LT", ebiten.StandardGamepadButtonFrontBottomLeft},
	{ToggleMode, "Select", ebiten.StandardGamepadButtonCenterLeft},
	{Menu, "Start", ebiten.StandardGamepadButtonCenterRight},
	{Futures, "L3", ebiten.StandardGamepadButtonLeftStick},
	{Inspector, "R3", ebiten.StandardGamepadButtonRightStick},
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

// Name returns what to press for a control, or for each of a set, on the device
// last used, and "" if it has nothing for it.
func (d *Devices) Name(controls Control) string {
	var names []string
	switch d.Last {
	case Keyboard:
		for _, b := range bindings {
			if controls.Has(b.control) {
				names = append(names, d.keyName(b))
			}
		}
	case Gamepad:
		if controls == Move {
			return "Stick"
		}
		for _, b := range buttons {
			if controls.Has(b.control) {
				names, controls = append(names, b.name), controls&^b.control
			}
		}
		for _, flick := range flicks {
			if controls.Has(flick.control) {
				names = append(names, flick.name)
			}
		}
	}
	return strings.Join(names, " ")
}

// keyName returns what is printed on a key in the user's layout. Every layout
// has the digits on its top row, even where they need Shift.
func (d *Devices) keyName(b binding) string {
	printed := strings.ToUpper(d.printed[b.keys[0]])
	if printed == "" || len(b.name) > 1 || b.name >= "0" && b.name <= "9" {
		return b.name
	}
	if b.control == ToggleMode && d.azertyM() {
		return b.name
	}
	return printed
}

// azertyM reports whether the letter M is on the key beside L, which is then a
// second key for the mode.
func (d *Devices) azertyM() bool { return strings.EqualFold(d.printed[ebiten.KeySemicolon], "m") }
