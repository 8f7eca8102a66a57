package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
)

var graphRoom = paint.Rect{X: 10, Y: 20, W: 328, H: 230}

func graphUI(t *testing.T, brain string) (*UI, *fsm.Table) {
	t.Helper()
	canvas, err := paint.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	canvas.Scale = 1
	parsed, err := guard.ParseBrain(brain, guard.Vocabulary())
	if err != nil {
		t.Fatal(err)
	}
	return New(canvas, &input.Devices{}), parsed.Table
}

// ringOfBoxes has boxes B0, B1… of three states each, such as B1S0.
func ringOfBoxes(boxes int) string {
	var states, rules strings.Builder
	for i := range boxes {
		fmt.Fprintf(&states, "  B%d: {states: {B%[1]dS0: stand, B%[1]dS1: stand, B%[1]dS2: stand}}\n", i)
		fmt.Fprintf(&rules, "  - {from: B%d, after: 9s, to: B%d}\n", i, (i+1)%boxes)
		fmt.Fprintf(&rules, "  - {from: B%dS0, after: 1s, to: B%[1]dS1}\n  - {from: B%[1]dS1, after: 1s, to: B%[1]dS2}\n", i)
	}
	return "states:\n" + states.String() + "rules:\n" + rules.String()
}

func TestALargeGraphFoldsTheBoxesThatHeIsNotIn(t *testing.T) {
	for boxes, wantOpen := range map[int][]string{2: {"B0", "B1"}, 5: {"B1"}, 40: {"B1"}} {
		u, table := graphUI(t, ringOfBoxes(boxes))
		state, _ := table.Lookup("B1S2")
		g := u.graphFor(graphRoom, table, table, fsm.Deterministic, state)
		var open []string
		for _, n := range g.Nodes {
			if n.Open {
				open = append(open, n.Name.Text)
			}
		}
		if !slices.Equal(open, wantOpen) {
			t.Errorf("of %d boxes, %q are open", boxes, open)
		}
		his := g.Nodes[slices.IndexFunc(g.Nodes, func(n diagram.Node) bool { return n.State == state })]
		if at := g.transform(graphRoom, state).rect(his.Rect); !graphRoom.Contains(at.Center()) {
			t.Errorf("among %d boxes, his state is out of sight at %v", boxes, at)
		}
	}
}

func TestTheWayHeCameAndHisWaysOutStandOut(t *testing.T) {
	u, table := graphUI(t, "extends: soldier")
	turn, _ := table.Lookup("Turn")
	chase, _ := table.Lookup("Chase")
	p := graphPainter{
		graph: u.graphFor(graphRoom, table, table, fsm.Deterministic, chase), state: chase,
		last: &replay.Entry{Table: table, Decision: fsm.Decision{Rule: &table.Rules[1], From: turn, To: chase, Target: chase}},
	}
	got := map[emphasis][]string{}
	for _, a := range p.Arrows {
		e := p.emphasis(&a)
		got[e] = append(got[e], fmt.Sprint(table.NameOf(a.From), a.Rule.Order))
	}
	if !slices.Equal(got[takenArrow], []string{"Turn2"}) || !slices.Equal(got[exitArrow], []string{"Chase5", "Chase6", "Chase7"}) {
		t.Error(got)
	}
}

func TestStatesStayPutWhileASliderMoves(t *testing.T) {
	u, table := graphUI(t, "extends: sentry")
	_, edited := graphUI(t, "extends: sentry\nrules: [{id: notice, chance: 100%}]")
	before, after := u.graphFor(graphRoom, table, table, fsm.Randomized, 0), u.graphFor(graphRoom, edited, edited, fsm.Randomized, 0)
	if !slices.Equal(before.Nodes, after.Nodes) {
		t.Errorf("from %v to %v", before.Nodes, after.Nodes)
	}
}

func TestARewiringMovesNoStateAndHidesNone(t *testing.T) {
	u, table := graphUI(t, "extends: soldier")
	_, rewired := graphUI(t, "extends: soldier\nrules: [{id: engage, to: Turn}]")
	before, after := u.graphFor(graphRoom, table, table, fsm.Deterministic, 0), u.graphFor(graphRoom, rewired, table, fsm.Deterministic, 0)
	samePlace := func(a, b diagram.Node) bool { return a.State == b.State && a.Rect == b.Rect }
	if !slices.EqualFunc(before.Nodes, after.Nodes, samePlace) {
		t.Errorf("from %v to %v", before.Nodes, after.Nodes)
	}
}
