package ui

import "github.com/cudgel/cudgel/game/paint"

// A block is a part of a scrolling panel. It knows its height before it is drawn.
type block struct {
	height float64
	draw   func(area paint.Rect)
}

// stack puts blocks one under another, and draws only those in sight.
func (u *UI) stack(blocks ...block) block {
	height := 0.0
	for _, b := range blocks {
		height += b.height
	}
	return block{height, func(area paint.Rect) {
		for _, b := range blocks {
			r := area.Top(b.height)
			if b.height > 0 && u.inSight(r) {
				b.draw(r)
			}
		}
	}}
}

func (u *UI) inSight(r paint.Rect) bool { return u.clip.Overlaps(u.c.Pixels(r)) }

// titled puts a title over a block, unless that is empty.
func (u *UI) titled(title string, b block) block {
	if b.height == 0 {
		return b
	}
	return u.stack(block{sectionHeight, func(area paint.Rect) { u.section(&area, title) }}, b)
}

func (u *UI) noteBlock(note string) block {
	return block{lineHeight, func(area paint.Rect) { u.c.Text(note, area, paint.Left, small) }}
}
