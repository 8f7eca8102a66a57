package graph

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
)

// builtinBrains returns the text of every soldier's and level's brain, by name.
func builtinBrains(t *testing.T) map[string]string {
	texts, source := map[string]string{}, guard.Source(nil)
	for _, name := range source.Names() {
		text, _ := source.Text(name)
		texts[name] = string(text)
	}
	levels, _ := fs.Glob(assets.Levels(), "*.yaml")
	for _, name := range levels {
		text, _ := fs.ReadFile(assets.Levels(), name)
		texts[name] = string(text)
	}
	if texts["soldier"] == "" || texts["yard.yaml"] == "" {
		t.Fatal("the built-in brains were not found")
	}
	return texts
}

func TestEveryBuiltinBrainCanBeReadWhenFitted(t *testing.T) {
	const legible = 0.7
	for name, text := range builtinBrains(t) {
		r := newRig(t, text)
		t.Logf("%s: zoom %.2f", name, r.camera.zoom)
		if r.camera.zoom < legible {
			t.Errorf("%s fits at a zoom of %.2f", name, r.camera.zoom)
		}
		r.Draw(Live{})
		words := r.canvas.TakeLabels()
		for i, a := range words {
			for _, b := range words[:i] {
				if a.Box.Inset(0.5, 1).Overlaps(b.Box) {
					t.Errorf("%s: %q lies on %q", name, a.Text, b.Text)
				}
			}
		}
		for _, l := range r.layout.Labels {
			for _, n := range r.layout.Nodes {
				if !n.Open && paint.Rect(l.Rect).Overlaps(paint.Rect(n.Rect)) {
					t.Errorf("%s: the label of rule %d lies on %s", name, l.Rule.Order, n.Name.Text)
				}
			}
		}
	}
}

func TestTheKeysReachEveryStateAndRule(t *testing.T) {
	for name, text := range builtinBrains(t) {
		r := newRig(t, text)
		r.steer(input.Frame{Pressed: input.Down})
		reached := map[brain.Subject]bool{r.Selected: true}
		for queue := []brain.Subject{r.Selected}; len(queue) > 0; queue = queue[1:] {
			for _, key := range []input.Control{input.Up, input.Down, input.Left, input.Right} {
				r.Selected = queue[0]
				r.steer(input.Frame{Pressed: key})
				if !reached[r.Selected] {
					reached[r.Selected], queue = true, append(queue, r.Selected)
				}
			}
		}
		if want := len(r.Table.States) + len(r.Table.Rules); len(reached) != want {
			t.Errorf("%s: the keys reach %d of %d", name, len(reached), want)
		}
	}
}

// fiftyStates returns a brain of seven boxes with six states each, and one more state.
func fiftyStates() string {
	var states, rules strings.Builder
	for box := range 7 {
		fmt.Fprintf(&states, "  Post%d:\n    states:\n", box)
		fmt.Fprintf(&rules, "  - {from: Post%d, when: hears_noise, to: Post%d}\n", box, (box+1)%7)
		for i := range 6 {
			fmt.Fprintf(&states, "      S%d_%d: follow_route\n", box, i)
			fmt.Fprintf(&rules, "  - {from: S%d_%d, after: 1s, to: S%d_%d}\n", box, i, box, (i+1)%6)
		}
	}
	return "states:\n" + states.String() + "  Fight: club\nrules:\n  - {from: any, when: sees_enemy, to: Fight}\n" + rules.String()
}

func TestALargeBrainOpensFoldedAndLegible(t *testing.T) {
	r := newRig(t, fiftyStates())
	if len(r.Table.States) != 50 || len(r.layout.Nodes) != 8 || r.camera.zoom < 0.7 {
		t.Errorf("%d of %d states show, at a zoom of %.2f", len(r.layout.Nodes), len(r.Table.States), r.camera.zoom)
	}
}

func unfoldedFifty(b *testing.B) *rig {
	r := newRig(b, fiftyStates())
	clear(r.folded)
	r.Tidy()
	return r
}

func BenchmarkFrameOfFiftyStates(b *testing.B) {
	r := unfoldedFifty(b)
	for b.Loop() {
		r.pointAt(r.at("S3_3"), input.Pointer{})
	}
}

func BenchmarkEditOfFiftyStates(b *testing.B) {
	r := unfoldedFifty(b)
	original := r.Doc
	for b.Loop() {
		r.Edit(original.AddRule(0, fsm.Rule{From: []string{"S0_0"}, When: []string{"hurt"}, To: fsm.To("S5_2")}))
	}
}
