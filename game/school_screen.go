package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/render"
	"github.com/cudgel/cudgel/game/school"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench"
)

// schoolScreen is the list of lessons. The level or the title waits under it.
type schoolScreen struct {
	*shared
	kit     *widget.Kit
	scroll  widget.Scroll
	lessons []*trial.Trial // loaded when the list is first drawn
}

const lessonsGroup = "lessons"

// openSchool shows the list, with the cursor on the lesson that is suggested.
func (s *shared) openSchool() {
	s.leaveSchool()
	s.notices.forget()
	s.screens.push(s.school)
	s.school.kit = widget.New(s.canvas, &s.devices)
	s.school.kit.MoveCursor(lessonsGroup, cardName(max(school.Suggested(s.progress.Save), 1)))
	s.school.kit.ShowCursor()
	s.devices.Edit()
	s.redraw.request()
}

// leaveSchool closes the list and the lesson, if they are open.
func (s *shared) leaveSchool() {
	if l := s.screens.lesson(); l != nil {
		l.lesson.Store()
		s.screens.remove(l)
	}
	s.screens.remove(s.school)
}

func cardName(number int) string { return fmt.Sprint("Lesson ", number) }

func (s *schoolScreen) control(frame input.Frame, pointerTaken bool) {
	s.devices.Edit()
	frame.Pointer.Pressed = frame.Pointer.Pressed && !pointerTaken
	s.kit.Handle(&frame)
	if frame.Pressed.Has(input.Back | input.Menu) {
		s.close()
	}
}

func (s *schoolScreen) close() {
	s.leaveSchool()
	s.devices.Ignore(input.Acts)
}

func (*schoolScreen) advance(input.Frame) {}

func (s *schoolScreen) load() {
	for number := len(s.lessons) + 1; number <= len(trial.Lessons()); number++ {
		t, err := school.Builtin(number)
		if err != nil {
			s.notices.refuse(err)
			return
		}
		s.lessons = append(s.lessons, t)
	}
}

func (s *schoolScreen) describe() string {
	s.load()
	words := "School. " + s.tally() + "."
	_, name, _ := s.kit.Cursor()
	for i, t := range s.lessons {
		if name == cardName(i+1) {
			return words + fmt.Sprintf(" %s, %s.", school.Heading(t), school.StandingIn(t, s.progress.Save))
		}
	}
	return words
}

func (s *schoolScreen) tally() string {
	var passed, atPar int
	for _, t := range s.lessons {
		standing := school.StandingIn(t, s.progress.Save)
		if standing >= school.Passed {
			passed++
		}
		if standing == school.AtPar {
			atPar++
		}
	}
	return fmt.Sprintf("%d of %d passed, %d at par", passed, len(s.lessons), atPar)
}

func (s *schoolScreen) draw(window paint.Rect, _ bool) ui.NoticeRoom {
	const widest, leastCard, gap = 980, 330, 10
	s.load()
	c, k := s.canvas, s.kit
	c.Gradient(window, paint.Panel.Mix(paint.Card, 0.6), paint.Panel)
	k.Begin(window)
	area := paint.Around(window.Center(), min(window.W-32, widest), window.H-16)
	head := area.Top(min(0.14*area.H, 76))
	k.Group("way out")
	k.Right(&head, widget.Button{Label: "Back", Press: s.close})
	c.Text("The school", head, paint.Left, paint.Style{Size: 28, Bold: true, Color: paint.Ink})
	k.Group(lessonsGroup)
	k.Scroll(area, &s.scroll, func(content paint.Rect) float64 {
		flow := k.Flow(content, 0)
		flow.Note("You build the guard’s mind, and a thief tests it. Take the lessons in any order.", widget.Plain)
		flow.Note(s.tally(), widget.Quiet)
		flow.Space(gap)
		columns := max(int(content.W/leastCard), 1)
		for lessons := range slices.Chunk(s.lessons, columns) {
			row := flow.Strip(min(max(window.H/7.2, 76), 104, content.W/4.2)).Inset(-gap/2, 0)
			width := row.W / float64(columns)
			for _, t := range lessons {
				s.drawCard(row.Left(width).Inset(gap/2, gap/2), t)
			}
		}
		return flow.Height()
	})
	k.End()
	return ui.NoticeRoom{Area: window}
}

func (s *schoolScreen) drawCard(card paint.Rect, t *trial.Trial) {
	c, number, standing := s.canvas, school.Number(t), school.StandingIn(t, s.progress.Save)
	ground := paint.Card
	hovered := s.kit.Area(card, cardName(number), func() { s.openLesson(school.Request{Trial: t}) })
	if hovered {
		ground = paint.Rule
	}
	c.Round(card, 11, ground)
	note, style := standing.String(), widget.Small
	switch {
	case number == school.Suggested(s.progress.Save):
		note, style = map[bool]string{true: "start here", false: "go on here"}[standing == school.New], style.In(paint.Gold)
		c.Shape(card, 11, paint.Outline(1.5), paint.Gold)
	case standing == school.New:
		note = ""
	}
	card = card.Inset(10, 9)
	render.Thumbnail(c, card.Left(1.5*card.H), t.Cases[0].Stage.Level)
	card.Left(14)
	if standing >= school.Passed {
		workbench.DrawMedal(c, card.Right(44).Center(), 17, standing)
	}
	card = paint.Around(card.Center(), card.W, 54)
	s.kit.Text(strings.ToUpper(cardName(number)), card.Top(15), paint.Left, widget.Capital)
	s.kit.Text(t.Name, card.Top(23), paint.Left, widget.Title)
	s.kit.Text(note, card, paint.Left, style)
}
