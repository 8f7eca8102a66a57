package graph

import (
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit"
)

// Rename lets the user type a name for the selected state.
func (v *View) Rename() { v.naming = textedit.NewField(v.devices, v.name(v.selectedState())) }

// Naming reports whether a name is being typed.
func (v *View) Naming() bool { return v.naming != nil }

// offerName selects a state that has just been made, and lets the user type over its
// name, unless the owner names states. It does not bring up a phone's keyboard or a
// gamepad's letters unasked.
func (v *View) offerName(name string) {
	state, ok := v.Table.Lookup(name)
	if !ok {
		return
	}
	v.Select(stateSubject(state))
	if v.devices.Last == input.Keyboard && v.AskForState == nil {
		v.Rename()
	}
}

func (v *View) updateName(frame input.Frame) {
	outcome := v.naming.Update(frame)
	if outcome == textedit.Editing {
		return
	}
	old, name := v.name(v.selectedState()), strings.TrimSpace(v.naming.Text())
	v.naming = nil
	if outcome == textedit.Committed && name != old && v.owner.Edit(v.Doc.RenameState(old, name)) {
		v.selectNamed(name)
	}
}

// DrawName draws the name that is being typed, if any. Call it when all else in the window is drawn.
func (v *View) DrawName(window paint.Rect) {
	const least, spare, height = 64, 22, 28
	if v.naming == nil {
		return
	}
	// It is no wider than its text needs, so that the state's edge and handle can still be dragged.
	width := v.canvas.Width(v.naming.Text(), paint.Style{Size: 13.5, Mono: true}) + spare
	width = min(max(width, least), v.camera.area.W)
	at := v.camera.onScreen(v.shown(v.selectedState()).Name.Rect.Center())
	at = v.camera.area.Inset(width/2, height/2).Clamp(at)
	v.naming.Draw(v.canvas, paint.Around(at, width, height), window)
}
