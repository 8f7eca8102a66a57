package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// menuScreen shows one menu.
type menuScreen struct {
	*shared
	menu *ui.Menu
}

func (m *menuScreen) control(frame input.Frame, _ bool) {
	pressed := frame.Pressed
	m.runner.switchMode(pressed)
	m.devices.Ignore(input.Acts)
	switch {
	case pressed.Has(input.Restart):
		m.screens.closeDialogs()
		m.runner.restart()
	case pressed.Has(input.Record):
		m.runner.saveRecording()
	case pressed.Has(input.Rewind) && m.runner.world().Outcome == world.Won:
		m.screens.closeDialogs()
	default:
		worked := m.menu.Steer(pressed)
		if worked {
			m.speaker.Blip()
		}
	}
}

func (m *menuScreen) draw(window paint.Rect) { m.ui.DrawMenu(window, m.menu) }

func (m *menuScreen) describe() string {
	item := m.menu.Items[m.menu.Selected]
	if item.Value != nil {
		item.Label += ": " + item.Value()
	}
	if item.About != "" {
		item.Label += ". " + item.About
	}
	return "Menu: " + m.menu.Title + ". " + item.Label + "."
}

// strikePauseFrames is how long the player must leave Strike alone before it works the results.
const strikePauseFrames = 50

// winScreen is the menu of results as it opens by itself. At first it ignores
// more of the blows or taps with which the player reached the exit.
type winScreen struct {
	menuScreen
	pauseLeft int // frames
}

func (w *winScreen) control(frame input.Frame, pointerTaken bool) {
	struck := frame.Pressed.Has(input.Strike) || frame.Pointer.Pressed && w.devices.Last == input.Touch
	if struck && w.pauseLeft > 0 {
		w.pauseLeft = strikePauseFrames
	} else {
		w.menuScreen.control(frame, pointerTaken)
	}
	w.pauseLeft = max(w.pauseLeft-1, 0)
}
