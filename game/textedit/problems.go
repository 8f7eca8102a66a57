package textedit

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
)

// A problemList shows as many problems as fit below the text.
type problemList struct {
	first     int // that shows
	caretLine int // as last drawn
}

func isMarked(p problem.Problem) bool { return p.Line > 0 }

func colorOf(p problem.Problem) paint.Color {
	if p.Severity == problem.Warning {
		return paint.Gold
	}
	return paint.Heart
}

// Describe says a problem with its line, but without its file.
func Describe(p problem.Problem) string {
	if isMarked(p) {
		return fmt.Sprintf("Line %d: %s", p.Line, p.Message)
	}
	return p.Message
}

// markProblems tints the lines that show, and underlines the word of each problem.
func (a *Area) markProblems(c *paint.Canvas, problems problem.List) {
	v := &a.view
	first, end := v.visible()
	for _, p := range problems {
		if !isMarked(p) {
			continue
		}
		line := min(p.Line, v.rows.All[len(v.rows.All)-1].Line)
		top, bottom := v.rows.OfLine(line), v.rows.OfLine(line+1)
		if bottom <= first || top >= end {
			continue
		}
		for row := max(top, first); row < min(bottom, end); row++ {
			c.Fill(v.strip(row), colorOf(p).Fade(0.1))
		}
		c.Disc(v.strip(top).At(0, 0.5).Add(geom.V(8, 0)), 3, colorOf(p))
		if p.Column > 0 {
			place := v.rows.PlaceInLine(line, p.Column)
			row, _ := v.rows.Find(place)
			underline(c, v.between(row, place, a.buffer.WordAfter(place)), colorOf(p))
		}
	}
}

// drawProblems cuts the room for the list off the bottom of a box.
func (a *Area) drawProblems(c *paint.Canvas, box *paint.Rect, problems problem.List) {
	const indent, padding = 24, 4
	if a.failure != "" {
		problems = append(problem.List{{Severity: problem.Warning, Message: a.failure}}, problems...)
		a.list.first = 0
	}
	if len(problems) == 0 {
		return
	}
	wrap := func(p problem.Problem) []string { return c.Wrap(Describe(p), box.W-indent-2*padding, words) }
	shown, rows := a.list.choose(problems, a.CaretLine(), max(int(box.H/3/rowHeight), 2), wrap)
	hidden := len(problems) - len(shown)
	if hidden > 0 {
		rows++
	}
	panel := box.Bottom(float64(rows)*rowHeight + 2*padding)
	c.Fill(panel, paint.Card)
	panel = panel.Inset(0, padding)
	for _, p := range shown {
		lines := wrap(p)
		item := panel.Top(float64(len(lines)) * rowHeight)
		a.pointer.buttons.add(c, item, func() { a.jumpTo(p) })
		c.Disc(item.Left(indent).At(0.5, 0).Add(geom.V(0, rowHeight/2)), 3.5, colorOf(p))
		c.Lines(lines, &item, rowHeight, paint.Left, words)
	}
	if hidden > 0 {
		a.pointer.buttons.add(c, panel, func() { a.list.first += len(shown) })
		c.Text(fmt.Sprintf("Show more (%d)", hidden), panel.Inset(indent, 0), paint.Left, words.In(blue))
	}
}

// choose returns the problems that fit in some rows, and at least one. When the
// caret comes to a line with a problem, that one is among them.
func (l *problemList) choose(problems problem.List, caretLine, most int, wrap func(problem.Problem) []string) (shown problem.List, rows int) {
	if l.first >= len(problems) {
		l.first = 0
	}
	onCaretLine := func(p problem.Problem) bool { return isMarked(p) && p.Line == caretLine }
	for _, p := range problems[l.first:] {
		needs := len(wrap(p))
		if rows > 0 && rows+needs > most {
			break
		}
		shown, rows = append(shown, p), rows+needs
	}
	moved := caretLine != l.caretLine
	l.caretLine = caretLine
	wanted := slices.IndexFunc(problems, onCaretLine)
	if moved && wanted >= 0 && !slices.ContainsFunc(shown, onCaretLine) {
		l.first = wanted
		return l.choose(problems, caretLine, most, wrap)
	}
	return shown, rows
}

func (a *Area) jumpTo(p problem.Problem) {
	if isMarked(p) {
		a.buffer.MoveTo(a.view.rows.PlaceInLine(p.Line, p.Column), false)
		a.focused, a.view.seeksCaret = true, true
	}
}
