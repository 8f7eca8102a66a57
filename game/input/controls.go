// Package input turns the keyboard, gamepads, the mouse and touches into the
// game's controls.
package input

import "github.com/cudgel/cudgel/game/world"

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
	Use           = Control(world.Use)
	Deterministic = Control(world.Deterministic)
	Randomized    = Control(world.Randomized)

	Move = Up | Down | Left | Right
	Acts = Strike | Throw | Taunt | HopLeft | HopRight | Use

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

	// These come only after [Devices.Edit].
	Undo
	Redo
	Save
	Delete
	Next
	Previous
)

// repeating controls fire again and again while they are held.
const repeating = Move | StepOn | StepBack | LowerOdds | RaiseOdds | ScrollUp | ScrollDown | Undo | Redo | Next | Previous

// Has reports whether any of these is in the set.
func (c Control) Has(these Control) bool { return c&these != 0 }

// Play returns what of the set moves the player.
func (c Control) Play() world.Input { return world.Input(c & playing) }
