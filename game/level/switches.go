package level

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/tiled"
)

// MaxSwitches is the most levers, plates and keys in one level.
const MaxSwitches = 64

// SwitchKind says what turns a switch on.
type SwitchKind uint8

// The kinds of switch.
const (
	Lever SwitchKind = iota // the player uses it; using it again turns it off
	Plate                   // anybody stands or lies on it
	Key                     // the player brings it to a gate that it opens
)

func (k SwitchKind) String() string { return [...]string{"lever", "plate", "key"}[k] }

// Switch is a lever, a pressure plate or a key. A gate is open while all the switches that open it are on.
type Switch struct {
	Kind SwitchKind
	Region
	Opens Gates
	Loot  int // for a key, its index

	gates []string // as the map names them
}

// Switches is a set of a level's switches, a bit for each.
type Switches uint64

// Has reports whether the switch at an index is in the set.
func (s Switches) Has(index int) bool { return s>>index&1 != 0 }

// OpenedBy returns the gates that are open while some switches are on.
func (l *Level) OpenedBy(on Switches) Gates {
	var wired, held Gates
	for i := range l.Switches {
		wired |= l.Switches[i].Opens
		if !on.Has(i) {
			held |= l.Switches[i].Opens
		}
	}
	return wired &^ held
}

// readSwitch only warns, since a map for another game may use these classes in its own way.
func (r *reader) readSwitch(kind SwitchKind, o tiled.Object, region Region) {
	s := Switch{Kind: kind, Region: region, Loot: len(r.Loot) - 1}
	s.Name = cmp.Or(s.Name, kind.String())
	r.eachProperty(o.Properties, []string{"opens"}, "", region.At, func(p tiled.Property) error {
		s.gates = splitList(p.Value)
		return nil
	})
	if kind == Lever {
		r.checkInReach("lever", region)
	}
	switch {
	case kind == Key && s.gates == nil: // it is plain loot
	case len(r.Switches) == MaxSwitches:
		r.problems.Add(r.at(0).Warnf("too many levers, plates and keys: the limit is %d, and the rest do nothing", MaxSwitches))
	case kind == Plate:
		r.Switches, r.Areas = append(r.Switches, s), append(r.Areas, s.Region)
	default:
		r.Switches = append(r.Switches, s)
	}
}

// checkInReach warns of something to use whose middle the player could never see.
func (r *reader) checkInReach(what string, region Region) {
	if at := region.Center(); !onGrid(r.Ground, at) || r.Ground.At(nav.CellAt(at)) == nav.Wall {
		r.problems.Add(region.At.Warnf("the %s at %s is in a wall or beyond the map's edge, so it cannot be used; move it onto the floor", what, r.spell(at)))
	}
}

// wireSwitches runs once all the gates are known.
func (r *reader) wireSwitches() {
	gates := r.GateNames()
	for i := range r.Switches {
		s := &r.Switches[i]
		for _, name := range s.gates {
			if gate := problem.Find(name, gates); gate >= 0 {
				s.Opens |= 1 << gate
			} else {
				r.problems.Add(s.At.Warnf("the %v opens nothing: %s", s.Kind, problem.Unknown("gate", name, gates)))
			}
		}
	}
}
