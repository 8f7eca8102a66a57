package nav

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMovingGatesGivesTheGridThatIsLaidFromNothing(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		width, height, clutter := 1+random.IntN(90), 1+random.IntN(90), random.Float64()*random.Float64()*0.7
		ground := NewGrid(width, height, func(Cell) Terrain {
			if random.Float64() < clutter {
				return Terrain(1 + random.IntN(3))
			}
			return Floor
		})
		anywhere := func() Cell { return Cell{int16(random.IntN(width)), int16(random.IntN(height))} }
		cells := make([][]Cell, 1+random.IntN(5))
		for i := range cells {
			for range 1 + random.IntN(20)*random.IntN(2) {
				for c, way, n := anywhere(), straights[random.IntN(4)], random.IntN(12); n >= 0 && ground.contains(c); c, n = c.plus(way, 1), n-1 {
					cells[i] = append(cells[i], c)
				}
			}
		}
		gates, got := NewGates(ground, cells), new(Grid)
		for range 8 {
			open := random.Uint64()
			gates.Lay(got, open)
			shut, gated := slices.Collect(gates.Cells(^open)), slices.Collect(gates.Cells(open))
			want := NewGrid(width, height, func(c Cell) Terrain {
				if slices.Contains(shut, c) {
					return Wall
				} else if slices.Contains(gated, c) {
					return Floor
				}
				return ground.At(c)
			})
			sameLanes := func(a, b lanes) bool {
				return slices.Equal(a.forward, b.forward) && slices.Equal(a.backward, b.backward)
			}
			if !slices.Equal(got.terrain, want.terrain) || !slices.Equal(got.room, want.room) || !sameLanes(got.rows, want.rows) || !sameLanes(got.columns, want.columns) {
				t.Fatalf("seed %d: the grids differ", seed)
			}
			for range 200 {
				if a, b := anywhere(), anywhere(); got.Connected(a, b) != want.Connected(a, b) {
					t.Fatalf("seed %d: that %v and %v are connected should be %v", seed, a, b, want.Connected(a, b))
				}
			}
		}
	}
}

func TestAGateMovesWithoutAllocating(t *testing.T) {
	gates := NewGates(NewGrid(300, 300, func(Cell) Terrain { return Floor }), [][]Cell{{{5, 5}, {200, 200}}})
	g := gates.Lay(new(Grid), 0)
	if n := testing.AllocsPerRun(10, func() { gates.Lay(g, g.open^1) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
