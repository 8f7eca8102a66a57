package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/ui"
)

type phone struct {
	screen
	devices *input.Devices
}

func onPhones(t *testing.T, test func(*testing.T, phone)) {
	for _, size := range []paint.Rect{{W: 844, H: 390}, {W: 667, H: 331}, {W: 568, H: 300}, {W: 390, H: 760}, {W: 375, H: 600}} {
		t.Run(fmt.Sprintf("%vx%v", size.W, size.H), func(t *testing.T) {
			canvas, err := paint.NewCanvas()
			if err != nil {
				t.Fatal(err)
			}
			canvas.Scale = 1
			devices := &input.Devices{Last: input.Touch}
			test(t, phone{screen{canvas, ui.New(canvas, devices), size}, devices})
		})
	}
}

func (p phone) labels(scene ui.Scene) []paint.Label {
	p.draw(p.pixels, scene)
	return slices.Clone(p.canvas.TakeLabels())
}

// tap touches a label that has just been drawn, and returns the controls that this presses.
func (p phone) tap(t *testing.T, text string) input.Control {
	t.Helper()
	labels := p.canvas.TakeLabels()
	i := slices.IndexFunc(labels, func(l paint.Label) bool { return l.Text == text })
	if i < 0 {
		t.Fatalf("nothing says %q", text)
	}
	frame := input.Frame{Pointer: input.Pointer{At: labels[i].Box.Center(), Pressed: true}}
	p.ui.Point(&frame)
	return frame.Pressed
}

func TestOnAPhoneNoWordsAreCutOrUnderAButton(t *testing.T) {
	toolbar := slices.Repeat([]ui.Chip{{Label: "rifleman"}}, 9)
	onPhones(t, func(t *testing.T, p phone) {
		for i, name := range level.Story() {
			s := start(t, name, "", fsm.Deterministic)
			s.Frame(0, false)
			scene := ui.Scene{Session: s, Heading: fmt.Sprintf("%d  %s", i+1, s.World().Level.Title), Toolbar: toolbar}
			for _, s.Paused = range []bool{false, true} {
				for _, label := range p.labels(scene) {
					if label.Cut {
						t.Errorf("%s: %q is cut", name, label.Text)
					}
					for _, b := range p.devices.Pad.Buttons {
						own := label.Box.Center().Within(4, b.At)
						if !own && label.Box.Clamp(b.At).Within(b.Radius, b.At) {
							t.Errorf("%s: %q is under a button", name, label.Text)
						}
					}
				}
			}
		}
	})
}

func TestOnAPhoneTheInspectorOpensAndCloses(t *testing.T) {
	onPhones(t, func(t *testing.T, p phone) {
		scene := ui.Scene{Session: start(t, "yard", "", fsm.Deterministic)}
		for _, text := range []string{"minds", "close"} {
			p.draw(p.pixels, scene)
			if p.tap(t, text) != input.Inspector {
				t.Errorf("%q does not work the inspector", text)
			}
			scene.Inspector = true
		}
	})
}

func TestATapTurnsAScaleDownAsWellAsUp(t *testing.T) {
	onPhones(t, func(t *testing.T, p phone) {
		var steps []int
		volume := ui.Item{Label: "Volume", Scale: true, Value: func() string { return "7" }, Adjust: func(step int) { steps = append(steps, step) }}
		var pressed input.Control
		for _, sign := range []string{"−", "+"} {
			p.ui.Begin(p.pixels)
			p.ui.DrawMenu(p.pixels, &ui.Menu{Items: []ui.Item{volume}})
			pressed |= p.tap(t, sign)
		}
		if pressed != 0 || !slices.Equal(steps, []int{-1, 1}) {
			t.Errorf("it moved by %v, and pressed %v", steps, pressed)
		}
	})
}
