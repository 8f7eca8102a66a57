package graph

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// usualArea is what the workbench gives the graph in a window of 1280 by 720.
var usualArea = paint.Rect{W: 984, H: 456}

// A rig owns a view, and works it as a user would. Each new arrow gets the condition "hurt".
type rig struct {
	*View
	t      testing.TB
	edits  int
	finger bool
}

func newRig(t testing.TB, text string) *rig {
	t.Helper()
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t}
	r.View = New(canvas, &input.Devices{}, r)
	r.Focused = true
	source := guard.Source(nil)
	source.Builtin = append(source.Builtin, assets.Levels())
	r.show(source.Open("mine.yaml", []byte(text)))
	r.Place(usualArea)
	return r
}

func (r *rig) show(doc *brain.Document) {
	r.Show(Brain{Doc: doc, Table: world.Sketch(doc.File(), nil)}, fsm.Randomized)
}

func (r *rig) Edit(doc *brain.Document, err error) bool {
	if err != nil {
		r.t.Fatal(err)
	}
	r.edits++
	r.show(doc)
	return true
}

func (r *rig) AskForRule(doc *brain.Document, from, to string, _ paint.Rect) {
	r.Edit(doc.AddRule(len(doc.File().Rules), fsm.Rule{From: []string{from}, When: []string{"hurt"}, To: fsm.To(to)}))
}

func (r *rig) frame(f input.Frame) {
	r.Update(f, false)
	for r.Glide() {
	}
	r.Draw(Live{})
	r.canvas.TakeLabels()
	r.canvas.TakeShapes()
}

func (r *rig) pointAt(at geom.Vec, p input.Pointer) {
	p.At, p.Moved, p.Finger = r.camera.onScreen(at), true, r.finger
	r.frame(input.Frame{Pointer: p})
}

// carry presses at a place of the picture, and moves through others.
func (r *rig) carry(from geom.Vec, through ...geom.Vec) {
	r.pointAt(from, input.Pointer{Pressed: true, Down: true})
	for _, at := range through {
		r.pointAt(at, input.Pointer{Down: true})
	}
}

func (r *rig) dragTo(from, to geom.Vec) {
	r.carry(from, from.Add(geom.V(30, 30)), to)
	r.pointAt(to, input.Pointer{Released: true})
}

func (r *rig) clickAt(at geom.Vec, double bool) {
	r.pointAt(at, input.Pointer{Pressed: true, Down: true, Double: double})
	r.pointAt(at, input.Pointer{Released: true})
}

func (r *rig) keys(controls ...input.Control) {
	for _, control := range controls {
		r.frame(input.Frame{Pressed: control})
	}
}

func (r *rig) act(label string) {
	for _, action := range r.Actions() {
		if action.Label == label {
			action.Do()
			return
		}
	}
	r.t.Fatalf("%q is not offered", label)
}

func (r *rig) node(name string) *diagram.Node {
	state, _ := r.Table.Lookup(name)
	return r.nodes[state]
}

func (r *rig) at(name string) geom.Vec  { return r.node(name).Name.Rect.Center() }
func (r *rig) rim(name string) geom.Vec { return paint.Rect(r.node(name).Rect).At(0.9, 1) }

func (r *rig) arrow(rule int, from, to string) diagram.Arrow {
	for _, a := range r.layout.Arrows {
		if a.Rule.Index == rule && r.name(a.From) == from && r.name(a.To) == to {
			return a
		}
	}
	r.t.Fatalf("rule %d has no arrow from %s to %s", rule, from, to)
	return diagram.Arrow{}
}

// changes returns the lines that the text has lost and gained, such as "-old\n+new\n".
func changes(before, after string) (diff string) {
	for line := range strings.Lines(before) {
		if !strings.Contains("\n"+after, "\n"+line) {
			diff += "-" + strings.TrimLeft(line, " -")
		}
	}
	for line := range strings.Lines(after) {
		if !strings.Contains("\n"+before, "\n"+line) {
			diff += "+" + strings.TrimLeft(line, " -")
		}
	}
	return diff
}
