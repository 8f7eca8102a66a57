package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
)

func TestHeadingAgreesWithTheStandardLibrary(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.37 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		got := geom.Heading(degrees)
		if got.Dist(geom.V(cos, sin)) > 1e-14 {
			t.Fatalf("Heading(%v) = %v, want (%v, %v)", degrees, got, cos, sin)
		}
		if off := math.Remainder(got.Degrees()-degrees, 360); math.Abs(off) > 1e-9 {
			t.Fatalf("Heading(%v).Degrees() = %v", degrees, got.Degrees())
		}
	}
}

func TestConeIsRightAtEveryHeading(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		angle, offset, distance := random.Float64()*360, random.Float64()*360-180, random.Float64()*10
		want := distance < 7 && math.Abs(offset) < angle/2
		for heading := -360.0; heading <= 360; heading += 7.5 {
			cone := geom.Cone{Apex: geom.V(3, -4), Heading: geom.Heading(heading), Edge: geom.Heading(angle / 2), Range: 7}
			if cone.Contains(cone.Apex.Add(geom.Heading(heading+offset).Scale(distance))) != want {
				t.Fatalf("a %v° cone at %v° is wrong about a point %v° off and %v away", angle, heading, offset, distance)
			}
		}
	}
}

func TestTurningTakesTheShortWayAndLandsExactly(t *testing.T) {
	heading, want, step := geom.Heading(170), geom.Heading(-171), geom.Heading(4)
	turns := 0
	for ; heading != want && turns < 100; turns++ {
		heading = heading.TurnToward(want, step)
	}
	if turns != 5 {
		t.Errorf("19° at 4° a turn took %d turns, want 5", turns)
	}
}

func TestVectorsMeasureAndBlend(t *testing.T) {
	a, b := geom.V(1, 2), geom.V(4, 6)
	if a.Dist(b) != 5 || b.Sub(a).Unit() != geom.V(0.6, 0.8) || a.Lerp(b, 0.5) != geom.V(2.5, 4) || a.Sub(a).Unit() != (geom.Vec{}) {
		t.Error(a.Dist(b), b.Sub(a).Unit(), a.Lerp(b, 0.5), a.Sub(a).Unit())
	}
	if up := geom.V(0, -3).Degrees(); up != 270 {
		t.Errorf("up is at %v°", up)
	}
}
