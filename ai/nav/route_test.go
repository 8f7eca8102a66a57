package nav_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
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
		corners, err := f.Route(g, from, to, radius)
		if err != nil {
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

func TestARouteIsPulledStraight(t *testing.T) {
	g, a, b := parse(`
		A......
		.......
		######.
		......B`)
	var f nav.Finder
	if corners, _ := f.Route(g, a, b, 0.3); !slices.Equal(corners, []nav.Cell{cell(6, 1)}) {
		t.Errorf("got %v", corners)
	}
	if corners, err := f.Route(g, a, geom.V(6.5, 1.2), 0.3); err != nil || len(corners) != 0 {
		t.Errorf("in plain view: got %v, %v", corners, err)
	}
}

func TestARouteStartsFromABodyPressedIntoAWall(t *testing.T) {
	g, _, b := parse(`
		...B
		####`)
	if corners, err := new(nav.Finder).Route(g, geom.V(0.1, 0.9), b, 0.3); err != nil || len(corners) != 0 {
		t.Errorf("got %v, %v", corners, err)
	}
}

func TestRoutesArriveHoweverShortTheyAreCut(t *testing.T) {
	d := newDice(7)
	var f nav.Finder
	for range 3000 {
		g := d.grid(30)
		from, radius := d.body(g)
		to := g.Nearest(nav.CellAt(from), d.point(g), radius)
		path, _ := f.Path(g, nav.CellAt(from), nav.CellAt(to))
		bound := from.Dist(path[0].Center()) + pathLength(path) + to.Dist(path[len(path)-1].Center())
		for _, f.MaxCorners = range []int{0, 1, 8} {
			if walked := walkRoute(t, &f, g, from, to, radius); walked > bound+1e-9 {
				t.Fatalf("from %v to %v: walked %v, and the path is %v", from, to, walked, bound)
			}
		}
	}
}

const gap = `
	A......
	.......
	###.###
	.......
	......B`

func TestABodyTooWideForOneTileIsRefused(t *testing.T) {
	g, a, b := parse(gap)
	for _, radius := range []float64{0.5, 0.51, 3, -0.1, math.Inf(1), math.NaN()} {
		if _, err := new(nav.Finder).Route(g, a, b, radius); !strings.Contains(fmt.Sprint(err), "under 0.5") {
			t.Errorf("a route for a radius of %v: %v", radius, err)
		}
		for name, call := range map[string]func(){
			"Fits":     func() { g.Fits(a, radius) },
			"Slide":    func() { g.Slide(a, geom.V(0.1, 0), radius) },
			"Passable": func() { g.Passable(a, b, radius) },
			"Nearest":  func() { g.Nearest(nav.CellAt(a), b, radius) },
		} {
			if got := panicOf(call); !strings.Contains(got, "under 0.5") {
				t.Errorf("%s with a radius of %v: %s", name, radius, got)
			}
		}
	}
}

func TestTheWidestBodyAndAPointGoThroughAGapOfOneTile(t *testing.T) {
	g, a, b := parse(gap)
	for _, radius := range []float64{0, math.Nextafter(0.5, 0)} {
		walkRoute(t, &nav.Finder{MaxCorners: 10}, g, a, b, radius)
	}
}

func TestAnUnknownTerrainIsRefused(t *testing.T) {
	got := panicOf(func() { nav.NewGrid(1, 1, func(nav.Cell) nav.Terrain { return 9 }) })
	if !strings.Contains(got, "(0, 0) is nav.Terrain(9)") {
		t.Error(got)
	}
}

func panicOf(call func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	call()
	return ""
}
