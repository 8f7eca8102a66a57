package diagram

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

var (
	small  = Options{Width: 280, Height: 170, TextHeight: 12}
	medium = Options{Width: 340, Height: 250, TextHeight: 14}
	tall   = Options{Width: 340, Height: 420, TextHeight: 14}
)

// checkBoxes wants every pill and label in the box, and clear of the others.
func checkBoxes(t *testing.T, l Layout, o Options) {
	t.Helper()
	type box struct {
		text     string
		at, size geom.Vec
	}
	var boxes []box
	for _, n := range l.Nodes {
		boxes = append(boxes, box{n.Text, n.Center, n.Size})
	}
	for _, e := range l.Edges {
		if e.Label != "" {
			boxes = append(boxes, box{e.Label, e.LabelAt, e.LabelSize})
		}
	}
	for i, b := range boxes {
		if !inside(b.at.Sub(b.size.Scale(0.5)), o) || !inside(b.at.Add(b.size.Scale(0.5)), o) {
			t.Errorf("%v leaves the box", b)
		}
		for _, other := range boxes[:i] {
			if overlap(b.at, b.size, other.at, other.size) {
				t.Errorf("%v overlaps %v", b, other)
			}
		}
	}
}

func inside(p geom.Vec, o Options) bool {
	return p.X >= 0 && p.Y >= 0 && p.X <= o.Width && p.Y <= o.Height
}

// checkArrows wants every arrow in the box, from rim to rim and through no pill.
func checkArrows(t *testing.T, l Layout, o Options) {
	t.Helper()
	for _, e := range l.Edges {
		for _, n := range l.Nodes {
			for state, end := range map[fsm.StateID]geom.Vec{e.From: e.Points[0], e.To: e.Head[0]} {
				if n.State == state && math.Abs(n.distance(end)) > l.TextHeight/4 {
					t.Errorf("the arrow %d>%d ends away from %s", e.From, e.To, n.Text)
				}
			}
			for i, p := range e.Points[1:] {
				if !inside(p, o) || n.distance(p) < 0 || n.distance(p.Lerp(e.Points[i], 0.5)) < 0 {
					t.Fatalf("the arrow %d>%d is out of the box, or in %s, at %v", e.From, e.To, n.Text, p)
				}
			}
		}
	}
}

func TestBuiltInBrainsAreReadableInTheInspector(t *testing.T) {
	for _, name := range guard.Source(nil).Names() {
		for _, mode := range modes {
			for _, o := range []Options{small, medium, tall} {
				t.Run(fmt.Sprint(name, mode, o.Height), func(t *testing.T) {
					l := New(builtIn(t, name), mode).Layout(o)
					checkBoxes(t, l, o)
					checkArrows(t, l, o)
					if l.Scale < 0.9 {
						t.Errorf("the text shrank to %.2f", l.Scale)
					}
					for i, e := range l.Edges {
						if e.Label != e.Odds() {
							t.Errorf("the arrow %d>%d lost its odds", e.From, e.To)
						}
						for _, other := range l.Edges[:i] {
							if e.Head[0].Within(l.TextHeight/3, other.Head[0]) {
								t.Errorf("two arrowheads meet at %v", e.Head[0])
							}
						}
					}
				})
			}
		}
	}
}

func TestRandomMachinesNeitherOverlapNorClip(t *testing.T) {
	for n := 4; n <= 20; n++ {
		for seed, o := range []Options{small, medium, tall} {
			t.Run(fmt.Sprint(n, "states", o.Height), func(t *testing.T) {
				l := New(randomMachine(t, n, uint64(seed)), fsm.Randomized).Layout(o)
				checkBoxes(t, l, o)
				checkArrows(t, l, o)
			})
		}
	}
}

func TestArrowsFromEveryStateGoRoundThePills(t *testing.T) {
	checkArrows(t, New(crowdedMachine(t, 20, 3), fsm.Randomized).Layout(tall), tall)
}

func TestStatesStayPutWhenTheModeChanges(t *testing.T) {
	soldier := builtIn(t, "soldier")
	before, after := New(soldier, fsm.Deterministic).Layout(medium), New(soldier, fsm.Randomized).Layout(medium)
	if !reflect.DeepEqual(before.Nodes, after.Nodes[:4]) {
		t.Errorf("%v moved to %v", before.Nodes, after.Nodes)
	}
}

func TestStatesStayPutWhenTheOddsChange(t *testing.T) {
	keen, err := guard.ParseBrain("{extends: soldier, rules: [{id: lose, to: {Turn: 10, Search: 90}}]}", guard.Vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	before, after := New(builtIn(t, "soldier"), fsm.Randomized).Layout(tall), New(keen.Table, fsm.Randomized).Layout(tall)
	if !reflect.DeepEqual(before.Nodes, after.Nodes) {
		t.Errorf("%v moved to %v", before.Nodes, after.Nodes)
	}
}

func TestNoRoomIsKeptForStatesThatWouldLeaveMostlyHoles(t *testing.T) {
	table := machine(t, []string{"A", "B", "C"}, chancy("A", "B", 0.1), rule("B", "C"))
	if got := New(table, fsm.Deterministic).Layout(medium).Nodes[0].Center; !got.Within(0.01, geom.V(170, 125)) {
		t.Errorf("the only state is at %v, off centre", got)
	}
}

func TestTheSameGraphGivesTheSamePicture(t *testing.T) {
	g := New(randomMachine(t, 12, 1), fsm.Randomized)
	if !reflect.DeepEqual(g.Layout(tall), g.Layout(tall)) {
		t.Error("two layouts differ")
	}
}

func TestALongNameIsCutToFitItsPill(t *testing.T) {
	o := medium
	o.Measure = func(text string) float64 { return 9 * float64(len([]rune(text))) }
	n := New(machine(t, []string{strings.Repeat("Ждать\n", 500)}), fsm.Randomized).Layout(o).Nodes[0]
	if n.Text != "Ждать Ждат…" || o.Measure(n.Text) > n.Size.X {
		t.Errorf("%q in a pill %v wide", n.Text, n.Size.X)
	}
}

func TestABoxOfAnyShapeHoldsThePicture(t *testing.T) {
	for _, table := range []*fsm.Table{builtIn(t, "veteran"), machine(t, []string{"A"}, chancy("A", "A", 0.5))} {
		for _, o := range []Options{{Width: 1, Height: 1}, {Width: 900, Height: 30}, {Width: 30, Height: 900}, {Width: 1e6, Height: 1e6}} {
			checkBoxes(t, New(table, fsm.Randomized).Layout(o), o)
		}
	}
}

func TestTheLargestMachineStillFits(t *testing.T) {
	checkBoxes(t, New(crowdedMachine(t, fsm.MaxStates, 8), fsm.Randomized).Layout(tall), tall)
}

func BenchmarkLayout(b *testing.B) {
	for _, table := range []*fsm.Table{
		builtIn(b, "soldier"), builtIn(b, "veteran"), randomMachine(b, 20, 1),
		crowdedMachine(b, fsm.MaxStates, 1), crowdedMachine(b, fsm.MaxStates, fsm.MaxStates),
	} {
		g := New(table, fsm.Randomized)
		b.Run(fmt.Sprintf("%d states %d edges", len(g.States), len(g.Edges)), func(b *testing.B) {
			for b.Loop() {
				g.Layout(tall)
			}
		})
	}
}
