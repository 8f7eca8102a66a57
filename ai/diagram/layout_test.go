package diagram

import (
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

var (
	workbench = Options{Size: geom.V(900, 480)}
	inspector = Options{Size: geom.V(320, 230), Brief: true}
)

// everyBrain returns the built-in brains of soldiers and of levels, and the watchman.
func everyBrain(t *testing.T) map[string]*fsm.Table {
	tables := map[string]*fsm.Table{"watchman": watchman(t)}
	for _, name := range guard.Source(nil).Names() {
		tables[name] = builtIn(t, name)
	}
	levels := brain.Source{Builtin: []fs.FS{os.DirFS("../../assets/levels")}}
	if levels.Names() == nil {
		t.Fatal("the levels' brains were not found")
	}
	for _, name := range levels.Names() {
		tables[name] = levelBrain(t, levels, name)
	}
	return tables
}

func wantReadable(t *testing.T, l Layout, room geom.Vec, leastScale float64) {
	t.Helper()
	wantNoOverlap(t, l)
	wantNoArrowThroughAState(t, l)
	for _, fault := range strayLabels(l) {
		t.Error(fault)
	}
	if n := crossings(l); n > len(l.Labels)*2/3 {
		t.Errorf("%d crossings among %d labels", n, len(l.Labels))
	}
	if scale := l.Fit(room); scale < leastScale {
		t.Errorf("it must shrink to %.2f", scale)
	}
}

func TestEveryBuiltInBrainIsReadable(t *testing.T) {
	for name, table := range everyBrain(t) {
		t.Run(name, func(t *testing.T) {
			l := Whole(table, fsm.Deterministic).Layout(workbench)
			wantReadable(t, l, workbench.Size, 0.85)
			for _, label := range l.Labels {
				if strings.Contains(words(label), "…") {
					t.Errorf("%q is cut", words(label))
				}
			}
			for _, mode := range modes {
				wantReadable(t, New(table, mode).Layout(inspector), inspector.Size, 0.75)
			}
		})
	}
}

func TestABrainWithLongListsOfSourcesFitsInTheLowestInspector(t *testing.T) {
	low := Options{Size: geom.V(320, 150), Brief: true}
	wantReadable(t, New(builtIn(t, "listener"), fsm.Randomized).Layout(low), low.Size, 0.75)
}

func TestTheClassicSoldierIsASquareWithNoCrossing(t *testing.T) {
	for _, o := range []Options{workbench, inspector, {Size: geom.V(360, 150), Brief: true}} {
		l := New(builtIn(t, "soldier"), fsm.Deterministic).Layout(o)
		columns, rows := map[float64]bool{}, map[float64]bool{}
		for _, n := range l.Nodes {
			columns[n.Rect.Center().X], rows[n.Rect.Center().Y] = true, true
		}
		if len(columns) != 2 || len(rows) != 2 || crossings(l) > 0 {
			t.Errorf("in %v: %d columns, %d rows and %d crossings", o.Size, len(columns), len(rows), crossings(l))
		}
	}
}

func TestRandomNestedMachinesDoNotOverlap(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			states := 1 + int(seed*seed%41)
			table, o := randomMachine(t, states, 2*states, seed), []Options{workbench, inspector}[seed%2]
			if seed%3 == 0 {
				o.Folded = func(box fsm.StateID) bool { return box%2 == 0 }
			}
			l := Whole(table, fsm.Randomized).Layout(o)
			wantNoOverlap(t, l)
			wantNoArrowThroughAState(t, l)
		})
	}
}

func TestTheLargestMachineHasAllItsArrows(t *testing.T) {
	table := randomMachine(t, fsm.MaxStates, fsm.MaxRules, 1)
	l, want := Whole(table, fsm.Randomized).Layout(workbench), 0
	for _, r := range table.Rules {
		want += len(r.Sources) * len(r.Targets)
	}
	if len(l.Nodes) != fsm.MaxStates || len(l.Arrows) != want {
		t.Errorf("%d nodes and %d of %d arrows", len(l.Nodes), len(l.Arrows), want)
	}
}

func TestThePictureTakesTheShapeOfItsRoom(t *testing.T) {
	g := Whole(randomMachine(t, 50, 100, 1), fsm.Randomized)
	wide, tall := g.Layout(workbench).Bounds, g.Layout(Options{Size: geom.V(390, 700)}).Bounds
	if wide.W < 1.2*wide.H || tall.H < 1.2*tall.W {
		t.Errorf("%v for a wide room, and %v for a tall one", wide, tall)
	}
}

func TestTheSameGraphGivesTheSamePicture(t *testing.T) {
	g := Whole(randomMachine(t, 12, 24, 1), fsm.Randomized)
	if !reflect.DeepEqual(g.Layout(workbench), g.Layout(workbench)) {
		t.Error("two pictures differ")
	}
}

func TestStatesKeepTheirOrderWhenTheModeOrTheOddsChange(t *testing.T) {
	soldier := builtIn(t, "soldier")
	bold := parse(t, "extends: soldier\nrules: [{id: notice, chance: 5%}, {id: lose, to: {Turn: 1, Search: 99}}]")
	if !New(soldier, fsm.Randomized).SameShape(New(bold, fsm.Randomized)) || New(soldier, fsm.Deterministic).SameShape(New(bold, fsm.Deterministic)) {
		t.Error("odds change the shape only without dice")
	}
	first := New(soldier, fsm.Randomized).Layout(inspector)
	for _, g := range []Graph{New(soldier, fsm.Deterministic), New(bold, fsm.Deterministic), New(bold, fsm.Randomized)} {
		l := g.Layout(inspector)
		for _, a := range l.Nodes {
			for _, b := range l.Nodes {
				now, was := a.Rect.Center().Sub(b.Rect.Center()), first.node(a.State).Rect.Center().Sub(first.node(b.State).Rect.Center())
				if now.X > 0 != (was.X > 0) || now.Y > 0 != (was.Y > 0) {
					t.Errorf("%v: %s moved past %s", g.Mode, a.Name.Text, b.Name.Text)
				}
			}
		}
	}
}

func TestALongNameIsCutToFitItsState(t *testing.T) {
	name := strings.Repeat("Long", 500)
	l := New(compile(t, []fsm.State{{Name: name}}, rule(name, name)), fsm.Deterministic).Layout(Options{})
	wantNoOverlap(t, l)
	if n := l.Nodes[0]; !strings.HasSuffix(n.Name.Text, "…") || n.Rect.W > 200 {
		t.Errorf("%q is %v wide", n.Name.Text, n.Rect.W)
	}
}
