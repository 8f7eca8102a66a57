package perception_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
)

func TestLightFallsWhereSomeLitLampSeesWithinItsRadius(t *testing.T) {
	const side = 60
	random := rand.New(rand.NewPCG(1, 2))
	point := func() geom.Vec { return geom.V(random.Float64()*(side+8)-4, random.Float64()*(side+8)-4) }
	grid := nav.NewGrid(side, side, func(nav.Cell) nav.Terrain { return nav.Terrain(random.IntN(12)/11) * nav.Wall })
	lamps := make([]perception.Lamp, 90)
	for i := range lamps {
		lamps[i] = perception.Lamp{Pos: point(), Radius: random.Float64() * 9, Out: i%3 == 0}
	}
	light, lit := perception.Night(lamps...), 0
	for range 20_000 {
		p := point()
		want := slices.ContainsFunc(lamps, func(l perception.Lamp) bool { return !l.Out && l.Pos.Within(l.Radius, p) && grid.Sees(l.Pos, p) })
		if light.Falls(grid, p) != want {
			t.Fatalf("at %v, lit should be %v", p, want)
		}
		if want {
			lit++
		}
	}
	if lit < 4000 || lit > 16_000 {
		t.Errorf("%d points were lit, which tests little", lit)
	}
}

func TestDarknessHidesAsGrassDoes(t *testing.T) {
	light := perception.Night(perception.Lamp{Pos: geom.V(6.5, 0.5), Radius: 1.5})
	sight := perception.Sight{
		Grid: nav.ParseGrid(`......."...`), CoverRange: 1.6, Light: &light,
		Cone: geom.Cone{Apex: geom.V(0.5, 0.5), Heading: geom.V(1, 0), Edge: geom.Heading(45), Range: 20},
	}
	for x, want := range map[float64]perception.View{2: perception.InView, 3: perception.InDark, 5.5: perception.InView, 7.5: perception.InGrass, 9: perception.InDark} {
		if got := sight.View(geom.V(x, 0.5)); got != want {
			t.Errorf("at %v the view is %v, want %v", x, got, want)
		}
	}
}
