package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// helpScreen lists the controls.
type helpScreen struct {
	*shared
	drawHelp func(window paint.Rect)
}

func (s *shared) openHelp() { s.screens.openDialog(helpScreen{s, s.ui.DrawHelp}) }

func (h helpScreen) control(frame input.Frame, _ bool) {
	if frame.Pressed.Has(input.Help | input.Menu | input.Back | input.Confirm | input.Strike) {
		h.screens.closeDialog()
	}
	h.devices.Ignore(input.Acts)
	h.runner.switchMode(frame.Pressed)
}

func (h helpScreen) draw(window paint.Rect) { h.drawHelp(window) }

func (h helpScreen) describe() string { return h.screens.page().describe() }
