package textedit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

var window = paint.Rect{W: 400, H: 300}

func newCanvas(t testing.TB) *paint.Canvas {
	t.Helper()
	c, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	c.Origin, c.Scale = geom.V(30, 10), 2 // so that pixels are not points
	return c
}

// An owner keeps an area's text, as the workbench does.
type owner struct {
	*Area
	t        testing.TB
	canvas   *paint.Canvas
	text     string
	problems problem.List
	gestures []int
	labels   []paint.Label
}

func open(t testing.TB, text string) *owner {
	o := &owner{Area: NewArea(new(input.Devices)), t: t, canvas: newCanvas(t), text: text}
	o.play(input.Frame{})
	return o
}

func (o *owner) play(frames ...input.Frame) {
	for _, frame := range frames {
		change, changed := o.Update(frame, o.text)
		if changed {
			o.text, o.gestures = change.Text, append(o.gestures, change.Gesture)
		}
		o.Draw(o.canvas, window, o.text, o.problems)
		o.labels = o.canvas.TakeLabels()
		o.canvas.TakeShapes()
	}
}

// find returns the left end of the words on screen that start so.
func (o *owner) find(start string) geom.Vec {
	o.t.Helper()
	i := slices.IndexFunc(o.labels, func(l paint.Label) bool { return strings.HasPrefix(l.Text, start) })
	if i < 0 {
		o.t.Fatalf("%q does not show in %v", start, o.labels)
	}
	return o.labels[i].Box.At(0, 0.5).Add(geom.V(1, 0))
}

func (o *owner) want(text string) {
	o.t.Helper()
	if o.text != text {
		o.t.Errorf("the text is %q, want %q", o.text, text)
	}
}

// drawn returns the frames of a press, a drag and a release.
func drawn(how input.Pointer, from, to geom.Vec) []input.Frame {
	how.At, how.Down, how.Pressed = from, true, true
	return []input.Frame{{Pointer: how}, {Pointer: input.Pointer{At: to, Down: true}}, {Pointer: input.Pointer{At: to, Released: true}}}
}

func click(at geom.Vec) []input.Frame { return drawn(input.Pointer{}, at, at) }

func numbered(lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintf(&text, "key%d_: value\n", i+1)
	}
	return text.String()
}

func TestTypingKeepsTheFilesMarkAndLineEnds(t *testing.T) {
	o := open(t, "\uFEFFname: A\r\nstates:\r\n")
	o.play(input.Typed("unheard"))
	o.play(click(o.find("states"))...)
	o.play(input.Struck(input.LineEnd, input.Enter), input.Typed("歩: {}"), input.Struck(input.TextStart, input.EraseLeft), input.Typed("#"))
	o.play(input.Struck(input.Escape), input.Typed("unheard"))
	o.want("\uFEFF#name: A\r\nstates:\r\n  歩: {}\r\n")
}

func TestAGestureEndsAtAMoveAPauseOrAnotherKindOfEdit(t *testing.T) {
	o := open(t, "")
	o.Focus()
	a, erase := input.Typed("a"), input.Struck(input.EraseLeft)
	o.play(a, a, a, erase, erase, a, input.Struck(input.CharLeft), a)
	o.play(make([]input.Frame, 100)...)
	o.play(a)
	o.text = "undone"
	o.play(a)
	var together []bool
	for i := range o.gestures[1:] {
		together = append(together, o.gestures[i] == o.gestures[i+1])
	}
	if !slices.Equal(together, []bool{true, true, false, true, false, false, false, false}) {
		t.Errorf("the gestures are %v", o.gestures)
	}
}

func TestAnInputMethodReplacesWhatItHadSoFar(t *testing.T) {
	o := open(t, "old")
	o.Focus()
	o.play(input.Struck(input.SelectAll))
	for _, s := range []input.Stroke{{Key: input.Compose, Text: "に"}, {Key: input.Compose, Text: "にほん", Replaces: "に"}, {Text: "日本", Replaces: "にほん"}} {
		o.play(input.Frame{Strokes: []input.Stroke{s}})
	}
	o.want("日本")
	if len(slices.Compact(o.gestures)) != 1 {
		t.Errorf("it took the gestures %v", o.gestures)
	}
}

func TestTheCaretKeepsItsColumnAcrossAShortLine(t *testing.T) {
	o := open(t, "abcd\n\nabcdef")
	o.Focus()
	o.play(input.Struck(input.LineEnd, input.LineDown, input.LineDown), input.Typed("|"))
	o.want("abcd\n\nabcd|ef")
}

func TestTheMouseSelectsByDraggingAndByADoubleClick(t *testing.T) {
	o := open(t, "one: two\nthree: four\n")
	o.play(drawn(input.Pointer{}, o.find("two"), o.find("four"))...)
	o.play(input.Typed("-"))
	o.want("one: -four\n")
	o.play(drawn(input.Pointer{Double: true}, o.find("one"), o.find("one"))...)
	o.play(input.Typed("1"))
	o.want("1: -four\n")
	o.play(click(geom.Vec{})...)
	if o.Focused() {
		t.Error("it kept the keyboard after a click outside")
	}
}

func TestAFingerScrollsWithoutTheKeyboardAndTapsForIt(t *testing.T) {
	o, finger := open(t, numbered(100)), input.Pointer{Finger: true}
	top := o.find("key1_")
	o.play(drawn(finger, o.find("key9_"), top)...)
	if o.Focused() || o.find("key9_") != top {
		t.Fatalf("focused is %t, and line 9 is at %v, want %v", o.Focused(), o.find("key9_"), top)
	}
	o.play(drawn(finger, top, top)...)
	if !o.Focused() || o.CaretLine() != 9 {
		t.Errorf("focused is %t, on line %d", o.Focused(), o.CaretLine())
	}
}

func TestARestingFingerSelectsAWordAndOffersTheClipboard(t *testing.T) {
	o := open(t, "one: two\n")
	frames := drawn(input.Pointer{Finger: true}, o.find("two"), o.find("two"))
	o.play(slices.Concat(frames[:1], slices.Repeat(frames[1:2], 40), frames[2:])...)
	if o.buffer.Selected() != "two" {
		t.Errorf("it selected %q", o.buffer.Selected())
	}
	o.play(click(o.find("Select all"))...)
	o.play(input.Typed("x"))
	o.want("x")
}

func TestRevealedLinesStayInPlaceWhenLinesAreAddedAbove(t *testing.T) {
	o := open(t, numbered(500))
	o.Reveal(300, 302)
	o.play(input.Frame{})
	before := o.find("key302_")
	o.text = "new: 1\nnew: 2\n" + o.text
	o.play(input.Frame{})
	if o.find("key302_") != before || o.CaretLine() != 302 {
		t.Errorf("the line went from %v to %v, and the caret is on line %d", before, o.find("key302_"), o.CaretLine())
	}
}

func TestAnUndoBringsTheCaretToWhatItChanged(t *testing.T) {
	o := open(t, numbered(500))
	o.Focus()
	o.text = strings.Replace(o.text, "key400_", "back", 1)
	o.play(input.Frame{})
	o.find("back")
	if o.CaretLine() != 400 {
		t.Errorf("the caret is on line %d", o.CaretLine())
	}
}

func TestEveryProblemCanBeReadAndLeadsToItsPlace(t *testing.T) {
	o := open(t, numbered(500))
	for line := 100; line < 107; line++ {
		o.problems.Add(problem.Place{Line: line, Column: 4}.Errorf("wrong"))
	}
	o.play(input.Frame{})
	o.play(click(o.find("Show more"))...)
	o.play(click(o.find("Line 106: wrong"))...)
	o.play(input.Typed("|"))
	o.find("key|106_")
}

func TestOnlyWhatShowsIsDrawnOfAMegabyte(t *testing.T) {
	for _, text := range []string{numbered(60_000), strings.Repeat("[a, 1] ", 150_000)} {
		o := open(t, text)
		o.Focus()
		o.play(input.Struck(input.TextEnd), input.Typed("last"), input.Struck(input.PageUp, input.PageDown))
		if len(o.labels) > 100 || !slices.ContainsFunc(o.labels, func(l paint.Label) bool { return strings.HasSuffix(l.Text, "last") }) {
			t.Errorf("%d labels were set: %.200v", len(o.labels), o.labels)
		}
	}
}

func BenchmarkAKeyInAMegabyte(b *testing.B) {
	o := open(b, numbered(60_000))
	o.Focus()
	for b.Loop() {
		o.play(input.Typed("a"), input.Struck(input.EraseLeft))
	}
}
