package diagram

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

func pinned(pins map[string]geom.Vec) Options { return Options{Size: workbench.Size, Pins: pins} }

func wantAtPins(t *testing.T, l Layout, pins map[string]geom.Vec) {
	t.Helper()
	for _, n := range l.Nodes {
		if pin, ok := pins[pinName(l.table, n.State)]; ok && !n.Rect.Center().Within(1e-6, pin) {
			t.Errorf("%s is at %v, and its pin at %v", n.Name.Text, n.Rect.Center(), pin)
		}
	}
}

func TestPinningEveryStateWhereItIsChangesNothing(t *testing.T) {
	for _, table := range []*fsm.Table{builtIn(t, "veteran"), watchman(t), randomMachine(t, 50, 100, 2)} {
		g := Whole(table, fsm.Randomized)
		free := g.Layout(workbench)
		fixed := g.Layout(pinned(free.Pins()))
		fixed.pins = nil
		if !reflect.DeepEqual(free, fixed) {
			t.Errorf("%s changed", table.Name)
		}
	}
}

func TestADraggedBoxTakesItsStatesAndArrowsAlong(t *testing.T) {
	table := watchman(t)
	g, calm, by := Whole(table, fsm.Randomized), stateCalled(t, table, "Calm"), geom.V(-703.3, 121.7)
	before := g.Layout(workbench)
	pins := before.Pins()
	for _, n := range before.Nodes {
		if !n.Open && table.Contains(calm, n.State) {
			pins[pinName(table, n.State)] = n.Rect.Center().Add(by)
		}
	}
	after := g.Layout(pinned(pins))
	wantNoOverlap(t, after)
	wantNoArrowThroughAState(t, after)
	for _, n := range before.Nodes {
		want := n.Rect.Center()
		if table.Contains(calm, n.State) {
			want = want.Add(by)
		}
		if got := after.node(n.State).Rect.Center(); !got.Within(1e-6, want) {
			t.Errorf("%s is at %v, want %v", n.Name.Text, got, want)
		}
	}
}

func TestAFoldedBoxLiesAmongItsPinsAndUnfoldsAsItWas(t *testing.T) {
	table := watchman(t)
	g, calm := Whole(table, fsm.Randomized), stateCalled(t, table, "Calm")
	open := g.Layout(workbench)
	o := pinned(open.Pins())
	o.Folded = func(box fsm.StateID) bool { return box == calm }
	folded := g.Layout(o)
	if !holds(open.node(calm).Rect, folded.node(calm).Rect) {
		t.Errorf("it went from %v to %v", open.node(calm).Rect, folded.node(calm).Rect)
	}
	if again := g.Layout(pinned(folded.Pins())); !reflect.DeepEqual(again.Nodes, open.Nodes) {
		t.Error("the states came back elsewhere")
	}
}

func TestStatesWithoutAPinFindFreeRoom(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g, dice := Whole(randomMachine(t, 14, 18, seed), fsm.Randomized), rand.New(rand.NewPCG(seed, 1))
			pins := map[string]geom.Vec{}
			for _, n := range g.Layout(workbench).Nodes {
				if !n.Open && dice.IntN(4) > 0 {
					pins[pinName(g.Table, n.State)] = n.Rect.Center().Scale(1.13)
				}
			}
			l := g.Layout(pinned(pins))
			wantAtPins(t, l, pins)
			wantNoOverlap(t, l)
		})
	}
}

func TestAwkwardPinsLoseNoArrow(t *testing.T) {
	for _, table := range []*fsm.Table{builtIn(t, "veteran"), watchman(t), randomMachine(t, 20, 60, 3)} {
		g, dice := Whole(table, fsm.Randomized), rand.New(rand.NewPCG(1, 1))
		free := g.Layout(workbench)
		for _, scatter := range []float64{0, 100, 600, 9000, farthestPin, math.Inf(1), math.NaN()} {
			pins := map[string]geom.Vec{}
			for _, n := range free.Nodes {
				if !n.Open {
					pins[pinName(table, n.State)] = geom.V(dice.Float64(), -dice.Float64()).Scale(scatter)
				}
			}
			l := g.Layout(pinned(pins))
			if scatter <= farthestPin {
				wantAtPins(t, l, pins)
			}
			if len(l.Arrows) != len(free.Arrows) || len(l.Labels) != len(free.Labels) || !l.Bounds.size().Finite() {
				t.Errorf("%s, scattered by %v: %d arrows and %d labels in %v", table.Name, scatter, len(l.Arrows), len(l.Labels), l.Bounds)
			}
		}
	}
}
