package graph

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/game/input"
)

// Hint says what can be done now, with the device that was last used on the view.
func (v *View) Hint() string {
	name := v.devices.Name
	move := "Arrows"
	if v.devices.Last == input.Gamepad {
		move = name(input.Move)
	}
	switch {
	case v.naming != nil:
		return "Type a name, and press Enter. Esc keeps the name that it has."
	case v.drag != nil && v.press == nil:
		return move + ": carry it · " + name(input.Confirm) + ": drop it · " + name(input.Back) + ": cancel"
	case v.drag != nil:
		return "Let go to drop it. To cancel, let go outside the graph."
	case v.Locked:
		return ""
	case v.byKeys || v.devices.Last == input.Gamepad:
		return move + ": choose · " + name(input.Confirm) + ": edit, connect or move · " + name(input.Delete) + ": delete · " +
			name(input.ZoomIn|input.ZoomOut) + ": zoom · " + name(input.Next) + ": next part"
	case v.devices.Last == input.Touch:
		return touchHint(v.Selected)
	}
	return mouseHints[v.hover.part]
}

func touchHint(selected brain.Subject) string {
	switch selected.Kind {
	case brain.StateSubject:
		return "Drag the gold handle to draw an arrow."
	case brain.RuleSubject:
		return "Drag a gold ring to another state."
	}
	return "Tap a state or a label. Pinch to zoom."
}

var mouseHints = [...]string{
	onGround: "Drag from the edge of a state to draw an arrow. Double click to add a state. Drag to pan, and scroll to zoom.",
	onState:  "Click to edit. Drag to move it, or into a box. Drag from its edge to draw an arrow.",
	onFloor:  "Drag to move the box. Double click to add a state inside it.",
	onName:   "Click to edit, and double click to rename. Drag to move it.",
	onFold:   "Click to fold or unfold the box.",
	onRim:    "Drag to draw an arrow.",
	onRule:   "Click to edit this rule. Drag either end of its arrow to another state.",
	onHead:   "Drag to make the arrow lead elsewhere.",
	onTail:   "Drag to make the arrow start elsewhere.",
}
