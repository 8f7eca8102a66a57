package ui

import (
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
)

// Heights, in points.
const (
	pathHeight = 28
	lineHeight = 17
)

// usualLines are enough to tell how he came to most states.
const usualLines = 3

// pathBlock shows the states that he is in, from the outermost, with his time in each.
// It also returns the room that is left after the last.
func (u *UI) pathBlock(r reading, width float64) (b block, rest paint.Rect) {
	const padding, arrowWidth = 9, 14
	type pill struct {
		box        paint.Rect
		name, time string
		color      paint.Color
	}
	var pills []pill
	rest = paint.Rect{W: width, H: pathHeight}
	for depth, id := range r.table.Path(r.mind.State) {
		state, time := &r.table.States[id], seconds(r.mind.AgeAt(depth))
		timeWidth := max(u.c.Width(time, small), u.c.Width("00.0 s", small)) // so that it seldom has to grow
		pillWidth := min(u.c.Width(state.Name, strong)+timeWidth+2*padding+7, width-arrowWidth)
		if pillWidth > rest.W {
			rest = paint.Rect{X: arrowWidth, Y: rest.Y + pathHeight, W: width - arrowWidth, H: pathHeight}
		}
		pills = append(pills, pill{rest.Left(pillWidth).Inset(0, 3), state.Name, time, paint.Legible(state.Color)})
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
	}}, rest.Shift(-5, 0)
}

// whereBlock tells where he is, what he does there, and how he came there. It leaves
// room for a usual story, so that what is below it seldom moves.
func (u *UI) whereBlock(r reading, width float64) block {
	path, rest := u.pathBlock(r, width)
	doing := r.doing()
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
	if u.c.Width(doing, small) > rest.W {
		add(doing, small)
	}
	add(r.whyHere(), plain)
	add(r.luck(), small)
	add(r.changedBody(), small.In(paint.Gold))
	for _, change := range r.rewirings() {
		add("Rewired. "+session.RewiringWords(r.world, change), small.In(paint.Gold))
	}
	return block{path.height + float64(max(len(lines), usualLines))*lineHeight, func(area paint.Rect) {
		u.aside(rest.Shift(area.X, area.Y), paint.Left, small, doing)
		path.draw(area.Top(path.height))
		for _, l := range lines {
			u.c.Text(l.text, area.Top(lineHeight), paint.Left, l.style)
		}
	}}
}
