package geom

import "math"

// Heading returns the unit vector at an angle in degrees. Multiples of 90 are
// exact.
func Heading(degrees float64) Vec {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))

	// Taylor series, because math.Sin and math.Cos differ between platforms.
	// Within 45° of zero, nine terms exhaust a float64.
	v := Vec{1, 1}
	for n := 18; n > 0; n -= 2 {
		v.X = 1 - float64(v.X*x*x)/float64(n*(n-1))
		v.Y = 1 - float64(v.Y*x*x)/float64(n*(n+1))
	}
	v.Y = float64(v.Y * x)
	for range int(quarters) & 3 {
		v = v.Right()
	}
	return v
}

// Degrees returns the angle of v, from 0 up to 360. It is for display: its
// last bit may differ between platforms.
func (v Vec) Degrees() float64 {
	return math.Mod(float64(math.Atan2(v.Y, v.X)*(180/math.Pi))+360, 360)
}

// Rotate returns v turned by the angle of the heading by.
func (v Vec) Rotate(by Vec) Vec { return v.Scale(by.X).Add(v.Right().Scale(by.Y)) }

// TurnToward turns the heading v the short way toward the heading want, by at
// most the angle of step. It lands on want exactly.
func (v Vec) TurnToward(want, step Vec) Vec {
	if v.Dot(want) >= step.X {
		return want
	}
	if v.Cross(want) < 0 {
		step.Y = -step.Y
	}
	return v.Rotate(step)
}

// Cone is a slice of a disc: a field of view, or the sweep of a blow.
type Cone struct {
	Apex    Vec
	Heading Vec
	Edge    Vec // the heading at half the cone's angle
	Range   float64
}

// Contains reports whether p lies in the cone.
func (c Cone) Contains(p Vec) bool {
	if !c.Apex.Within(c.Range, p) {
		return false
	}
	d := p.Sub(c.Apex)
	return c.Edge.X == -1 || c.Heading.Dot(d) >= c.Edge.X*d.Len()
}
