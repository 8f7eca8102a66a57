// Package perception is what can be sensed, and from where: [Sight], the [Light] that it
// needs, and each [Message] that soldiers hear or see.
package perception

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/nav"
)

// Sight is somebody's eyes.
type Sight struct {
	Grid       *nav.Grid
	Cone       geom.Cone
	CoverRange float64 // tiles, from which he sees into tall grass and into the dark
	Light      *Light  // nil is daylight
}

// View is whether a point is seen or else what hides it.
type View uint8

// The views.
const (
	InView View = iota
	OutsideCone
	BehindWall
	InGrass
	InDark
)

func (v View) String() string {
	return enum.Name(v, "in view", "outside the cone", "behind a wall", "in grass", "in the dark")
}

// View is the one test of sight: for enemies, comrades, corpses and empty ground.
func (s *Sight) View(p geom.Vec) View {
	switch eye := s.Cone.Apex; {
	case !s.Cone.Contains(p):
		return OutsideCone
	case !s.Grid.Sees(eye, p):
		return BehindWall
	case s.Grid.At(nav.CellAt(p)) == nav.Cover && !eye.Within(s.CoverRange, p):
		return InGrass
	case s.Light.Dark() && !eye.Within(s.CoverRange, p) && !s.Light.Falls(s.Grid, p):
		return InDark
	}
	return InView
}
