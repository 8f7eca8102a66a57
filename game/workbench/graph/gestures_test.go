package graph

import (
	"maps"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

const unpinned = `states:
  Calm:
    states:
      Walk: follow_route
      Turn: face_waypoint
  Chase: pursue
  Fight: club
rules:
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Calm, when: sees_enemy, to: Chase}
  - {from: [Chase, Fight], when: enemy_lost, to: {Walk: 1, Turn: 3}}
`

const guardText = unpinned + `layout:
  Walk: [120, 120]
  Turn: [120, 300]
  Chase: [720, 120]
  Fight: [720, 300]
`

func TestEachGestureIsOneEditOfTheText(t *testing.T) {
	free := geom.V(840, 396)
	selectRule := func(r *rig, rule int) { r.clickAt(r.layout.Arrows[rule].Label.Center(), false) }
	tests := []struct {
		name    string
		gesture func(*rig)
		want    string
	}{
		{"move", func(r *rig) { r.dragTo(r.at("Chase"), r.at("Chase").Add(geom.V(50, -23))) },
			"-Chase: [720, 120]\n+Chase: [768, 96]\n"},
		{"move a box", func(r *rig) { r.dragTo(r.at("Calm"), r.at("Calm").Add(geom.V(24, 0))) },
			"-Walk: [120, 120]\n-Turn: [120, 300]\n+Walk: [144, 120]\n+Turn: [144, 300]\n"},
		{"nest", func(r *rig) { r.dragTo(r.at("Fight"), r.at("Fight").Add(geom.V(-600, -84))) },
			"-Fight: club\n-Fight: [720, 300]\n+Fight: club\n+Fight: [120, 216]\n"},
		{"un-nest", func(r *rig) { r.dragTo(r.at("Turn"), r.at("Turn").Add(geom.V(300, 0))) },
			"-Turn: face_waypoint\n-Turn: [120, 300]\n+Turn: face_waypoint\n+Turn: [420, 300]\n"},
		{"drop on another state", func(r *rig) { r.dragTo(r.at("Fight"), r.at("Chase")) }, ""},
		{"add a state", func(r *rig) { r.clickAt(free, true) }, "+State1: {}\n+State1: [840, 396]\n"},
		{"rename", func(r *rig) {
			r.clickAt(r.at("Fight"), true)
			r.frame(input.Typed("Hit"))
			r.frame(input.Struck(input.Enter))
		}, "-Fight: club\n-{from: [Chase, Fight], when: enemy_lost, to: {Walk: 1, Turn: 3}}\n-Fight: [720, 300]\n" +
			"+Hit: club\n+{from: [Chase, Hit], when: enemy_lost, to: {Walk: 1, Turn: 3}}\n+Hit: [720, 300]\n"},
		{"draw an arrow", func(r *rig) {
			r.clickAt(r.at("Chase"), false)
			r.dragTo(r.handle(r.node("Chase")), r.at("Fight"))
		}, "+{from: Chase, when: hurt, to: Fight}\n"},
		{"draw to a box", func(r *rig) {
			r.clickAt(r.at("Chase"), false)
			r.dragTo(r.handle(r.node("Chase")), r.at("Calm"))
		}, "+{from: Chase, when: hurt, to: Calm}\n"},
		{"draw to itself", func(r *rig) {
			r.clickAt(r.at("Chase"), false)
			r.dragTo(r.handle(r.node("Chase")), r.at("Chase"))
		}, "+{from: Chase, when: hurt, to: Chase}\n"},
		{"draw to the ground", func(r *rig) {
			r.clickAt(r.at("Chase"), false)
			r.dragTo(r.handle(r.node("Chase")), free)
		}, "+State1: {}\n+{from: Chase, when: hurt, to: State1}\n+State1: [840, 396]\n"},
		{"move a head", func(r *rig) { r.dragTo(r.arrow(1, "Calm", "Chase").Tip[0].Sub(geom.V(1, 1)), r.at("Fight")) },
			"-{from: Calm, when: sees_enemy, to: Chase}\n+{from: Calm, when: sees_enemy, to: Fight}\n"},
		{"move a tail", func(r *rig) {
			selectRule(r, 1)
			r.dragTo(r.arrow(1, "Calm", "Chase").Points[0], r.at("Walk"))
		}, "-{from: Calm, when: sees_enemy, to: Chase}\n+{from: Walk, when: sees_enemy, to: Chase}\n"},
		{"move one head of a fork", func(r *rig) {
			selectRule(r, 2)
			r.dragTo(r.arrow(2, "Chase", "Turn").Tip[0], r.at("Calm"))
		}, "-{from: [Chase, Fight], when: enemy_lost, to: {Walk: 1, Turn: 3}}\n+{from: [Chase, Fight], when: enemy_lost, to: {Walk: 1, Calm: 3}}\n"},
		{"drop a head on the ground", func(r *rig) {
			selectRule(r, 1)
			r.dragTo(r.arrow(1, "Calm", "Chase").Tip[0], free)
		}, ""},
		{"delete a rule", func(r *rig) {
			selectRule(r, 0)
			r.keys(input.Delete)
		}, "-{from: Walk, when: at_waypoint, to: Turn}\n"},
		{"cancel", func(r *rig) {
			r.carry(r.at("Chase"), free)
			r.keys(input.Back)
			r.pointAt(free, input.Pointer{Released: true})
		}, ""},
		{"move by keys", func(r *rig) {
			r.clickAt(r.at("Chase"), false)
			r.act("Move")
			r.keys(input.Right, input.Up, input.Confirm)
		}, "-Chase: [720, 120]\n+Chase: [744, 96]\n"},
		{"move a head by keys", func(r *rig) {
			selectRule(r, 1)
			r.act("Move its head from Chase")
			r.keys(input.Down, input.Confirm)
		}, "-{from: Calm, when: sees_enemy, to: Chase}\n+{from: Calm, when: sees_enemy, to: Fight}\n"},
	}
	for _, test := range tests {
		for _, finger := range []bool{false, true} {
			r := newRig(t, guardText)
			r.finger = finger
			r.camera.fit(usualArea)
			test.gesture(r)
			got := changes(guardText, string(r.Doc.Text()))
			if got != test.want || r.edits != min(len(test.want), 1) {
				t.Errorf("%s (finger: %t): %d edits made\n%swant\n%s", test.name, finger, r.edits, got, test.want)
			}
		}
	}
}

func TestAMouseDrawsAnArrowFromAnyRim(t *testing.T) {
	r := newRig(t, guardText)
	r.dragTo(r.rim("Fight"), r.at("Chase"))
	if got := changes(guardText, string(r.Doc.Text())); got != "+{from: Fight, when: hurt, to: Chase}\n" {
		t.Error(got)
	}
}

func TestStatesStayPutUntilTidy(t *testing.T) {
	r := newRig(t, unpinned)
	original, places := r.Doc, r.layout.Pins()
	wantPlaces := func(when string) {
		t.Helper()
		if got := r.layout.Pins(); !maps.Equal(got, places) {
			t.Errorf("%s the states are at %v, want %v", when, got, places)
		}
	}
	r.AskForRule(r.Doc, "Fight", "Walk", usualArea)
	wantPlaces("after a new rule")
	if strings.Contains(string(r.Doc.Text()), "layout") {
		t.Error("a new rule wrote a layout")
	}

	r.clickAt(r.at("Calm"), false)
	r.moveState(r.selectedState(), geom.V(-240, 0), ground)
	if pins := r.Doc.File().Layout; len(pins) != 4 || pins["chase"] != places["chase"] || pins["walk"].X != places["walk"].X-240 {
		t.Errorf("the first move pinned %v", pins)
	}
	moved := r.Doc
	r.show(original)
	wantPlaces("after an undo")

	r.show(moved)
	r.Tidy()
	if strings.Contains(string(r.Doc.Text()), "layout") {
		t.Errorf("Tidy left\n%s", r.Doc.Text())
	}
}

func TestFoldingHidesABoxsStatesAndSelectingOneShowsThem(t *testing.T) {
	r := newRig(t, guardText)
	r.clickAt(r.node("Calm").Fold.Center(), false)
	if r.node("Walk") != nil || r.edits != 0 {
		t.Fatalf("Walk shows, or the text was edited (%d times)", r.edits)
	}
	r.selectNamed("Walk")
	if r.node("Walk") == nil {
		t.Error("Walk is still hidden")
	}
}

func TestZoomKeepsThePlaceUnderThePointer(t *testing.T) {
	r := newRig(t, guardText)
	before, zoom := r.camera.onScreen(r.at("Fight")), r.camera.zoom
	r.pointAt(r.at("Fight"), input.Pointer{Wheel: 2})
	r.frame(input.Frame{Pointer: input.Pointer{Pinch: 1.2, PinchAt: before}})
	if after := r.camera.onScreen(r.at("Fight")); !after.Within(0.01, before) || r.camera.zoom < 1.7*zoom {
		t.Errorf("Fight went from %v to %v, and the zoom from %v to %v", before, after, zoom, r.camera.zoom)
	}
}

func TestANewStateGoesWhereThereIsRoom(t *testing.T) {
	r := newRig(t, guardText)
	r.Place(paint.Rect{W: 390, H: 480})
	seen := r.camera.seen()
	r.AddState()
	at := paint.Rect(r.node("State1").Rect).Center()
	if among := at.Y > r.at("Chase").Y && at.Y < r.at("Fight").Y; among || !seen.Contains(at) {
		t.Errorf("it is at %v, in a view of %v", at, seen)
	}
}
