package level

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/tiled"
)

// Soldier is a soldier as the level places him.
type Soldier struct {
	Name    string
	ID      int // his object's, which his dice depend on
	Role    int
	Side    string // in place of his brain's
	Reserve bool   // he waits for the level's brain to spawn him
	Route   guard.Route
	Figures []Figure // that the map gives him in place of his brain's
	At      problem.Place

	wiring *Wiring // if it is not the map's
}

// Figure is one of a body's, as a map states it.
type Figure struct{ Name, Value string }

var soldierProperties = slices.Concat(guard.Figures(), []string{"brain", "facing", "side", "reserve"}, wiringProperties)

func (r *reader) readSoldier(o tiled.Object, region Region) {
	if len(r.Soldiers) == MaxSoldiers {
		r.problems.Add(r.at(0).Errorf("too many soldiers: the limit is %d", MaxSoldiers))
		return
	}
	s := Soldier{Name: cmp.Or(o.Name, fmt.Sprintf("soldier-%d", o.ID)), ID: o.ID, At: region.At}
	s.Route = guard.Post(region.Center(), o.Rotation)
	if o.Shape == tiled.Polygon || o.Shape == tiled.Polyline {
		s.Route.Points = region.Points
	}
	ref := "soldier"
	r.eachProperty(o.Properties, soldierProperties, fmt.Sprintf("soldier %q", s.Name), s.At, func(p tiled.Property) (err error) {
		switch p.Name {
		case "brain":
			ref = r.locate(p, guard.Source(nil).Resolve)
			if r.builtin {
				ref = builtinBrainName(ref)
			}
		case "side":
			s.Side = p.Value
			err = r.countSide(p.Value)
		case "reserve":
			s.Reserve, err = yamlread.Bool(p.Value)
		case "riveted", "offers", "armoured":
			r.setOwnWiring(&s, p)
		case "facing":
			err = s.setFacing(p.Value)
		case "strength":
			if err := s.addFigure(p); err != nil { // maps that were made before this figure may use its name in their own way
				r.problems.Add(s.At.Warnf("soldier %q: %v", s.Name, err))
			}
		default:
			err = s.addFigure(p)
		}
		return err
	})
	s.Role = slices.IndexFunc(r.Roles, func(u Use) bool { return u.Ref == ref })
	if s.Role < 0 {
		if len(r.Roles) == MaxBrains {
			r.problems.Add(r.at(0).Errorf("too many different brains: the limit is %d", MaxBrains))
			return
		}
		s.Role, r.Roles = len(r.Roles), append(r.Roles, Use{ref, s.At})
	}
	r.Soldiers = append(r.Soldiers, s)
}

func (s *Soldier) setFacing(degrees string) error {
	facing, err := yamlread.Number(degrees)
	if err == nil {
		s.Route.Facing = facing
	}
	return err
}

func (s *Soldier) addFigure(p tiled.Property) error {
	err := new(guard.Body).Set(p.Name, p.Value)
	if err == nil {
		s.Figures = append(s.Figures, Figure{p.Name, p.Value})
	}
	return err
}

func (r *reader) countSide(name string) error {
	if problem.Find(name, r.sides) >= 0 {
		return nil
	} else if len(r.sides) == maxSides {
		return fmt.Errorf("too many different sides: the limit is %d", maxSides)
	}
	r.sides = append(r.sides, name)
	return nil
}
