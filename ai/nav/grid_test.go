package nav_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// parse returns a grid and the centres of the cells marked A and B.
func parse(text string) (g *nav.Grid, a, b geom.Vec) {
	for y, row := range strings.Fields(text) {
		if x := strings.IndexByte(row, 'A'); x >= 0 {
			a = cell(x, y).Center()
		}
		if x := strings.IndexByte(row, 'B'); x >= 0 {
			b = cell(x, y).Center()
		}
	}
	return nav.ParseGrid(text), a, b
}

func cell(x, y int) nav.Cell { return nav.Cell{X: int16(x), Y: int16(y)} }

// dice makes random situations.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

// grid scatters walls and water, and always leaves some floor.
func (d dice) grid(maxSide int) *nav.Grid {
	density := d.Float64() * d.Float64() * 0.6
	return nav.NewGrid(1+d.IntN(maxSide), 1+d.IntN(maxSide), func(c nav.Cell) nav.Terrain {
		if c == (nav.Cell{}) || d.Float64() >= density {
			return nav.Floor
		}
		return [...]nav.Terrain{nav.Wall, nav.Wall, nav.Water}[d.IntN(3)]
	})
}

// point is often on a cell's centre, side or corner, where the ties are.
func (d dice) point(g *nav.Grid) geom.Vec {
	width, height := g.Size()
	if d.IntN(3) == 0 {
		return geom.V(float64(d.IntN(2*width))/2, float64(d.IntN(2*height))/2)
	}
	return geom.V(d.Float64()*float64(width), d.Float64()*float64(height))
}

func (d dice) floor(g *nav.Grid) geom.Vec {
	for {
		if p := d.point(g); g.Walkable(nav.CellAt(p)) {
			return p
		}
	}
}

func (d dice) body(g *nav.Grid) (p geom.Vec, radius float64) {
	radius = 0.02 + d.Float64()*0.479
	return g.Slide(d.floor(g), geom.Vec{}, radius), radius
}

func (d dice) heading() geom.Vec {
	if d.IntN(3) == 0 {
		return geom.Heading(float64(45 * d.IntN(8)))
	}
	return geom.Heading(d.Float64() * 360)
}

func TestParseGridReadsTerrainAndWallsInTheRest(t *testing.T) {
	g := nav.ParseGrid("\n\t\t.\"~#\r\n\n\t\té \n\t")
	if width, height := g.Size(); width != 4 || height != 2 {
		t.Fatalf("size %d×%d, want 4×2", width, height)
	}
	for c, want := range map[nav.Cell]nav.Terrain{
		cell(0, 0): nav.Floor, cell(1, 0): nav.Cover, cell(2, 0): nav.Water, cell(3, 0): nav.Wall,
		cell(0, 1): nav.Floor, cell(1, 1): nav.Floor, cell(2, 1): nav.Wall,
		cell(-1, 0): nav.Wall, cell(0, 2): nav.Wall, cell(30000, -30000): nav.Wall,
	} {
		if g.At(c) != want || g.Walkable(c) != (want == nav.Floor || want == nav.Cover) {
			t.Errorf("%v is %v, want %v", c, g.At(c), want)
		}
	}
}

func TestAGridThatIsTooLargePanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	nav.NewGrid(nav.MaxSide+1, 1, func(nav.Cell) nav.Terrain { return nav.Floor })
}

func TestCellAtRoundsDown(t *testing.T) {
	if got := nav.CellAt(geom.V(-0.25, 3)); got != cell(-1, 3) {
		t.Errorf("got %v", got)
	}
}

func TestPointsOffTheGridAreInAWall(t *testing.T) {
	var f nav.Finder
	for _, g := range []*nav.Grid{nav.ParseGrid("...\n...\n..."), nav.ParseGrid("")} {
		for _, x := range []float64{-0.5, 3, 65537.5, -65534.5, 1e300, -1e300, math.Inf(1), math.NaN()} {
			in, out := geom.V(1.5, 1.5), geom.V(x, 1.5)
			_, err := f.Route(g, in, out, 0.3)
			if !errors.Is(err, nav.ErrNoRoute) || g.Sees(in, out) || g.Sees(out, in) || g.Fits(out, 0.3) || g.Passable(in, out, 0.3) {
				t.Errorf("%v is taken for floor", out)
			}
			g.Slide(out, in, 0.3)
			g.Nearest(nav.CellAt(in), out, 0.3)
		}
	}
}

func TestNothingAllocatesOnceWarm(t *testing.T) {
	g, a, b := parse(`
		A..#....
		.#.#.##.
		.#...~B.`)
	var f nav.Finder
	var rim []geom.Vec
	if n := testing.AllocsPerRun(10, func() {
		g.Sees(a, b)
		g.Slide(a, b, 0.3)
		g.Nearest(nav.CellAt(a), geom.V(5.5, 2.5), 0.3)
		_, _ = f.Route(g, a, b, 0.3)
		rim = g.AppendOutline(rim[:0], geom.Cone{Apex: a, Heading: geom.Heading(0), Edge: geom.Heading(60), Range: 5})
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
