package occupancy_test

import (
	"maps"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/occupancy"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestBeliefSpreadsRoundWallsAndNotThroughThem(t *testing.T) {
	g := nav.ParseGrid(`
		.#.
		.#.
		...`)
	spot, behind := geom.V(0.5, 0.5), geom.V(2.5, 0.5)
	var b occupancy.Belief
	b.Reset(g, spot, geom.Vec{})
	for tiles, want := range []bool{false, false, false, false, false, true} {
		if b.Holds(nav.CellAt(behind)) != want || b.Holds(nav.Cell{X: 1, Y: 0}) {
			t.Errorf("after %d tiles: %v", tiles, maps.Collect(b.Cells()))
		}
		b.Spread(1)
	}
}

func TestALookWipesWhatIsSeenAndLeavesTheRest(t *testing.T) {
	g := nav.ParseGrid(`
		.......
		...."..
		.......`)
	eye, far := geom.V(1.5, 1.5), geom.V(5.5, 1.5)
	var b occupancy.Belief
	b.Reset(g, eye, geom.V(1, 0))
	b.Spread(9)
	cone := geom.Cone{Apex: eye, Heading: geom.V(1, 0), Edge: geom.Heading(45), Range: 9}
	b.Wipe(eye, 9, func(p geom.Vec) bool { return cone.Contains(p) && g.At(nav.CellAt(p)) != nav.Cover })
	grass := nav.Cell{X: 4, Y: 1}
	if best, _ := b.Likeliest(eye, cone.Heading); best != grass || b.Holds(nav.CellAt(far)) || !b.Holds(nav.Cell{X: 0, Y: 1}) {
		t.Errorf("he would look at %v, of %v", best, maps.Collect(b.Cells()))
	}
	cone.Apex, cone.Edge = geom.V(3.5, 1.5), geom.Heading(180)
	b.Wipe(eye, 9, cone.Contains)
	if best, ok := b.Likeliest(eye, cone.Heading); ok {
		t.Errorf("having seen everything, he would look at %v", best)
	}
}
