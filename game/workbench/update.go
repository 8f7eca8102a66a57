package workbench

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// Update acts on a frame's input. The pointer is taken if something lies over the screen.
func (w *Workbench) Update(frame input.Frame, pointerTaken bool) {
	if w.variant.gone() {
		w.variant.close()
		return
	}
	w.text.countDown(frame)
	w.follow()
	if pointerTaken {
		frame.Pointer.Pressed = false // a drag that passes under it goes on
	}
	selected, rules := w.Graph.Selected, w.countRules()
	w.route(frame)
	w.follow()
	switch {
	case w.Graph.Selected == selected || w.Graph.Selected.Kind == brain.WholeBrain:
	case w.limits != nil && w.countRules() > rules: // what he wants to see is whether it has helped
		w.tab = lessonTab
	default:
		w.tab = editTab
	}
	w.text.follow(w)
	moved := w.Graph.Glide()
	if moved {
		w.shell.Redraw()
	}
	if !w.variant.steering() || w.devices.Last == input.Touch {
		w.devices.Edit()
	}
}

func (w *Workbench) countRules() int {
	if w.shown.Table == nil {
		return 0
	}
	return len(w.shown.Table.Rules)
}

// route gives the input to the part that has the focus, and what is left to the screen as a whole.
func (w *Workbench) route(frame input.Frame) {
	group, _, cursorShows := w.Kit.Cursor()
	w.Graph.Focused = group == graphGroup
	if w.Graph.Busy() {
		naming := w.Graph.Naming()
		w.Graph.Update(frame, false)
		if !naming || w.Graph.Naming() || !frame.Pointer.Pressed {
			return
		}
		// The press that ends the typing also does what it would have done.
		frame = input.Frame{Pointer: frame.Pointer, Any: frame.Any}
		w.Kit.AwaitDrawing()
	}
	typing, steering := w.text.area.Focused(), w.variant.steering()
	busy := w.Kit.Busy()
	var kept input.Control // from the kit
	switch {
	case busy:
	case typing, steering:
		kept = frame.Pressed
	case w.Graph.Focused:
		kept = frame.Pressed & (input.Move | input.Confirm)
	}
	if cursorShows || typing || steering { // or else the kit uses the press to show its cursor
		frame.Pressed &^= kept
	}
	taken := w.Kit.Handle(&frame)
	w.takeSelection()
	if w.Kit.Busy() {
		return
	}
	w.Graph.EndAsking()
	if busy {
		return
	}
	frame.Pressed |= kept
	w.focusByPointer(frame.Pointer, taken)
	w.variant.control(frame, taken)
	w.text.update(w, frame)
	w.controlFile(frame.Pressed)
	if typing || steering {
		frame.Pressed = 0
	}
	w.controlGraph(frame, taken)
	w.controlScreen(frame.Pressed)
}

// focusByPointer brings the keys' cursor to the part that is pressed.
func (w *Workbench) focusByPointer(p input.Pointer, taken bool) {
	if p.Pressed && !taken && w.places.graph.Contains(w.canvas.Point(p.At)) {
		w.Kit.MoveCursor(graphGroup, "")
	}
}

func (w *Workbench) controlFile(pressed input.Control) {
	switch {
	case pressed.Has(input.Undo):
		w.brain.Undo()
	case pressed.Has(input.Redo):
		w.brain.Redo()
	case pressed.Has(input.Save):
		w.variant.save()
	}
	w.follow()
}

func (w *Workbench) controlGraph(frame input.Frame, taken bool) {
	if w.places.graph.W == 0 {
		return
	}
	w.Graph.Update(frame, taken)
	if w.Graph.Focused && frame.Pressed.Has(input.Confirm) {
		w.offerActions()
	}
}

func (w *Workbench) controlScreen(pressed input.Control) {
	group, _, shown := w.Kit.Cursor()
	switch {
	case w.Graph.Busy():
	case pressed.Has(input.Help):
		w.shell.Help()
	case pressed.Has(input.Back) && shown && group != graphGroup && w.places.graph.W > 0:
		w.Kit.MoveCursor(graphGroup, "")
	case pressed.Has(input.Back) && w.Graph.Selected.Kind != brain.WholeBrain:
		w.Graph.Selected = brain.Subject{}
	case pressed.Has(input.Back | input.Editor | input.Menu):
		w.variant.close()
	}
}

// offerActions opens a menu of all that can be done with the selection.
func (w *Workbench) offerActions() {
	if w.Graph.Locked {
		return
	}
	if w.Graph.Selected.Kind == brain.WholeBrain { // the panel is all that there is for it
		w.focusEditor()
		return
	}
	choices := []widget.Choice{{Title: "Edit", Pick: w.focusEditor}}
	for _, action := range w.Graph.Actions() {
		choices = append(choices, widget.Choice{Title: action.Label, Pick: action.Do})
	}
	anchor, ok := w.Graph.Where(w.Graph.Selected)
	if !ok {
		anchor = paint.Around(w.places.graph.Center(), 0, 0)
	}
	w.Kit.Pick(anchor, widget.Picker{Choices: func() []widget.Choice { return choices }})
}

// Advance lets a frame's time pass.
func (w *Workbench) Advance(frame input.Frame) { w.variant.advance(frame) }
