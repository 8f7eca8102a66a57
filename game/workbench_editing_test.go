package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

func TestWhatIsTypedNamesANewState(t *testing.T) {
	ground := func(b *builder) geom.Vec { return b.Reach("graph").Box.At(0.9, 0.9) }
	ways := map[string]func(*builder){
		"+ State":    func(b *builder) { b.Click("+ State") },
		"+ Box":      func(b *builder) { b.Click("+ Box") },
		"+ Variable": func(b *builder) { b.Click("+ Variable") },
		"a double click": func(b *builder) {
			b.frame(input.Frame{Pointer: input.Pointer{At: ground(b), Pressed: true, Double: true}})
		},
		"an arrow to the ground": func(b *builder) {
			b.Drag(b.state("Fight").At(0.97, 0.99), ground(b))
			b.Click("some time has passed")
		},
	}
	for way, add := range ways {
		b := newBuilder(t, "yard", "", laptop)
		add(b)
		b.Enter("Run2")
		if !strings.Contains(b.text(), " Run2:") && !strings.Contains(b.text(), "{Run2:") {
			t.Errorf("after %s the text is\n%s", way, b.text())
		}
	}
}

func TestAClickThatEndsTheNamingStillCounts(t *testing.T) {
	b := newBuilder(t, "yard", "", laptop)
	b.Click("+ State", "+ State")
	b.frame(input.Typed("Nap"))
	b.frame(input.Frame{Pointer: input.Pointer{At: b.Reach("Start here").Box.Center(), Pressed: true}}) // up again within the frame
	b.frame(input.Frame{Pointer: input.Pointer{At: b.Reach("Start here").Box.Center()}})
	if !strings.Contains(b.text(), "State1:") || b.Graph.Table.NameOf(b.Graph.Table.Start) != "Nap" {
		t.Errorf("the text is\n%s", b.text())
	}
}

func TestAFingerIsAskedForANameOnlyWhenItTapsIt(t *testing.T) {
	b := newBuilder(t, "yard", "", paint.Rect{W: 390, H: 844})
	b.g.devices.Last = input.Touch
	b.Click("+ State")
	if b.Graph.Naming() {
		t.Fatal("the keyboard came up")
	}
	b.Click("name")
	b.wantShown("Name the state")
}

func TestTheMapMarksWhoeverIsOffItAndRestartReturnsToTheSoldier(t *testing.T) {
	b := newBuilder(t, "sandbox", "", laptop)
	marked := func() (names []string) {
		for range fsm.TickRate { // the camera glides
			b.frame(input.Frame{})
		}
		for _, word := range b.words {
			if word.Text == "You" || word.Text == "Otto" {
				names = append(names, word.Text)
			}
		}
		return names
	}
	want := func(when, name string) {
		t.Helper()
		if got := marked(); !slices.Equal(got, []string{name}) {
			t.Errorf("%s the markers are %q, want %s", when, got, name)
		}
	}
	want("at first", "You")
	b.Click("map")
	b.g.runner.world().Player.Pos.X += 3
	want("while he steers", "Otto")
	b.Click("Restart")
	want("after Restart", "You")
}
