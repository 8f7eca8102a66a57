package nav_test

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestWallsThatTouchAtACornerBlockSight(t *testing.T) {
	for _, text := range []string{`
		A#.
		#..
		..B`, `
		.#A
		..#
		B..`} {
		g, a, b := parse(text)
		if g.Sees(a, b) || g.Cast(a, b.Sub(a).Unit(), 9) > 0.71 {
			t.Errorf("saw through the seam in %s", text)
		}
	}
}

func TestSightGrazesCornersAndCrossesWaterAndCover(t *testing.T) {
	g, a, b := parse(`
		A#..
		.~..
		.#".
		...B`)
	if !g.Sees(a, b) {
		t.Error("did not see")
	}
}

func TestCastStopsAtTheWallOrTheLimit(t *testing.T) {
	g, a, _ := parse(`A.~.#.`)
	for _, c := range []struct{ degrees, limit, want float64 }{
		{0, 2, 2}, {0, 8, 3.5}, {0, math.Inf(1), 3.5}, {180, 8, 0.5}, {0, -1, 0},
	} {
		if got := g.Cast(a, geom.Heading(c.degrees), c.limit); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSightIsSymmetricAndAgreesWithCast(t *testing.T) {
	d := newDice(1)
	for range 200 {
		g := d.grid(16)
		for range 200 {
			a, b := d.point(g), d.point(g)
			if g.Sees(a, b) != g.Sees(b, a) {
				t.Fatalf("sight between %v and %v goes one way", a, b)
			}
			nudge := geom.V(d.Float64(), d.Float64()).Scale(0.1) // off the ties
			a, b = a.Add(nudge), b.Add(nudge.Scale(0.5))
			if cast := g.Cast(a, b.Sub(a).Unit(), 99); math.Abs(cast-a.Dist(b)) > 1e-9 && g.Sees(a, b) != (cast > a.Dist(b)) {
				t.Fatalf("from %v to %v: Sees is %v, Cast is %v", a, b, g.Sees(a, b), cast)
			}
		}
	}
}

func TestTheOutlineIsWhatIsSensed(t *testing.T) {
	d := newDice(2)
	for range 300 {
		g := d.grid(20)
		cone := geom.Cone{
			Apex:    nav.CellAt(d.floor(g)).Center(),
			Heading: d.heading(),
			Edge:    geom.Heading(float64(15 * (1 + d.IntN(12)))),
			Range:   1 + 9*d.Float64(),
		}
		if d.IntN(2) == 0 {
			cone.Apex = cone.Apex.Add(d.heading().Scale(0.49 * d.Float64()))
		}
		rim := g.AppendOutline(nil, cone)
		for range 300 {
			// The last thousandth of the range is lost to the chords of the arc.
			p := cone.Apex.Add(geom.Heading(360 * d.Float64()).Scale(0.999 * cone.Range * math.Sqrt(d.Float64())))
			if sensed := cone.Contains(p) && g.Sees(cone.Apex, p); sensed != fanCovers(cone.Apex, rim, p) {
				t.Fatalf("%+v: sensing %v is %v, and the outline disagrees", cone, p, sensed)
			}
		}
	}
}

func fanCovers(apex geom.Vec, rim []geom.Vec, p geom.Vec) bool {
	rightOf := func(a, b geom.Vec) bool { return b.Sub(a).Cross(p.Sub(a)) > 0 }
	for i := 1; i < len(rim); i++ {
		if rightOf(apex, rim[i-1]) && rightOf(rim[i-1], rim[i]) && rightOf(rim[i], apex) {
			return true
		}
	}
	return false
}

func TestTheOutlineKeepsWhatWasInTheSlice(t *testing.T) {
	g, a, _ := parse(`A..`)
	kept := geom.V(99, 99)
	rim := g.AppendOutline([]geom.Vec{kept}, geom.Cone{Apex: a, Heading: geom.Heading(0), Edge: geom.Heading(45), Range: 2})
	if rim[0] != kept || !rim[1].Within(1e-9, geom.V(1, 0)) || !rim[len(rim)-1].Within(1e-9, geom.V(1, 1)) {
		t.Errorf("got %v", rim)
	}
}
