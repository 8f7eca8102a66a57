package textedit

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// A button is a place that answers to a press.
type button struct {
	box   paint.Rect // in pixels
	press func()
}

type buttons []button

func (bs *buttons) add(c *paint.Canvas, r paint.Rect, press func()) {
	*bs = append(*bs, button{c.Pixels(r), press})
}

// press presses the button at a pixel, and reports whether there is one.
func (bs buttons) press(at geom.Vec) bool {
	for _, b := range bs {
		if b.box.Contains(at) {
			b.press()
			return true
		}
	}
	return false
}
