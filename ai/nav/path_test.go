package nav_test

import (
	"math"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/nav"
)

func pathLength(path []nav.Cell) (length float64) {
	for i := 1; i < len(path); i++ {
		length += path[i-1].Center().Dist(path[i].Center())
	}
	return length
}

func TestAPathListsItsTurnsAndCutsNoCorner(t *testing.T) {
	g, a, b := parse(`
		A....
		###~.
		B....`)
	path, _ := new(nav.Finder).Path(g, nav.CellAt(a), nav.CellAt(b))
	if want := []nav.Cell{cell(0, 0), cell(4, 0), cell(4, 2), cell(0, 2)}; !slices.Equal(path, want) {
		t.Errorf("got %v, want %v", path, want)
	}
}

func TestAPathCrossesTheLargestGrid(t *testing.T) {
	const last = nav.MaxSide - 1
	for _, far := range []nav.Cell{cell(last, 2), cell(2, last)} {
		g := nav.NewGrid(int(far.X)+1, int(far.Y)+1, func(nav.Cell) nav.Terrain { return nav.Floor })
		path, _ := new(nav.Finder).Path(g, far, nav.Cell{})
		if got := pathLength(path); math.Abs(got-(last-2+2*math.Sqrt2)) > 1e-9 {
			t.Errorf("got %v", path)
		}
	}
}

func TestPathsAreAsShortAsAStarsWhateverCameBefore(t *testing.T) {
	d := newDice(6)
	var used nav.Finder
	for i := range 300 {
		g := d.grid([...]int{8, 40, 150}[i%3])
		rival := newAStar(g)
		for range 15 {
			from, to := nav.CellAt(d.floor(g)), nav.CellAt(d.point(g))
			want, reachable := rival.length(from, to)
			path, ok := used.Path(g, from, to)
			if ok != reachable || math.Abs(pathLength(path)-want) > 1e-6 {
				t.Fatalf("from %v to %v: got %v, want a length of %v", from, to, path, want)
			}
			if fresh, _ := new(nav.Finder).Path(g, from, to); !slices.Equal(path, fresh) {
				t.Fatalf("a used finder gave %v, a new one %v", path, fresh)
			}
			if ok && (path[0] != from || path[len(path)-1] != to || !isGridWalk(g, path)) {
				t.Fatalf("from %v to %v: %v is not a path", from, to, path)
			}
		}
	}
}

// isGridWalk reports whether each leg is a clear walk in one of the eight
// directions, and not that of the leg before.
func isGridWalk(g *nav.Grid, path []nav.Cell) bool {
	var last nav.Cell
	for i := 1; i < len(path); i++ {
		x, y := path[i].X-path[i-1].X, path[i].Y-path[i-1].Y
		steps := max(x, -x, y, -y)
		way := nav.Cell{X: x / steps, Y: y / steps}
		if way == last || x%steps != 0 || y%steps != 0 || !g.Passable(path[i-1].Center(), path[i].Center(), 0.49) {
			return false
		}
		last = way
	}
	return true
}
