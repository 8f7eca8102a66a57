package graph

import (
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// edges are places at the sides and in the corners of a view, and its middle, as shares of its size.
var edges = []geom.Vec{{X: 0.5, Y: 0.5}, {X: 0.5, Y: 0.95}, {X: 0.5, Y: 0.05}, {X: 0.05, Y: 0.95}, {X: 0.95, Y: 0.95}, {X: 0.95, Y: 0.05}}

// wantBeside fails unless some words show in the view, clear of a part of the picture and of its handle.
func (r *rig) wantBeside(words string, part paint.Rect) {
	r.t.Helper()
	part = r.camera.rectOnScreen(part).Inset(-9, -9)
	r.Draw(Live{})
	for _, label := range r.canvas.TakeLabels() {
		if label.Text != words {
			continue
		}
		if label.Box.Overlaps(part) || !r.camera.area.Contains(label.Box.At(1, 1)) || !r.camera.area.Contains(label.Box.At(0, 0)) {
			r.t.Errorf("%q is at %v, and what it is about at %v", words, label.Box, part)
		}
		return
	}
	r.t.Errorf("%q does not show", words)
}

func TestATipNeverCoversWhatItIsAbout(t *testing.T) {
	for _, share := range edges {
		for _, name := range []string{"Fight", "Calm"} {
			r := newRig(t, guardText)
			state := r.node(name)
			r.problems[stateSubject(state.State)] = problem.List{{Message: "unreachable"}}
			r.camera.pan(usualArea.At(share.X, share.Y).Sub(r.camera.onScreen(r.at(name))))
			r.pointAt(r.at(name), input.Pointer{})
			r.wantBeside("unreachable", paint.Rect(state.Rect))
		}

		r := newRig(t, guardText)
		r.carry(r.rim("Fight"), r.at("Chase"))
		r.camera.pan(usualArea.At(share.X, share.Y).Sub(r.camera.onScreen(r.at("Chase"))))
		r.wantBeside("to Chase", paint.Rect(r.node("Chase").Rect))
	}
}

// outOfSight returns a point of an arrow or of its label that the view does not show.
func (r *rig) outOfSight() (geom.Vec, bool) {
	for r.Glide() {
	}
	for _, a := range r.layout.Arrows {
		label := paint.Rect(a.Label)
		for _, p := range append([]geom.Vec{label.At(0, 0), label.At(1, 1)}, a.Points...) {
			if !r.camera.seen().Contains(p) {
				return p, true
			}
		}
	}
	return geom.Vec{}, false
}

func TestANewArrowIsInSightUnlessTheUserHasMovedTheView(t *testing.T) {
	names := []string{"Walk", "Turn", "Chase", "Fight"}
	for _, moved := range []bool{false, true} {
		r := newRig(t, guardText)
		if moved {
			r.camera.pan(geom.V(1, 0))
		}
		before := r.camera
		for i := range len(names) * len(names) {
			rule := fsm.Rule{From: []string{names[i/len(names)]}, When: []string{"hurt"}, To: fsm.To(names[i%len(names)])}
			r.Edit(r.Doc.AddRule(len(r.Doc.File().Rules), rule))
			at, lost := r.outOfSight()
			if lost && !moved {
				t.Fatalf("after %v to %v, %v is outside %v", rule.From, rule.To, at, r.camera.seen())
			}
		}
		if moved && r.camera != before {
			t.Errorf("his view went from %v to %v", before, r.camera)
		}
	}
}

func TestMovingAHeadMovesTheViewOnlyToKeepTheArrowInSight(t *testing.T) {
	const soldier = "extends: soldier"
	var still, moved int
	for i := range newRig(t, soldier).layout.Arrows {
		for _, name := range []string{"Walk", "Turn", "Chase", "Fight", "Search"} {
			r := newRig(t, soldier)
			before, points := r.camera, r.layout.Arrows[i].Points
			r.dragTo(points[len(points)-1], r.at(name))
			if at, lost := r.outOfSight(); lost {
				t.Errorf("with arrow %d led to %s, %v is outside %v", i, name, at, r.camera.seen())
			}
			if r.camera == before {
				still += r.edits
				continue
			}
			moved++
			r.camera = before
			if _, lost := r.outOfSight(); !lost {
				t.Errorf("with arrow %d led to %s, the view moved though all was in sight", i, name)
			}
		}
	}
	if still == 0 || moved == 0 {
		t.Errorf("the view stayed after %d edits, and moved after %d", still, moved)
	}
}

func TestADragToTheEdgeIsNoWishToKeepTheView(t *testing.T) {
	r := newRig(t, guardText)
	r.carry(r.rim("Fight"), r.at("Chase"))
	for range 60 {
		r.pointAt(r.camera.inPicture(usualArea.At(0.5, 0.999)), input.Pointer{Down: true})
	}
	r.pointAt(r.camera.inPicture(usualArea.At(0.5, 0.999)), input.Pointer{Released: true})
	if at, lost := r.outOfSight(); lost || r.edits != 1 {
		t.Errorf("after %d edits, %v is outside %v", r.edits, at, r.camera.seen())
	}
}
