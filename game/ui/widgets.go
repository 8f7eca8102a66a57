package ui

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

var (
	large   = paint.Style{Size: 28, Bold: true, Color: paint.Ink}
	heading = paint.Style{Size: 18, Bold: true, Color: paint.Ink}
	body    = paint.Style{Size: 15, Color: paint.Ink}
	plain   = paint.Style{Size: 13.5, Color: paint.Ink}
	strong  = paint.Style{Size: 13.5, Bold: true, Color: paint.Ink}
	small   = paint.Style{Size: 12.5, Color: paint.Muted}
	capital = paint.Style{Size: 11.5, Bold: true, Color: paint.Muted}
)

// textFromLeft sets text at the left of a row, and takes its width off the row.
func (u *UI) textFromLeft(row *paint.Rect, text string, style paint.Style, gap float64) {
	row.Left(u.c.Text(text, *row, paint.Left, style) + gap)
}

// textFromRight is the same from the right.
func (u *UI) textFromRight(row *paint.Rect, text string, style paint.Style, gap float64) {
	row.Right(u.c.Text(text, *row, paint.Right, style) + gap)
}

// aside sets optional words, if there is room for all of them.
func (u *UI) aside(row paint.Rect, align paint.Align, style paint.Style, text string) {
	if u.c.Width(text, style) <= row.W {
		u.c.Text(text, row, align, style)
	}
}

// paragraph sets wrapped text at the top of an area, and takes it off the area.
func (u *UI) paragraph(area *paint.Rect, text string, align paint.Align, style paint.Style) {
	u.c.Lines(u.c.Wrap(text, area.W, style), area, style.Size*1.35, align, style)
}

func (u *UI) paragraphHeight(text string, width float64, style paint.Style) float64 {
	return float64(len(u.c.Wrap(text, width, style))) * style.Size * 1.35
}

func (u *UI) capWidth(name string) float64 {
	if name == "" {
		return 0
	}
	return max(u.c.Width(name, capital)+10, 19)
}

// keyCap draws a key's name at the left of a row, and takes it off the row.
func (u *UI) keyCap(row *paint.Rect, name string, ink paint.Color) {
	if name == "" {
		return
	}
	r := row.Left(u.capWidth(name))
	u.c.Shape(paint.Around(r.Center(), r.W, 19), 5, paint.Outline(1), ink.Fade(0.45))
	u.c.Text(name, r, paint.Center, capital.In(ink))
	row.Left(6)
}

// Chip is a small button, or with neither Control nor Press, a label.
type Chip struct {
	Label   string
	Control input.Control // which it presses, and whose key it shows
	Press   func()
	Lit     bool
	Swatch  paint.Color
	Keyless bool
	Width   float64 // at least, in points
}

func (u *UI) chipKey(chip Chip) string {
	if chip.Keyless {
		return ""
	}
	return u.devices.Name(chip.Control)
}

func (u *UI) chipWidth(chip Chip) float64 {
	width := u.c.Width(chip.Label, plain) + 17
	key := u.chipKey(chip)
	if key != "" {
		width += u.capWidth(key) + 6
	}
	if chip.Swatch.A > 0 {
		width += 16
	}
	return max(width, chip.Width)
}

func (u *UI) chip(r paint.Rect, chip Chip, ground paint.Color) {
	s, ink := spot{press: chip.Press, hold: chip.Control & input.Rewind}, paint.Muted.Mix(paint.Ink, 0.45)
	if chip.Control != 0 {
		s.press = u.presser(chip.Control)
	}
	hovered := u.spot(r, s) && s.press != nil
	if chip.Lit {
		ground, ink = paint.Ink, paint.Panel
	} else if hovered {
		ground, ink = paint.Rule, paint.Ink
	}
	r = paint.Around(r.Center(), r.W, min(r.H, 30))
	u.c.Round(r, 15, ground)
	r = r.Inset(8, 0)
	u.keyCap(&r, u.chipKey(chip), ink)
	if chip.Swatch.A > 0 {
		u.c.Disc(r.Left(16).At(0.35, 0.5), 5.5, chip.Swatch)
	}
	u.c.Text(chip.Label, r, paint.Center, plain.In(ink))
}

func (u *UI) card(r paint.Rect, radius float64) {
	u.c.Shape(r.Shift(0, 5), radius, paint.Blurred(26), paint.Black.Fade(0.7))
	u.c.Outlined(r, radius, paint.Panel, 1, paint.Rule)
}

// dialog draws a card in the middle of the window, shrunk if it does not fit.
func (u *UI) dialog(window paint.Rect, width, height float64, draw func(inside paint.Rect)) {
	const margin, padding = 10, 24
	width, height = width+2*padding, height+2*padding
	scale := u.c.Scale
	shrink := max(min(1, (window.W-2*margin)/width, (window.H-2*margin)/height), 0.1)
	u.c.Scale *= shrink
	r := paint.Around(window.Center().Scale(1/shrink), width, height)
	u.card(r, 16)
	u.spot(r, spot{})
	draw(r.Inset(padding, padding))
	u.c.Scale = scale
}

// mark draws a tick or a cross, for those who cannot tell the colours apart.
func (u *UI) mark(at geom.Vec, holds bool) {
	line := func(x1, y1, x2, y2 float64, color paint.Color) {
		u.c.Line(at.Add(geom.V(x1, y1)), at.Add(geom.V(x2, y2)), 1.9, color)
	}
	if holds {
		line(-4, 0.5, -1.3, 3.3, paint.Good)
		line(-1.3, 3.3, 4, -3.3, paint.Good)
	} else {
		line(-3, -3, 3, 3, paint.Muted.Fade(0.8))
		line(-3, 3, 3, -3, paint.Muted.Fade(0.8))
	}
}

// meter draws a bar that is filled to a share.
func (u *UI) meter(r paint.Rect, share float64, color paint.Color) {
	r = paint.Around(r.Center(), r.W, 5)
	u.c.Round(r, 3, paint.Rule)
	u.c.Round(r.Left(r.W*min(max(share, 0), 1)), 3, color)
}
