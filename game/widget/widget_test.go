package widget_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/widget/widgettest"
)

// form has one of each control in an area that scrolls, and two stops above it.
type form struct {
	*widgettest.User
	scroll       widget.Scroll
	fruit, name  string
	on           bool
	share, count float64
	pressed      []string
	rest         input.Frame // what the kit left of the last frame with presses
}

func newForm(t *testing.T, device input.Device) *form {
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	canvas.Scale = 2
	f := &form{User: &widgettest.User{T: t, Kit: widget.New(canvas, &input.Devices{Last: device})}, share: 0.5}
	f.Frame = func(frame input.Frame) {
		pressed := frame.Pressed
		f.Kit.Handle(&frame)
		if pressed != 0 {
			f.rest = frame
		}
		f.draw()
	}
	f.draw()
	return f
}

func (f *form) press(name string) func() { return func() { f.pressed = append(f.pressed, name) } }

func (f *form) draw() {
	k := f.Kit
	k.Begin(paint.Rect{W: 390, H: 400})
	k.Group("graph")
	k.Stop(paint.Rect{X: 20, Y: 20, W: 60, H: 30}, widget.Stop{Name: "Walk", Press: f.press("Walk")})
	k.Stop(paint.Rect{X: 200, Y: 30, W: 60, H: 30}, widget.Stop{Name: "Turn", Press: f.press("Turn")})
	k.Group("form")
	k.Scroll(paint.Rect{X: 10, Y: 200, W: 360, H: 150}, &f.scroll, func(content paint.Rect) float64 {
		flow := k.Flow(content, 40)
		flow.Row("Eat")
		flow.Add(
			widget.Button{Name: "fruit", Label: f.fruit, Picker: &widget.Picker{Title: "Fruit", Choices: f.fruits}},
			widget.Slider{Name: "share", Value: f.share, Range: widget.Range{Max: 1, Step: 0.1}, Length: 150, Set: func(v float64, _ bool) { f.share = v }},
			widget.Toggle{Label: "ripe", On: f.on, Set: func(on bool) { f.on = on }},
			widget.Number{Name: "count", Value: f.count, Range: widget.Range{Max: 9, Step: 1}, Unit: " kg", Set: func(v float64) { f.count = v }},
			widget.Field{Name: "name", Text: f.name, Set: f.setName},
		)
		for i := range 30 {
			name := fmt.Sprint("button ", i)
			flow.Add(widget.Button{Label: name, Press: f.press(name)})
		}
		return flow.Height()
	})
	k.End()
}

func (f *form) setName(text string) error {
	if text == "bad" {
		return errors.New("not that")
	}
	f.name = text
	return nil
}

func (f *form) fruits() (choices []widget.Choice) {
	for i := range 40 {
		name := fmt.Sprint("fruit ", i)
		choices = append(choices, widget.Choice{Title: name, Meaning: "It is sweet.", Chosen: name == f.fruit, Pick: func() { f.fruit = name }})
	}
	return choices
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestEveryControlWorksByMouseAndByTouch(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Touch} {
		f := newForm(t, device)
		f.Click("fruit", "fruit 33", "ripe", "more count", "more count", "less count", "button 29", "name")
		f.Enter("Otto")
		f.Slide("share", 0.3)
		want(t, "the form", fmt.Sprintln(f.fruit, f.on, f.count, f.pressed, f.name, f.share), "fruit 33 true 1 [button 29] Otto 0.3\n")
	}
}

func TestAFingerThatScrollsPressesNothing(t *testing.T) {
	for _, name := range []string{"share", "ripe"} {
		f := newForm(t, input.Touch)
		before := f.Reach(name).Box
		f.Drag(before.At(0.9, 0.5), before.At(0.9, 0.5).Add(geom.V(0, -60)))
		after, _ := f.Kit.Find(name)
		want(t, "the distance scrolled", before.Y-after.Box.Y, 60)
		want(t, "the form", fmt.Sprint(f.share, f.on), "0.5 false")
	}
}

func TestTheCursorTravelsFromStopsToControlsAndScrollsThemIntoSight(t *testing.T) {
	f := newForm(t, input.Gamepad)
	f.Press(input.Down, input.Right, input.Confirm, input.Next, input.Confirm, input.Down, input.Down, input.Confirm)
	f.Press(input.Right, input.Right, input.Right)
	want(t, "the form", fmt.Sprintln(f.pressed, f.fruit, f.share), "[Turn] fruit 2 0.7\n")
	for range 20 {
		f.Press(input.Down)
		_, name, _ := f.Kit.Cursor()
		place, _ := f.Kit.Find(name)
		if !place.Window.Contains(place.Box.Center()) {
			t.Fatalf("the cursor is on %q, which is out of sight", name)
		}
	}
}

func TestTypingFiltersAPicker(t *testing.T) {
	f := newForm(t, input.Keyboard)
	f.Click("fruit")
	f.Enter("FRU 27")
	want(t, "the fruit", f.fruit, "fruit 27")
	f.Click("fruit")
	f.Enter("nothing like it")
	want(t, "that it is still open", f.Kit.Busy(), true)
}

func TestBackClosesWhatIsOpenAndOnlyThenReachesTheScreen(t *testing.T) {
	f := newForm(t, input.Gamepad)
	f.Click("fruit")
	f.Press(input.Back)
	want(t, "what the screen got", f.rest.Pressed, 0)
	f.Press(input.Back)
	want(t, "what the screen got", f.rest.Pressed, input.Back)
}

func TestWhatIsTypedWronglyChangesNothingAndCanBeTypedAgain(t *testing.T) {
	f := newForm(t, input.Keyboard)
	f.Click("count")
	for _, text := range []string{"10", "NaN", "many"} {
		f.Enter(text)
		want(t, "the count", f.count, 0)
	}
	f.Enter("2,5 kg")
	want(t, "the count", f.count, 2.5)
}

func TestAQuestionStaysOpenUntilItsAnswerIsTaken(t *testing.T) {
	f := newForm(t, input.Keyboard)
	f.Kit.Ask(widget.Question{Title: "Who?", Typed: true, Start: "Otto", Answers: []widget.Answer{{Label: "Name", Give: f.setName}}})
	f.Enter("bad")
	if !slices.ContainsFunc(f.Kit.Canvas.TakeLabels(), func(l paint.Label) bool { return l.Text == "not that" }) {
		t.Error("the mistake is not shown")
	}
	f.Enter("Berta")
	want(t, "the name", f.name, "Berta")
	want(t, "that it is open", f.Kit.Busy(), false)
}

func TestTabLeadsFromAQuestionsFieldToItsOtherAnswers(t *testing.T) {
	f := newForm(t, input.Keyboard)
	refuse := func(string) error { return errors.New("not this one") }
	f.Kit.Ask(widget.Question{Typed: true, Start: "Otto", Answers: []widget.Answer{{Label: "First", Give: refuse}, {Label: "Second", Give: f.setName}}})
	f.draw()
	f.Frame(input.Struck(input.Tab))
	f.Press(input.Right, input.Confirm)
	want(t, "the name", f.name, "Otto")
}
