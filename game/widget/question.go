package widget

import (
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// Question is a small dialog. It adds a Cancel button to its answers.
type Question struct {
	Title, Text string

	// With Typed, it has a field that starts with Start. Enter in it gives the first answer.
	Typed bool
	Start string

	Answers []Answer
}

// Answer is a button of a question.
type Answer struct {
	Label string

	// Give is called with what was typed. Its error is shown, and the question stays open.
	Give func(typed string) error
}

// asking is a question while it is open.
type asking struct {
	Question
	typed   string
	mistake error
}

const answerField = "answer"

// Ask opens a question.
func (k *Kit) Ask(q Question) {
	a := &asking{Question: q, typed: q.Start}
	a.open(k)
}

func (a *asking) open(k *Kit) {
	k.open(a)
	k.MoveCursor(popupGroup, a.Answers[0].Label)
	k.cursor.shown = k.cursor.shown || !k.Touch() && !a.Typed // so that Enter answers at once
	if a.Typed {
		k.startTyping(id{popupGroup, answerField, 1}, entry{text: a.typed, commit: a.keep})
		k.typing.entered = func(byTab bool) { a.leaveField(k, byTab) }
	}
}

// leaveField gives the first answer, unless the player may be on his way to another.
func (a *asking) leaveField(k *Kit, byTab bool) {
	if byTab || k.devices.Last == input.Gamepad && len(a.Answers) > 1 {
		k.cursor.shown = true
	} else {
		a.give(k, a.Answers[0])
	}
}

func (a *asking) keep(text string) error {
	a.typed = text
	return nil
}

func (a *asking) give(k *Kit, answer Answer) {
	k.Close()
	a.mistake = answer.Give(a.typed)
	if a.mistake != nil {
		a.open(k)
	}
}

func (a *asking) steer(k *Kit, f input.Frame) {
	if f.Pressed.Has(input.Back) {
		k.Close()
	} else {
		k.steer(f)
	}
}

func (a *asking) draw(k *Kit) {
	const width, inset = 420, 20
	k.Canvas.Fill(k.window, paint.Black.Fade(0.55))
	room := k.window.Inset(8, 8)
	box := paint.Around(room.At(0.5, 0.3), min(width, room.W), 0) // high up, clear of a phone's keyboard
	inside := box.Inset(inset, 0)

	// It is laid out once where nothing shows, to learn its height.
	clip, spots := k.clip, k.spots
	k.clip = paint.Rect{}
	box.H = a.drawInside(k, inside) + 2*inset - margin
	k.clip, k.spots = clip, spots
	clear(k.names)

	box = keepInside(box.Shift(0, -box.H/2), room)
	k.floatingCard(box)
	a.drawInside(k, box.Inset(inset, inset))
}

func (a *asking) drawInside(k *Kit, area paint.Rect) (height float64) {
	flow := k.Flow(area, 0)
	flow.Note(a.Title, Title)
	flow.Note(a.Text, Quiet)
	flow.Space(Gap)
	if a.Typed {
		Field{Name: answerField, Text: a.typed, Set: a.keep}.Draw(k, flow.Strip(k.RowHeight()))
	}
	if a.mistake != nil {
		flow.Note(a.mistake.Error(), Small.In(paint.Heart))
	}
	flow.Space(Gap)
	look := Primary
	for _, answer := range a.Answers {
		flow.Add(Button{Label: answer.Label, Look: look, Press: func() { a.give(k, answer) }})
		look = Usual
	}
	flow.Add(Button{Label: "Cancel", Press: k.Close})
	return flow.Height()
}
