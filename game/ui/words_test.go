package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/world"
)

// find draws a scene, and returns where some words are.
func (s screen) find(scene ui.Scene, words string) (box paint.Rect, ok bool) {
	window := paint.Rect{W: s.pixels.W / s.canvas.Scale, H: s.pixels.H / s.canvas.Scale}
	s.draw(window, scene)
	labels := s.canvas.TakeLabels()
	i := slices.IndexFunc(labels, func(l paint.Label) bool { return strings.Contains(l.Text, words) })
	if i >= 0 {
		return labels[i].Box, true
	}
	return box, false
}

func TestALineEndsWithItsStateUnlessThatOnlyPassedBy(t *testing.T) {
	screen := newScreens(t)[1]
	for stay, outlives := range map[int]bool{fsm.TickRate: false, 0: true} {
		s := start(t, "ritual", "", fsm.Deterministic)
		w := s.World()
		wait := func(ticks int) {
			for range ticks {
				w.Step(world.Wait)
			}
		}
		w.Score.Kills, w.Score.Taunts = 3, 3
		wait(2 + stay)
		if _, shown := screen.find(ui.Scene{Session: s}, "Now hop"); !shown {
			t.Fatalf("after %d ticks, the hint does not show", stay)
		}
		w.Score.LeftHops = 2
		wait(fsm.TickRate / 2)
		_, shown := screen.find(ui.Scene{Session: s}, "Now hop")
		if shown != outlives || w.Objective() != "Take the passage" {
			t.Errorf("after a stay of %d ticks, the goal is %q, and that the hint shows is %t", stay, w.Objective(), shown)
		}
	}
}

func TestRemovedSoldiersAreNotCounted(t *testing.T) {
	s := start(t, "sandbox", "", fsm.Deterministic)
	post := replay.Edit{Role: "soldier", Route: []geom.Vec{s.World().Level.Player}}
	for _, edit := range []replay.Edit{post, post, {Remove: 1}} {
		if err := s.Edit(edit); err != nil {
			t.Fatal(err)
		}
	}
	s.Pick(1)
	if _, ok := newScreens(t)[1].find(ui.Scene{Session: s, Inspector: true}, "1 of 2"); !ok {
		t.Error("the first of the two who are left is not 1 of 2")
	}
}

func TestTheInspectorScrollsAsFarAsTheWheelSays(t *testing.T) {
	onPhones(t, func(t *testing.T, p phone) {
		const points = 4
		scene := ui.Scene{Session: start(t, "yard", "", fsm.Deterministic), Inspector: true}
		before, _ := p.find(scene, "Chase")
		at := p.ui.Lay(p.pixels, scene).Panel.Center()
		p.ui.Point(&input.Frame{Pointer: input.Pointer{At: at, Wheel: -1.0 * points / input.NotchPoints}})
		after, _ := p.find(scene, "Chase")
		if int(before.Y-after.Y+0.5) != points {
			t.Errorf("it went from %v to %v", before.Y, after.Y)
		}
	})
}
