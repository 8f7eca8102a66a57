package nav_test

import (
	"maps"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestBeliefSpreadsRoundWallsAndNotThroughThem(t *testing.T) {
	g, spot, behind := parse(`
		A#B
		.#.
		...`)
	var b nav.Belief
	b.Reset(g, spot, geom.Vec{})
	for tiles, want := range []bool{false, false, false, false, false, true} {
		if b.Holds(nav.CellAt(behind)) != want || b.Holds(cell(1, 0)) {
			t.Errorf("after %d tiles: %v", tiles, maps.Collect(b.Cells()))
		}
		b.Spread(1)
	}
}

func TestALookWipesWhatIsSeenAndLeavesTheRest(t *testing.T) {
	g, eye, far := parse(`
		.......
		.A.."B.
		.......`)
	var b nav.Belief
	b.Reset(g, eye, geom.V(1, 0))
	b.Spread(9)
	cone := geom.Cone{Apex: eye, Heading: geom.V(1, 0), Edge: geom.Heading(45), Range: 9}
	b.Wipe(eye, 9, func(p geom.Vec) bool { return cone.Contains(p) && g.At(nav.CellAt(p)) != nav.Cover })
	grass := cell(4, 1)
	if best, _ := b.Likeliest(eye, cone.Heading); best != grass || b.Holds(nav.CellAt(far)) || !b.Holds(cell(0, 1)) {
		t.Errorf("he would look at %v, of %v", best, maps.Collect(b.Cells()))
	}
	cone.Apex, cone.Edge = geom.V(3.5, 1.5), geom.Heading(180)
	b.Wipe(eye, 9, cone.Contains)
	if best, ok := b.Likeliest(eye, cone.Heading); ok {
		t.Errorf("having seen everything, he would look at %v", best)
	}
}

func TestClearanceNeverOverstates(t *testing.T) {
	roomy := 0
	for seed := range uint64(200) {
		d := newDice(seed)
		g := d.blocks(30, 3, 0.1)
		p := d.point(g)
		room := g.Clearance(p)
		if room > 2 {
			roomy++
		}
		for range 50 {
			if q := p.Add(d.heading().Scale(room * d.Float64())); room > 0 && !g.Walkable(nav.CellAt(q)) {
				t.Fatalf("seed %d: %v is within %v of %v", seed, q, room, p)
			}
		}
	}
	if roomy == 0 {
		t.Error("no point had any room")
	}
}
