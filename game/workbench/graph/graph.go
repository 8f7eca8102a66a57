// Package graph shows a brain as states and arrows, and turns gestures on them
// into edits of its document. It knows no game: its caller says what to show,
// and decides what becomes of an edit.
package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/textedit"
)

// Brain is what a view shows.
type Brain struct {
	Doc      *brain.Document
	Table    *fsm.Table // made from Doc. It may be a sketch, but not nil.
	Problems problem.List

	File *brain.File // takes the place of Doc in a view that has a Wiring
}

func (b Brain) file() *brain.File {
	if b.Doc == nil {
		return b.File
	}
	return b.Doc.File()
}

// Owner is whoever keeps the document of a view.
type Owner interface {
	// Edit takes the result of one gesture, and reports whether it was made. If
	// so, it has given the new brain to [View.Show].
	Edit(doc *brain.Document, err error) bool

	// AskForRule hears that an arrow has been drawn. It is for the owner to ask for its
	// condition, and to add it to doc, which may have a new state for it to lead to.
	// The arrow shows until [View.EndAsking].
	AskForRule(doc *brain.Document, from, to string, beside paint.Rect)
}

// View is one brain on screen, with its camera and its selection.
type View struct {
	Selected brain.Subject
	Locked   bool // it is dimmed, and can only be panned and zoomed
	Focused  bool // the keys and the gamepad work it

	// Lenient takes gestures as a newcomer means them. A drag from a state's edge is always
	// a new arrow. A state that is dropped on another is an arrow too or, if the other is in
	// a box, a move into that box. The owner must then tidy, if the result [View.IsCrowded].
	Lenient bool

	// AskForState, if it is not nil, is asked what a new state is to be. It may give
	// its answer in a later frame, or never. Otherwise a new state is empty.
	AskForState func(beside paint.Rect, answer func(fsm.State))

	// Wiring, if it is not nil, takes the place of the owner, and of all the gestures that edit.
	Wiring *Wiring

	canvas  *paint.Canvas
	devices *input.Devices
	owner   Owner

	picture
	camera  camera
	pointer geom.Vec // in the picture
	byKeys  bool     // they have been used since the pointer was
	hover   target
	press   *press
	drag    drag
	asking  *arrowDrag      // it is dropped, and waits for its condition
	awaited string          // the new state that comes with that arrow, if any
	naming  *textedit.Field // of the selected state
}

// New returns a view that is empty until Show and Place are called.
func New(canvas *paint.Canvas, devices *input.Devices, owner Owner) *View {
	v := &View{canvas: canvas, devices: devices, owner: owner, camera: camera{zoom: 1, goalZoom: 1, fitted: true}}
	v.picture = newPicture(canvas)
	return v
}

// Show changes the brain or the mode. States stay where they were.
func (v *View) Show(b Brain, mode fsm.Mode) {
	if b.Table == v.Table && b.Doc == v.Doc && mode == v.mode && slices.Equal(b.Problems, v.Problems) {
		return
	}
	edited := b.Doc != v.Doc
	if edited {
		v.Cancel()
	}
	v.hover = target{}
	old := v.Table
	afresh := v.change(b, mode)
	if afresh {
		v.Fit()
	}
	if v.camera.fitted && (v.losesAState() || edited && v.losesARule()) {
		v.camera.zoomOutTo(v.bounds)
	}
	v.keepSelection(old)
}

func (v *View) losesAState() bool {
	return slices.ContainsFunc(v.layout.Nodes, func(n diagram.Node) bool { return v.cutsOff(n.Rect) })
}

// losesARule reports whether an arrow or a label lies outside the view, even in part.
func (v *View) losesARule() bool {
	hides := func(p geom.Vec) bool { return !v.camera.seenAtGoal().Contains(p) }
	return slices.ContainsFunc(v.layout.Arrows, func(a diagram.Arrow) bool { return slices.ContainsFunc(a.Points, hides) }) ||
		slices.ContainsFunc(v.layout.Labels, func(l diagram.Label) bool { return v.cutsOff(l.Rect) }) ||
		slices.ContainsFunc(v.notes, func(n note) bool { return v.cutsOff(n.Rect) })
}

func (v *View) cutsOff(part diagram.Rect) bool {
	seen, r := v.camera.seenAtGoal(), paint.Rect(part)
	return !seen.Contains(r.At(0, 0)) || !seen.Contains(r.At(1, 1))
}

// Place gives the view its part of the screen.
func (v *View) Place(area paint.Rect) {
	if area == v.camera.area {
		return
	}
	v.camera.area = area
	if v.room == (geom.Vec{}) {
		v.resize(v.camera.room())
	}
	if v.camera.fitted {
		v.Fit()
	}
}

// Reflow arranges the states for the shape that the view now has, unless the user has begun work on them.
func (v *View) Reflow() {
	const noticeable = 80 // points
	if !v.edited && !v.Busy() && v.camera.fitted && !v.room.Within(noticeable, v.camera.room()) {
		v.resize(v.camera.room())
		v.Fit()
	}
}

// Fit shows the whole picture.
func (v *View) Fit() { v.camera.fit(v.bounds) }

// Zoom goes some steps in or, if negative, out.
func (v *View) Zoom(steps float64) { v.camera.zoomBy(steps, v.camera.area.Center()) }

// Glide lets a frame's time pass, and reports whether the picture has moved.
func (v *View) Glide() bool { return v.camera.glide() }

// Where returns the place of a state or of a rule's label on screen, in points.
func (v *View) Where(s brain.Subject) (paint.Rect, bool) {
	r, ok := v.rectOf(s)
	return v.camera.rectOnScreen(r), ok
}

// Head returns the place on screen, in points, of the grip of the selected rule's first arrowhead.
func (v *View) Head() geom.Vec {
	for _, a := range v.layout.Arrows {
		if ruleSubject(a.Rule) == v.Selected {
			_, head := v.grips(&a)
			return v.camera.onScreen(head)
		}
	}
	return geom.Vec{}
}

// Handle returns the place on screen of the grip from which a selected state's arrows are drawn.
func (v *View) Handle(state fsm.StateID) geom.Vec { return v.camera.onScreen(v.handle(v.shown(state))) }

// Busy reports whether a gesture is under way, which needs all the input.
func (v *View) Busy() bool { return v.press != nil || v.drag != nil || v.naming != nil }

// Asking reports whether an arrow has been drawn, and waits for its condition.
func (v *View) Asking() bool { return v.asking != nil }

// Cancel drops the gesture that is under way.
func (v *View) Cancel() { v.press, v.drag, v.asking, v.naming = nil, nil, nil, nil }

// EndAsking forgets the arrow that was given to [Owner.AskForRule]. If it was added with a
// new state, that is now to be named.
func (v *View) EndAsking() {
	if v.awaited != "" {
		v.offerName(v.awaited)
	}
	v.asking, v.awaited = nil, ""
}
