package game

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// helpScreen lists the controls.
type helpScreen struct{ *shared }

func (s *shared) openHelp() { s.screens.openDialog(helpScreen{s}) }

func (h helpScreen) control(frame input.Frame, _ bool) {
	if frame.Pressed.Has(input.Help | input.Menu | input.Back | input.Confirm | input.Strike) {
		h.screens.closeDialog()
	}
	h.devices.Ignore(input.Acts)
	h.runner.switchMode(frame.Pressed)
}

func (h helpScreen) draw(window paint.Rect) {
	if _, editing := h.screens.page().(*workbenchScreen); editing {
		h.ui.DrawWorkbenchHelp(window)
	} else {
		h.ui.DrawHelp(window)
	}
}

func (h helpScreen) describe() string { return h.screens.page().describe() }
