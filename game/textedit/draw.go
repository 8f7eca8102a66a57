package textedit

import (
	"strconv"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit/buffer"
)

// Draw draws a text in a box, with its problems marked on their lines and listed
// below it.
func (a *Area) Draw(c *paint.Canvas, box paint.Rect, text string, problems problem.List) {
	a.follow(text)
	a.pointer.buttons = a.pointer.buttons[:0]
	c.Flush()
	c.Fill(box, paper)
	a.drawProblems(c, &box, problems)

	v := &a.view
	v.layOut(c, box)
	a.scrollToInterest()
	c.Within(box, func() {
		first, end := v.visible()
		for row := first; row < end; row++ {
			a.drawBehind(c, row)
		}
		a.markProblems(c, problems)
		a.drawRows(c)
		a.drawCaret(c)
		thumb, scrolls := v.thumb()
		if scrolls {
			c.Round(thumb.Inset(4, 3), 3, paint.Muted.Fade(0.45))
		}
		if a.pointer.menu {
			a.drawMenu(c)
		}
	})
}

func (a *Area) scrollToInterest() {
	const context = 2 // rows
	v := &a.view
	if a.revealing {
		v.show(v.rows.OfLine(a.firstTinted)-context, v.rows.OfLine(a.lastTinted+1)-1+context)
		if !a.isTinted(a.CaretLine()) {
			a.buffer.MoveTo(v.rows.PlaceInLine(a.firstTinted, 1), false)
		}
	}
	if v.seeksCaret {
		row, _ := v.rows.Find(a.buffer.Caret())
		v.show(row, row)
	}
	a.revealing, v.seeksCaret = false, false
}

func (a *Area) isTinted(line int) bool { return line >= a.firstTinted && line <= a.lastTinted }

// drawBehind draws a row's tints and its part of the selection.
func (a *Area) drawBehind(c *paint.Canvas, row int) {
	v := &a.view
	at, strip := v.rows.All[row], v.strip(row)
	if a.focused && at.Line == a.CaretLine() {
		c.Fill(strip, paint.White.Fade(0.04))
	}
	if a.isTinted(at.Line) {
		c.Fill(strip, blue.Fade(0.1))
		c.Fill(strip.Left(3), blue)
	}
	from, to := a.buffer.Selection()
	if from < to && from <= at.End && to > at.Start {
		selected := v.between(row, from, to)
		if to > at.End { // the line's end is selected too
			selected.W += v.columnWidth / 2
		}
		c.Fill(selected, highlight)
	}
}

func (a *Area) drawRows(c *paint.Canvas) {
	v := &a.view
	first, end := v.visible()
	var line, start int
	var spans []buffer.Span
	for row := first; row < end; row++ {
		at := v.rows.All[row]
		if at.Line != line {
			line, start = at.Line, v.rows.All[v.rows.OfLine(at.Line)].Start
			spans = buffer.Spans(v.rows.Text[start:a.buffer.LineEnd(start)])
		}
		if at.Start == start {
			a.drawNumber(c, row)
		}
		from := at.Start
		for _, span := range spans {
			to := min(start+span.End, at.End)
			if from < to {
				write(c, v.rows.Text[from:to], v.between(row, from, to), inks[span.Kind])
				from = to
			}
		}
	}
}

func (a *Area) drawNumber(c *paint.Canvas, row int) {
	v := &a.view
	line, box, ink := v.rows.All[row].Line, v.strip(row), paint.Muted.Fade(0.6)
	if a.focused && line == a.CaretLine() {
		ink = paint.Ink
	}
	c.Text(strconv.Itoa(line), box.Left(v.gutter.W-1.5*v.columnWidth), paint.Right, mono.In(ink))
}

func (a *Area) drawCaret(c *paint.Canvas) {
	v, caret := &a.view, a.buffer.Caret()
	at := v.at(caret)
	v.caret = c.Pixels(paint.Rect{X: at.X, Y: v.text.Clamp(at.At(0, 0)).Y, H: at.H})
	if !a.focused {
		return
	}
	row, _ := v.rows.Find(caret)
	underline(c, v.between(row, caret-a.composed, caret), paint.Ink)
	drawCaret(c, at)
	from, to := a.buffer.Selection()
	if a.pointer.finger && from < to {
		c.Disc(handle(v.at(from)), handleRadius, blue)
		c.Disc(handle(v.at(to)), handleRadius, blue)
	}
}

const handleRadius = 6

// handle returns where a finger takes hold of an end of the selection.
func handle(end paint.Rect) geom.Vec { return end.At(0, 1).Add(geom.V(0, handleRadius-1)) }
