package ui

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

var workbenchHelp = [][2]string{
	{"Edit", "Click a state or an arrow’s label, and change it in the panel."},
	{"Draw an arrow", "Drag from the edge of a state, or from its gold handle, to a state, a box or the empty ground."},
	{"Rewire", "Drag either end of an arrow to another state."},
	{"Move and nest", "Drag a state. Drop it on a box to put it inside, or outside to take it out."},
	{"Add and rename", "Double click the ground to add a state, or a state to rename it."},
	{"Look round", "Drag the ground to pan. Scroll or pinch to zoom. The triangle folds a box."},
	{"Try it out", "Press on a soldier to see his mind. Outside a lesson, press on the small map to walk there."},
	{"Without a mouse", "The arrows choose, and Enter lists what can be done. Tab goes to the next part of the screen. On a gamepad: the stick, A and RB."},
}

// DrawWorkbenchHelp covers the window with the list of the workbench's gestures.
func (u *UI) DrawWorkbenchHelp(window paint.Rect) {
	const titleHeight, nameWidth, gap = 44, 124, 9
	u.cover(window)
	width := min(max(window.W-70, 320), 680)
	style, height := plain.In(paint.Muted.Mix(paint.Ink, 0.5)), float64(titleHeight)
	for _, line := range workbenchHelp {
		height += u.paragraphHeight(line[1], width-nameWidth, style) + gap
	}
	u.dialog(window, width, height, func(area paint.Rect) {
		u.spot(area, spot{press: u.presser(input.Back)})
		u.drawDialogTitle(area.Top(titleHeight), "How to build a brain", paint.Left)
		for _, line := range workbenchHelp {
			row := area.Top(u.paragraphHeight(line[1], width-nameWidth, style) + gap)
			u.paragraph(new(row.Left(nameWidth)), line[0], paint.Left, strong)
			u.paragraph(&row, line[1], paint.Left, style)
		}
	})
}
