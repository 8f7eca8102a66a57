package workbench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/textedit"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/widget"
)

// drawLesson draws the task, the cases and the hints, over a foot with the par.
func (l *lessonBench) drawLesson() {
	if l.places.lesson.W == 0 {
		return
	}
	k, area := l.Kit, l.places.lesson.Inset(14, 0)
	k.Group(lessonGroup)
	var foot paint.Rect
	if l.places.roomy {
		area.Top(10)
		area.Bottom(6)
		foot = area.Bottom(l.footHeight())
	}
	k.Scroll(area, &l.scroll, func(content paint.Rect) float64 {
		flow := k.Flow(content, 0)
		for paragraph := range strings.SplitSeq(strings.TrimSpace(l.lesson.Trial.Text), "\n\n") {
			flow.Note(strings.Join(strings.Fields(paragraph), " "), widget.Plain)
			flow.Space(4)
		}
		for _, hint := range l.shownHints() {
			flow.Note("Hint: "+hint, widget.Plain.In(paint.Gold))
			flow.Space(4)
		}
		task := paint.Rect{X: content.X, Y: content.Y + 3, W: content.W, H: max(flow.Height()-6, 1)}
		k.Stop(task, widget.Stop{Name: "task"}) // so that the keys can scroll back to it
		l.drawCases(flow)
		if !l.places.roomy {
			l.drawFoot(flow.Strip(l.footHeight()))
		}
		return flow.Height()
	})
	if l.places.roomy {
		l.drawFoot(foot)
	}
}

func (l *lessonBench) shownHints() []string { return l.lesson.Trial.Hints[:l.hints] }

func (l *lessonBench) drawCases(flow *widget.Flow) {
	l.Kit.Text(strings.ToUpper(l.scoreInWords()), flow.Strip(26), paint.Left, widget.Capital)
	if !l.lesson.Running() {
		problems := l.lesson.Problems()
		first := slices.IndexFunc(problems, func(p problem.Problem) bool { return p.Severity == problem.Error })
		flow.Note(textedit.Describe(problems[max(first, 0)]), widget.Plain.In(paint.Heart))
		flow.Space(widget.Gap)
	}
	failure, failed := l.lesson.Failure()
	for i := range l.lesson.Marks {
		l.drawCase(flow, i)
		if failed && i == failure {
			l.drawFailure(flow, i)
		}
	}
}

func (l *lessonBench) drawCase(flow *widget.Flow, i int) {
	const signWidth, watchWidth, line = 34, 58, 17
	c, mark, name := l.canvas, l.lesson.Marks[i], l.lesson.Trial.Cases[i].Name
	lines := c.Wrap(name, flow.Width()-signWidth-8, widget.Plain)
	card := flow.Strip(float64(len(lines)+1)*line+16).Inset(0, 2)
	hovered := l.Kit.Area(card, name, func() { l.watch(i) })
	ground, action := paint.Card, "watch"
	if hovered {
		ground = paint.Rule
	}
	c.Round(card, 10, ground)
	if i == l.lesson.Viewing.Case {
		action = "watching"
		c.Shape(card, 10, paint.Outline(1.5), paint.Muted)
	}
	l.drawSign(card.Left(signWidth).Center(), mark)
	card.Right(8)
	card.Top(6)
	for _, words := range lines {
		l.Kit.Text(words, card.Top(line), paint.Left, widget.Plain)
	}
	row := card.Top(line)
	summary := cmp.Or(mark.Summary, "not tested yet")
	if c.Width(summary, widget.Small) < row.W-watchWidth {
		l.Kit.Text(action, row, paint.Right, widget.Small.In(paint.Muted.Fade(0.7)))
	}
	l.Kit.Text(summary, row, paint.Left, widget.Small)
}

// drawSign draws a tick, a cross, or a ring that turns while the case is being marked.
func (l *lessonBench) drawSign(at geom.Vec, mark school.Mark) {
	c := l.canvas
	switch {
	case !l.lesson.Running():
		c.Ring(at, 6, 2, paint.Rule)
	case !mark.Fresh || !l.lesson.IsCurrent():
		turn := float64(8 * l.frames)
		c.Path(paint.Arc(nil, at, 6, turn, turn+270), 2, paint.Muted)
	case mark.Passed:
		drawTick(c, at, 7, paint.Good)
	default:
		c.Line(at.Add(geom.V(-5, -5)), at.Add(geom.V(5, 5)), 2.4, paint.Heart)
		c.Line(at.Add(geom.V(-5, 5)), at.Add(geom.V(5, -5)), 2.4, paint.Heart)
	}
}

func (l *lessonBench) drawFailure(flow *widget.Flow, i int) {
	const indent = 10
	mark, top := l.lesson.Marks[i], flow.Strip(0)
	inner := l.Kit.Flow(top.Shift(0, 4), indent)
	detail := widget.Small
	if mark.Advice == "" {
		detail.Color = paint.Ink
	}
	inner.Note(sentence(mark.Advice), widget.Plain)
	inner.Note(sentence(mark.Why), detail)
	show := func() {
		l.lesson.Viewing.ShowFailure(i)
		l.reasons = true
		l.showMap()
	}
	inner.Add(widget.Button{Label: "Show the moment, at " + ui.Clock(mark.Tick), Name: "Show the moment", Press: when(mark.Fresh, show)})
	l.canvas.Round(paint.Rect{X: top.X + 1, Y: top.Y + 6, W: 2, H: inner.Height() - 6}, 1, paint.Heart.Fade(0.6))
	flow.Space(inner.Height() + 8)
}

func (l *lessonBench) watch(i int) {
	l.lesson.Viewing.Watch(i)
	l.showMap()
}

// showMap brings the map into sight, with the soldier's reasons in the panel.
func (l *lessonBench) showMap() {
	l.Graph.Selected = brain.Subject{}
	l.editor.hidden, l.tab = false, gameTab
}

func (l *lessonBench) footHeight() float64 { return l.parHeight() + l.Kit.RowHeight() + 4 }

func (l *lessonBench) drawFoot(area paint.Rect) {
	t := l.lesson.Trial
	l.canvas.Fill(area.Top(1), paint.Rule)
	l.drawPar(area.Top(l.parHeight()))
	if len(t.Hints) > 0 {
		label := "Hint"
		if l.hints > 0 && l.hints < len(t.Hints) {
			label = "Another hint"
		}
		l.Kit.Left(&area, widget.Button{Label: label, Name: "Hint", Press: when(l.hints < len(t.Hints), func() {
			l.hints, l.scroll = l.hints+1, widget.Scroll{}
		})})
	}
	if l.lesson.Standing() >= school.Passed {
		l.Kit.Right(&area, l.onward())
	}
}
