package panel_test

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/stages"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/widget/widgettest"
	"github.com/cudgel/cudgel/game/workbench/panel"
	"github.com/cudgel/cudgel/game/world"
)

// A size is a window, the panel's place in it, and the device in use.
type size struct {
	window, area paint.Rect
	device       input.Device
}

var sizes = map[string]size{
	"desktop":  {paint.Rect{W: 1280, H: 720}, paint.Rect{X: 392, Y: 520, W: 860, H: 180}, input.Keyboard},
	"sideways": {paint.Rect{W: 844, H: 390}, paint.Rect{X: 480, Y: 50, W: 360, H: 336}, input.Touch},
	"upright":  {paint.Rect{W: 390, H: 844}, paint.Rect{X: 4, Y: 500, W: 382, H: 340}, input.Touch},
}

// bench is a panel with what a screen would give it. It remembers what was last drawn.
type bench struct {
	*widgettest.User
	size
	world     *world.World
	panel     panel.Panel
	subject   panel.Subject
	selection panel.Selection
	gestures  []string
	refusals  []error
	labels    []paint.Label
}

func newBench(t *testing.T, s size, text string) *bench {
	t.Helper()
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	stage, err := stages.Load("keep", "soldier", nil)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{User: &widgettest.User{T: t, Kit: widget.New(canvas, &input.Devices{Last: s.device})}, size: s}
	b.world = world.New(stage.Level, stage.Cast, fsm.Dice{})
	b.subject = panel.Subject{Selection: &b.selection, Apply: b.apply}
	b.apply(guard.Source(nil).Open("test.yaml", []byte(text)), nil, "")
	b.Frame = func(f input.Frame) {
		b.Kit.Handle(&f)
		b.draw()
	}
	b.draw()
	return b
}

func (b *bench) apply(d *brain.Document, err error, gesture string) {
	if err != nil {
		b.refusals = append(b.refusals, err)
		return
	}
	s := &b.subject
	s.Document, b.gestures = d, append(b.gestures, gesture)
	if d.Err() != nil {
		s.Table, s.Problems = nil, problem.From(d.Err(), problem.Place{})
		return
	}
	s.Table, s.Words, s.Problems = world.Sketch(d.File(), b.world.Level), b.world.Words(d.File().Kind), b.check(d.File())
}

func (b *bench) check(file *brain.File) problem.List {
	if file.Kind == brain.Level {
		machine, err := brain.Compile(file, world.Vocabulary(b.world.Level))
		if err != nil {
			return problem.From(err, problem.Place{})
		}
		return machine.Warnings
	}
	soldier, err := guard.Compile(file, guard.Vocabulary())
	if err != nil {
		return problem.From(err, problem.Place{})
	}
	return soldier.Warnings
}

func (b *bench) draw() {
	b.Kit.Begin(b.window)
	b.panel.Draw(b.Kit, b.area, b.subject)
	if b.Kit.Busy() { // only what lies on top counts
		b.Kit.Canvas.TakeLabels()
	}
	b.Kit.End()
	b.Kit.Canvas.Flush()
	b.Kit.Canvas.TakeShapes()
	b.labels = b.Kit.Canvas.TakeLabels()
}

func (b *bench) show(s panel.Selection) {
	b.selection = s
	b.draw()
}

// do clicks each step, or types one that starts with "=".
func (b *bench) do(steps ...string) {
	b.T.Helper()
	for _, step := range steps {
		text, typed := strings.CutPrefix(step, "=")
		if typed {
			b.Enter(text)
		} else {
			b.Click(step)
		}
	}
}

func (b *bench) text() string { return string(b.subject.Document.Text()) }

func (b *bench) words() string {
	var words []string
	for _, label := range b.labels {
		words = append(words, label.Text)
	}
	return strings.Join(words, " ")
}

func (b *bench) wantWords(words string) {
	b.T.Helper()
	if !strings.Contains(b.words(), words) {
		b.T.Errorf("it does not say %q, but %q", words, b.words())
	}
}

// selections lists all that can be selected.
func (b *bench) selections() []panel.Selection {
	all, file := []panel.Selection{{}}, b.subject.Document.File()
	for _, state := range file.States {
		all = append(all, panel.State(state.Name))
	}
	for i := range file.Rules {
		all = append(all, panel.Rule(i))
	}
	for _, v := range file.Vars {
		all = append(all, panel.Variable(v.Name))
	}
	return all
}
