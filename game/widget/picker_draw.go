package widget

import (
	"slices"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Sizes of a picker, in points.
const (
	pickerHead    = 38
	sectionHeight = 26
	titleHeight   = 30
	meaningHeight = 16
)

func (p *picking) draw(k *Kit) {
	choices := p.shown()
	box := p.place(k)
	k.floatingCard(box)
	inside := box.Inset(padding, 0)
	head := inside.Top(p.headHeight())
	if !p.menu {
		p.drawHead(k, head.Inset(Gap, 0))
	}
	inside.Bottom(Gap)
	if len(choices) == 0 {
		k.Canvas.Text("Nothing matches.", inside.Top(k.RowHeight()).Inset(Gap, 0), paint.Left, Quiet)
		return
	}
	if p.moved {
		p.reveal(k, choices, inside)
	}
	k.Scroll(inside, &p.scroll, func(content paint.Rect) float64 {
		rows, height := p.lay(k, choices, content)
		for i, row := range rows {
			if startsSection(choices, i) {
				heading := paint.Rect{X: row.X + Gap, Y: row.Y - sectionHeight + 4, W: row.W - Gap, H: sectionHeight - 4}
				k.Text(choices[i].Section, heading, paint.Left, Capital)
			}
			k.add(row, choices[i].Title, spot{noCursor: true, press: func() { k.choose(choices[i].Pick) }, hover: func() { p.at = i }})
			if k.inSight(row) {
				drawChoice(k, row, choices[i], p.meaning(k, choices[i], row.W), i == p.at && !k.Touch())
			}
		}
		return height
	})
}

// place returns the picker's box: under its anchor, or over it if there is more room
// there. It is sized for all the choices, so that it stays still while it is filtered.
func (p *picking) place(k *Kit) paint.Rect {
	const narrow, wide, tallest, leastRoom = 320, 520, 470, 280
	all, room := p.Choices(), k.window.Inset(8, 8)
	box := paint.Rect{X: p.anchor.X - padding, W: min(narrow, room.W)}
	if slices.ContainsFunc(all, func(c Choice) bool { return c.Meaning != "" }) {
		box.W = min(wide, room.W)
	}
	_, height := p.lay(k, all, box.Inset(padding, 0))
	box.H = min(max(height, k.RowHeight())+p.headHeight()+Gap, tallest)
	top, bottom := p.anchor.Y-Gap, p.anchor.Y+p.anchor.H+Gap
	above, below := top-room.Y, room.Y+room.H-bottom
	if max(above, below) >= leastRoom {
		box.H = min(box.H, max(above, below))
	}
	box.Y = bottom
	if box.H > below {
		box.Y = top - box.H
	}
	return keepInside(box, room)
}

func (p *picking) headHeight() float64 {
	if p.menu {
		return Gap
	}
	return pickerHead
}

func (p *picking) drawHead(k *Kit, row paint.Rect) {
	c := k.Canvas
	row.Left(c.Text(p.Title, row, paint.Left, paint.Style{Size: Plain.Size, Bold: true, Color: paint.Gold}) + padding)
	const hint = "type to find"
	if p.filter != "" {
		c.Text(p.filter+"|", row, paint.Right, Plain)
	} else if k.devices.Last == input.Keyboard && c.Width(hint, Small) <= row.W {
		c.Text(hint, row, paint.Right, Small.In(paint.Muted.Fade(0.7)))
	}
}

func (p *picking) reveal(k *Kit, choices []Choice, window paint.Rect) {
	rows, height := p.lay(k, choices, window.Shift(0, -p.scroll.offset))
	p.moved, p.scroll.most = false, max(height-window.H, 0)
	p.scroll.reveal(rows[min(p.at, len(rows)-1)].Inset(0, -Gap), window, 1)
}

func startsSection(choices []Choice, i int) bool {
	return choices[i].Section != "" && (i == 0 || choices[i].Section != choices[i-1].Section)
}

func (p *picking) lay(k *Kit, choices []Choice, area paint.Rect) (rows []paint.Rect, height float64) {
	top := area.Y
	for i, c := range choices {
		if startsSection(choices, i) {
			area.Top(sectionHeight)
		}
		lines := float64(len(p.meaning(k, c, area.W)))
		rows = append(rows, area.Top(max(k.RowHeight()-margin, titleHeight+lines*meaningHeight)))
	}
	return rows, area.Y - top
}

type wrapping struct {
	text  string
	width float64
}

// meaning returns the lines of a choice's meaning, in a row of a width.
func (p *picking) meaning(k *Kit, c Choice, width float64) []string {
	key := wrapping{c.Meaning, width}
	if c.Meaning != "" && p.wrapped[key] == nil {
		p.wrapped[key] = k.Canvas.Wrap(c.Meaning, width-2*Gap, Small)
	}
	return p.wrapped[key]
}

func drawChoice(k *Kit, row paint.Rect, choice Choice, meaning []string, current bool) {
	const indent = 16
	c, title, value := k.Canvas, Plain, Small
	if current {
		c.Round(row.Inset(0, 1), 7, chipGround)
	}
	if choice.Chosen {
		c.Round(paint.Rect{X: row.X - 3, Y: row.Y + Gap, W: 3, H: row.H - 2*Gap}, 2, paint.Gold)
	}
	if choice.Ink.A > 0 {
		title.Color = choice.Ink
	}
	if choice.Holds {
		value.Color = paint.Good
	}
	title.Bold = choice.Chosen
	row = row.Inset(Gap, margin)
	row.Left(indent * float64(choice.Depth))
	under := row.Bottom(float64(len(meaning)) * meaningHeight)
	for _, line := range meaning {
		c.Text(line, under.Top(meaningHeight).Shift(0, -1), paint.Left, Small)
	}
	row.Left(c.Text(choice.Title, row, paint.Left, title) + Gap + 2)
	row.Right(c.Text(choice.Value, row, paint.Right, value) + Gap)
	word := paint.Style{Size: 11.5, Color: paint.Muted.Fade(0.7)}
	if c.Width(choice.Word, word) <= row.W {
		c.Text(choice.Word, row, paint.Left, word)
	}
}
