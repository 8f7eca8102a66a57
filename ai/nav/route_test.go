package nav_test

import (
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// walkRoute follows a route, asking again wherever the finder cuts it short,
// and returns the distance walked.
func walkRoute(t *testing.T, f *nav.Finder, g *nav.Grid, from, to geom.Vec, radius float64) (walked float64) {
	t.Helper()
	walk := func(next geom.Vec) {
		if !g.Passable(from, next, radius) {
			t.Fatalf("a body of radius %v cannot walk the leg from %v to %v", radius, from, next)
		}
		walked, from = walked+from.Dist(next), next
	}
	for range 1000 {
		corners, ok := f.Route(g, from, to, radius)
		if !ok {
			t.Fatalf("no route from %v to %v", from, to)
		}
		for _, c := range corners {
			walk(c.Center())
		}
		if f.MaxCorners == 0 || len(corners) < f.MaxCorners {
			walk(to)
			return walked
		}
	}
	t.Fatalf("never arrived at %v", to)
	return 0
}
