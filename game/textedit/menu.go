package textedit

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// drawMenu draws the clipboard's commands near the caret, for a finger or the right button.
func (a *Area) drawMenu(c *paint.Canvas) {
	const itemWidth, height, gap = 74, 38, 16
	strike := func(key input.Key) func() { return func() { a.apply(input.Stroke{Key: key}) } }
	items := []struct {
		name  string
		press func()
	}{
		{"Cut", strike(input.Cut)},
		{"Copy", strike(input.Copy)},
		{"Paste", a.devices.Paste},
		{"Select all", func() {
			a.apply(input.Stroke{Key: input.SelectAll})
			a.pointer.menu = true
		}},
	}
	from, to := a.buffer.Selection()
	start, room := a.view.at(from), a.view.box.Inset(4, 4)
	menu := paint.Rect{Y: start.Y - gap/2 - height, W: float64(len(items)) * itemWidth, H: height}
	if menu.Y < room.Y {
		menu.Y = a.view.at(to).Y + rowHeight + gap
	}
	room.W, room.H = room.W-menu.W, room.H-menu.H
	corner := room.Clamp(geom.V(start.X-menu.W/2, menu.Y))
	menu.X, menu.Y = corner.X, corner.Y
	drawPanel(c, menu)
	for _, item := range items {
		box := menu.Left(itemWidth)
		c.Text(item.name, box, paint.Center, words)
		a.pointer.buttons.add(c, box, item.press)
	}
}
