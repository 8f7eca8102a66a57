package ui

import (
	"github.com/cudgel/cudgel/game/paint"
)

// Heights, in points.
const (
	pathHeight = 26
	lineHeight = 17
)

// pathBlock shows the states that he is in, from the outermost, with his time in each.
func (u *UI) pathBlock(r reading, width float64) block {
	const padding, arrowWidth = 9, 14
	type pill struct {
		box        paint.Rect
		name, time string
		color      paint.Color
	}
	var pills []pill
	rest := paint.Rect{W: width, H: pathHeight}
	for depth, id := range r.table.Path(r.mind.State) {
		state, time := &r.table.States[id], seconds(r.mind.AgeAt(depth))
		timeWidth := max(u.c.Width(time, small), u.c.Width("00.0 s", small)) // so that it seldom has to grow
		pillWidth := min(u.c.Width(state.Name, strong)+timeWidth+2*padding+5, width-arrowWidth)
		if pillWidth > rest.W {
			rest = paint.Rect{X: arrowWidth, Y: rest.Y + pathHeight, W: width - arrowWidth, H: pathHeight}
		}
		pills = append(pills, pill{rest.Left(pillWidth).Inset(0, 2), state.Name, time, paint.Legible(state.Color)})
		rest.Left(arrowWidth)
	}
	return block{rest.Y + pathHeight, func(area paint.Rect) {
		for i, p := range pills {
			box := p.box.Shift(area.X, area.Y)
			if i > 0 {
				u.c.TextAt("›", box.Shift(-arrowWidth/2, -1).At(0, 0.5), body.In(paint.Muted))
			}
			u.c.Round(box, box.H, p.color.Fade(0.16))
			box = box.Inset(padding, 0)
			u.textFromRight(&box, p.time, small.In(paint.Muted.Mix(paint.Ink, 0.4)), 4)
			u.c.Text(p.name, box, paint.Left, strong.In(p.color))
		}
		u.aside(rest.Shift(area.X-5, area.Y), paint.Left, small, r.doing())
	}}
}

// whyBlock tells how he came here. It leaves room for a usual story, so that what
// is below it seldom moves.
func (u *UI) whyBlock(r reading, width float64) block {
	type line struct {
		text  string
		style paint.Style
	}
	var lines []line
	add := func(sentence string, style paint.Style) {
		if sentence == "" {
			return
		}
		for _, text := range u.c.Wrap(sentence, width, style) {
			lines = append(lines, line{text, style})
		}
	}
	add(r.whyHere(), plain)
	add(r.luck(), small)
	add(r.changedBody(), small.In(paint.Gold))
	const usualLines = 3
	return block{float64(max(len(lines), usualLines))*lineHeight + 2, func(area paint.Rect) {
		area.Top(2)
		for _, l := range lines {
			u.c.Text(l.text, area.Top(lineHeight), paint.Left, l.style)
		}
	}}
}
