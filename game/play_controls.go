package game

import (
	"github.com/cudgel/cudgel/game/input"
)

func (p *playScreen) control(frame input.Frame, pointerTaken bool) {
	p.controlTime(frame)
	p.controlPanels(frame.Pressed)
	p.sandbox.controlHorde(frame.Pressed)
	p.controlPointer(frame, pointerTaken)
	p.runner.switchMode(frame.Pressed)
	p.use.control(frame)
}

func (p *playScreen) controlTime(f input.Frame) {
	s, pressed := p.runner.session, f.Pressed
	ended := s.Playback && !s.Run.Ahead()
	switch {
	case s.Playback && pressed.Has(input.Confirm), ended && pressed.Has(input.Pause|input.Move|input.Acts):
		p.devices.Ignore(input.Strike)
		s.TakeOver()
	case pressed.Has(input.Futures), s.Futures != nil && pressed.Has(input.Move|input.Acts):
		s.ToggleFutures()
	case s.UntilInput && (f.Held.Has(input.Move) || pressed.Has(input.Move|input.Acts|input.Confirm)):
		p.devices.Ignore(input.Strike) // its key has just been the one that chooses
		s.Paused = false
	case pressed.Has(input.Pause):
		s.Paused, s.Futures = !s.Paused, nil
	case pressed.Has(input.Restart):
		p.runner.restart()
	case pressed.Has(input.Record):
		p.runner.saveRecording()
	default:
		p.runner.controlPace(pressed, f.Held.Play())
	}
}

func (p *playScreen) controlPanels(pressed input.Control) {
	switch {
	case pressed.Has(input.Inspector):
		p.scene.Inspector = !p.scene.Inspector
	case pressed.Has(input.NextMind):
		p.runner.session.PickNext()
		p.scene.Inspector = true
	case pressed.Has(input.Help):
		p.openHelp()
	case pressed.Has(input.Confirm) && p.resultsShown:
		menus{p.shared}.openResults()
	case pressed.Has(input.Menu) && p.sandbox.route != nil:
		p.sandbox.route = nil
	case pressed.Has(input.Menu):
		menus{p.shared}.openPause()
	case pressed.Has(input.Editor):
		p.openWorkbench()
	case pressed.Has(input.ZoomIn):
		p.runner.view.Camera.Zoom(1)
	case pressed.Has(input.ZoomOut):
		p.runner.view.Camera.Zoom(-1)
	case pressed.Has(input.NextDie | input.LowerOdds | input.RaiseOdds | input.ScrollUp | input.ScrollDown):
		p.scene.Inspector = true
		p.ui.Steer(p.runner.session, pressed)
	}
}

// controlPointer zooms, and gives a click to the sandbox's tools or else to the inspector.
func (p *playScreen) controlPointer(frame input.Frame, pointerTaken bool) {
	pointer := frame.Pointer
	if pointer.Pinch > 0 { // a pinch began on the map, and may stray over a panel
		p.runner.view.Camera.Stretch(pointer.Pinch)
	} else if !pointerTaken {
		p.runner.view.Camera.Roll(pointer.Wheel)
	}
	used := p.sandbox.control(frame, pointerTaken)
	if used || pointerTaken || !pointer.Clicked && !pointer.Other {
		return
	}
	if who, ok := p.runner.soldierAt(p.sandbox.pointerOnMap()); ok {
		p.runner.session.Pick(who)
		p.scene.Inspector = true
	}
}
