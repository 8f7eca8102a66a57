package nav_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestTheNearestPointAcrossARiverIsOnTheBank(t *testing.T) {
	g, a, b := parse(`
		A..~~..
		...~~..
		...~~.B`)
	if got := g.Nearest(nav.CellAt(a), b, 0.3); !got.Within(1e-6, geom.V(2.7, 2.5)) {
		t.Errorf("got %v", got)
	}
}

func TestNearestGetsABodyOutOfAWall(t *testing.T) {
	g, p := nav.ParseGrid(`.###..`), geom.V(2.9, 0.5)
	if got := g.Nearest(nav.CellAt(p), p, 0.3); !got.Within(1e-6, geom.V(4.3, 0.5)) {
		t.Errorf("got %v", got)
	}
}

func TestNearestIsReachableAndHardToBeat(t *testing.T) {
	d := newDice(5)
	for range 3000 {
		g := d.grid(12)
		p, radius := d.body(g)
		from, goal := nav.CellAt(p), d.point(g)
		reachable := func(p geom.Vec) bool { return g.Fits(p, radius) && g.Connected(from, nav.CellAt(p)) }
		got := g.Nearest(from, goal, radius)
		if !reachable(got) || reachable(goal) && got != goal {
			t.Fatalf("from %v toward %v: got %v", from, goal, got)
		}
		for range 50 {
			if rival := d.point(g); reachable(rival) && rival.Dist(goal) < got.Dist(goal)-radius/2 {
				t.Fatalf("%v is nearer to %v than %v is", rival, goal, got)
			}
		}
	}
}

func TestAFarGoalThatCannotBeReachedLeadsToTheNearWall(t *testing.T) {
	g := nav.NewGrid(2000, 2000, func(c nav.Cell) nav.Terrain {
		if max(c.X, c.Y) == 10 {
			return nav.Wall
		}
		return nav.Floor
	})
	if got := g.Nearest(cell(2, 5), geom.V(1990, 5.5), 0.3); got != geom.V(9.5, 5.5) {
		t.Errorf("got %v", got)
	}
}
