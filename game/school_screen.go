package game

import (
	"fmt"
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
	kit    *widget.Kit
	scroll widget.Scroll
	refs   []string
	loaded []*trial.Trial // one more in each frame, since ten at once would stop the page for a moment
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
		l.lesson.Close()
		s.screens.remove(l)
	}
	s.loader.watchTrial("", nil)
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

func (s *schoolScreen) advance(input.Frame) {
	if len(s.loaded) == len(s.refs) {
		return
	}
	t, err := school.Builtin(len(s.loaded) + 1)
	if err != nil {
		s.notices.refuse(err)
	}
	s.loaded = append(s.loaded, t)
	s.redraw.request()
}

// trial returns nil for a lesson that is not loaded.
func (s *schoolScreen) trial(number int) *trial.Trial {
	if number > len(s.loaded) {
		return nil
	}
	return s.loaded[number-1]
}

func (s *schoolScreen) describe() string {
	words := "School. " + s.tally() + "."
	_, name, _ := s.kit.Cursor()
	for i, ref := range s.refs {
		if t := s.trial(i + 1); t != nil && name == cardName(i+1) {
			return words + fmt.Sprintf(" %s, %s.", school.Heading(t), school.StandingIn(ref, s.progress.Save))
		}
	}
	return words
}

func (s *schoolScreen) tally() string {
	counts := map[school.Standing]int{}
	for _, ref := range s.refs {
		counts[school.StandingIn(ref, s.progress.Save)]++
	}
	return fmt.Sprintf("%d of %d passed, %d at par", counts[school.Passed]+counts[school.AtPar], len(s.refs), counts[school.AtPar])
}

func (s *schoolScreen) draw(window paint.Rect, _ bool) ui.NoticeRoom {
	const widest, leastCard, gap = 980, 330, 10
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
		var row paint.Rect
		for i := range s.refs {
			if i%columns == 0 {
				row = flow.Strip(min(max(window.H/7.2, 76), 104, content.W/4.2)).Inset(-gap/2, 0)
			}
			s.drawCard(row.Left((content.W+gap)/float64(columns)).Inset(gap/2, gap/2), i+1)
		}
		return flow.Height()
	})
	k.End()
	return ui.NoticeRoom{Area: window}
}

func (s *schoolScreen) drawCard(card paint.Rect, number int) {
	c, t, standing := s.canvas, s.trial(number), school.StandingIn(s.refs[number-1], s.progress.Save)
	ground := paint.Card
	hovered := s.kit.Area(card, cardName(number), func() { s.openBuiltinLesson(number) })
	if hovered {
		ground = paint.Rule
	}
	c.Round(card, 11, ground)
	note, style := standing.String(), widget.Small
	switch {
	case number == school.Suggested(s.progress.Save):
		note, style = "go on here", style.In(paint.Gold)
		if standing == school.New {
			note = "start here"
		}
		c.Shape(card, 11, paint.Outline(1.5), paint.Gold)
	case standing == school.New:
		note = ""
	}
	if t == nil {
		return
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
