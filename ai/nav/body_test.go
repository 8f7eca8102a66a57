package nav_test

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// headroom returns the distance from p to the nearest wall or water, up to 1.
func headroom(g *nav.Grid, p geom.Vec) float64 {
	least, middle := 1.0, nav.CellAt(p)
	for i := range 9 {
		if c := cell(int(middle.X)+i%3-1, int(middle.Y)+i/3-1); !g.Walkable(c) {
			d := p.Sub(c.Center())
			least = min(least, geom.V(max(math.Abs(d.X)-0.5, 0), max(math.Abs(d.Y)-0.5, 0)).Len())
		}
	}
	return least
}

func TestAnUnhinderedMoveIsExact(t *testing.T) {
	g, a, _ := parse(`
		.....
		.A...
		.....`)
	for _, move := range []geom.Vec{{}, {X: 0.03, Y: -0.07}, {X: 2.9, Y: 0.7}} {
		if got := g.Slide(a, move, 0.3); got != a.Add(move) {
			t.Errorf("moving by %v gave %v", move, got)
		}
	}
}

func TestABodySlidesAlongABankAndCanWalkOn(t *testing.T) {
	g, a, b := parse(`
		A...B
		~~~~~`)
	p := g.Slide(a, geom.V(2, 2), 0.3)
	if !p.Within(1e-9, geom.V(2.5, 0.7)) {
		t.Errorf("ended at %v", p)
	}
	if !g.Passable(p, geom.V(4.5, p.Y), 0.3) || !g.Passable(p, b, 0.3) {
		t.Error("stuck to the bank")
	}
}

func TestABodyRoundsACornerIntoADoor(t *testing.T) {
	g, a, _ := parse(`
		.#..
		A...
		.#..`)
	if p := g.Slide(a.Add(geom.V(0, 0.3)), geom.V(3, 0), 0.4); p.X < 2.5 {
		t.Errorf("caught on the doorpost at %v", p)
	}
}

func TestNoMoveCrossesASeam(t *testing.T) {
	g, a, b := parse(`
		A#
		~B`)
	for _, radius := range []float64{0, 0.1, 0.49} {
		for _, length := range []float64{0.5, 1, 100, 1e300, math.Inf(1), math.NaN()} {
			if p := g.Slide(a, geom.V(length, length), radius); nav.CellAt(p) != nav.CellAt(a) {
				t.Errorf("radius %v, move %v: ended at %v", radius, length, p)
			}
		}
		if g.Passable(a, b, radius) {
			t.Errorf("radius %v passes", radius)
		}
	}
}

func TestSlideNeverEntersOrCrossesAWall(t *testing.T) {
	d := newDice(3)
	for range 500 {
		g := d.grid(12)
		p, radius := d.body(g)
		home := nav.CellAt(p)
		for range 100 {
			if headroom(g, p) < radius-1e-8 || !g.Fits(p, radius) || !g.Connected(home, nav.CellAt(p)) {
				t.Fatalf("a body of radius %v got from %v to %v", radius, home, p)
			}
			if rest := g.Slide(p, geom.Vec{}, radius); rest != p {
				t.Fatalf("a body at rest crept from %v to %v", p, rest)
			}
			move := d.heading().Scale(5 * math.Pow(d.Float64(), 4))
			next := g.Slide(p, move, radius)
			if p.Dist(next) > 1.2*move.Len()+1e-8 {
				t.Fatalf("a move of %v leapt from %v to %v", move, p, next)
			}
			p = next
		}
	}
}

func TestFitsAndPassableAgreeWithMeasuring(t *testing.T) {
	const samples = 200
	d := newDice(4)
	for range 4000 {
		g := d.grid(7)
		a, radius := d.body(g)
		b := d.point(g)
		if g.Fits(b, radius) != (headroom(g, b) >= radius) {
			t.Fatalf("Fits(%v, %v) is wrong", b, radius)
		}
		least := 1.0
		for i := range samples + 1 {
			least = min(least, headroom(g, a.Lerp(b, float64(i)/samples)))
		}
		surelyNot, surely := least < radius-1e-8, least > radius+a.Dist(b)/samples
		if got := g.Passable(a, b, radius); got && surelyNot || !got && surely {
			t.Fatalf("Passable(%v, %v, %v) is %v with headroom %v", a, b, radius, got, least)
		}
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
