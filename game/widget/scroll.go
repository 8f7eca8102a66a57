package widget

import (
	"math"

	"github.com/cudgel/cudgel/game/paint"
)

// Scroll is how far an area is scrolled. The zero value is at the top.
type Scroll struct{ offset, most float64 }

func (s *Scroll) by(points float64) { s.offset = min(max(s.offset+points, 0), s.most) }

// reveal scrolls a box into a window. Both are in pixels.
func (s *Scroll) reveal(box, window paint.Rect, scale float64) {
	const beyond = 24 // points, which show that there is more
	above := (window.Y-box.Y)/scale + beyond
	below := (box.Y+box.H-window.Y-window.H)/scale + beyond
	if above > 0 {
		s.by(-above)
	} else if below > 0 {
		s.by(below)
	}
}

// Scroll shows a part of something tall, which the wheel, a finger and the cursor
// move. Draw starts at the top of the rectangle that it is given, and returns the
// height that it took. The scroll bar is just to the right of the area.
func (k *Kit) Scroll(area paint.Rect, s *Scroll, draw func(content paint.Rect) (height float64)) {
	window := area.Inset(-margin, 0) // with room for the cursor's ring
	outerClip, outerScroll := k.clip, k.scroll
	k.clip, k.scroll = k.Canvas.Pixels(window), s
	k.Block(window)
	k.Canvas.Within(window, func() {
		s.most = max(math.Round(draw(area.Shift(0, -s.offset))-area.H), 0)
	})
	k.clip, k.scroll = outerClip, outerScroll
	s.by(0)
	if s.most > 0 {
		k.drawScrollBar(paint.Rect{X: window.X + window.W + 1, Y: area.Y + 2, W: 4, H: area.H - 4}, s)
	}
}

func (k *Kit) drawScrollBar(track paint.Rect, s *Scroll) {
	thumb := track
	thumb.H = max(track.H*track.H/(track.H+s.most), min(20, track.H))
	thumb.Y += (track.H - thumb.H) * s.offset / s.most
	k.Canvas.Round(track, 2, paint.Rule.Fade(0.6))
	k.Canvas.Round(thumb, 2, paint.Muted.Fade(0.8))
	k.add(track.Inset(-3, 0), "", spot{noCursor: true, pull: func(down float64) { s.by(down*s.most - s.offset) }})
}
