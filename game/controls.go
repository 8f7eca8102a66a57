package game

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/world"
)

// control gives a frame's presses to whichever screen is on top.
func (g *Game) control(f input.Frame, pointerTaken bool) {
	pressed := f.Pressed
	if pressed.Has(input.Fullscreen) {
		g.toggleFullscreen()
		return
	}
	switch {
	case g.scene.Title && f.Any:
		g.start.Dice.Mode = modeAfter(pressed, g.mode())
		g.leaveTitle()
		g.devices.Ignore(input.Acts)
	case g.scene.Title:
	case g.scene.Help:
		g.scene.Help = !pressed.Has(input.Help | input.Menu | input.Back | input.Confirm | input.Strike)
		g.devices.Ignore(input.Acts)
		g.switchMode(pressed)
	case g.scene.Menu != nil:
		if !g.stillStriking(f) {
			g.controlMenu(pressed)
		}
	default:
		g.controlTime(f)
		g.controlPanels(pressed)
		g.controlSandbox(f, pointerTaken)
		g.switchMode(pressed)
	}
}

func modeAfter(pressed input.Control, mode fsm.Mode) fsm.Mode {
	switch {
	case pressed.Has(input.Deterministic), pressed.Has(input.ToggleMode) && mode == fsm.Randomized:
		return fsm.Deterministic
	case pressed.Has(input.Randomized | input.ToggleMode):
		return fsm.Randomized
	}
	return mode
}

func (g *Game) switchMode(pressed input.Control) { g.session.SetMode(modeAfter(pressed, g.mode())) }

func (g *Game) controlMenu(pressed input.Control) {
	g.switchMode(pressed)
	g.devices.Ignore(input.Acts)
	switch {
	case pressed.Has(input.Restart):
		g.scene.Menu = nil
		g.restart()
	case pressed.Has(input.Record):
		g.keepRun()
	case pressed.Has(input.Rewind) && g.session.World().Outcome == world.Won:
		g.scene.Menu = nil
	case g.scene.Menu.Steer(pressed):
		g.speaker.Blip()
	}
}

func (g *Game) controlTime(f input.Frame) {
	s, pressed := g.session, f.Pressed
	ended := s.Playback && !s.Run.Ahead()
	switch {
	case s.Playback && pressed.Has(input.Confirm), ended && pressed.Has(input.Pause|input.Move|input.Acts):
		g.devices.Ignore(input.Strike)
		s.TakeOver()
	case pressed.Has(input.Futures), s.Futures != nil && pressed.Has(input.Move|input.Acts):
		s.ToggleFutures()
	case pressed.Has(input.Pause):
		s.Paused, s.Futures = !s.Paused, nil
	case pressed.Has(input.StepOn):
		s.Step(f.Held.Play())
	case pressed.Has(input.StepBack):
		s.Seek(s.World().Tick - 1)
	case pressed.Has(input.Slower):
		s.ChangeSpeed(-1)
	case pressed.Has(input.Faster):
		s.ChangeSpeed(1)
	case pressed.Has(input.Restart):
		g.restart()
	case pressed.Has(input.Record):
		g.keepRun()
	}
}

func (g *Game) controlPanels(pressed input.Control) {
	switch editor, canEdit := g.host.(Editor); {
	case pressed.Has(input.Inspector):
		g.scene.Inspector = !g.scene.Inspector
	case pressed.Has(input.NextMind):
		g.session.PickNext()
		g.scene.Inspector = true
	case pressed.Has(input.Help):
		g.scene.Help = true
	case pressed.Has(input.Confirm) && g.resultsShown:
		g.scene.Menu = g.resultsMenu()
	case pressed.Has(input.Menu) && g.sandbox.route != nil:
		g.sandbox.route = nil
	case pressed.Has(input.Menu):
		g.scene.Menu = g.pauseMenu()
	case pressed.Has(input.Editor) && canEdit:
		editor.ToggleEditor()
	case pressed.Has(input.ZoomIn):
		g.view.Camera.Zoom(1)
	case pressed.Has(input.ZoomOut):
		g.view.Camera.Zoom(-1)
	case pressed.Has(input.NextDie | input.LowerOdds | input.RaiseOdds | input.ScrollUp | input.ScrollDown):
		g.scene.Inspector = true
		g.ui.Steer(g.session, pressed)
	}
}
