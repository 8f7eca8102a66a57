package level

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
	"github.com/cudgel/cudgel/game/tiled"
)

var classes = []string{"player", "soldier", "exit", "gate", "loot", "area", "lamp", "lever", "plate", "altar"}

const (
	defaultHearts = 3
	maxHearts     = 1_000_000
)

func (r *reader) readObjects(objects []tiled.Object) {
	var players []Region
	numberAnew(objects)
	for _, o := range objects {
		at := r.at(o.Line)
		class := r.known("class", o.Class, classes, at)
		if class == "" {
			r.warnIgnored(o)
			continue
		}
		o.Points = slices.Clone(o.Points)
		for i, p := range o.Points {
			o.Points[i] = p.Sub(vec(r.Origin))
		}
		region := newRegion(o, at)
		if !r.affords(class, region) {
			return
		}
		switch class {
		case "player":
			players = append(players, region)
			r.readPlayer(o, region)
		case "soldier":
			r.readSoldier(o, region)
		case "exit":
			r.Exits = append(r.Exits, region)
		case "gate":
			r.readGate(region)
		case "loot":
			r.Loot = append(r.Loot, region)
			r.readSwitch(Key, o, region)
		case "lever":
			r.readSwitch(Lever, o, region)
		case "plate":
			r.readSwitch(Plate, o, region)
		case "altar":
			r.readAltar(o, region)
		case "area":
			r.Areas = append(r.Areas, region)
		case "lamp":
			r.readLamp(o, region)
		}
	}
	r.LayGates()
	r.wireSwitches()
	r.checkStarts(players)
	r.checkLamps()
}

// numberAnew gives an id to objects that lack one or repeat one, as in a map
// that a program wrote. Soldiers with one id would share their dice.
func numberAnew(objects []tiled.Object) {
	last, taken := 0, make(map[int]bool, len(objects))
	for _, o := range objects {
		last = max(last, o.ID)
	}
	for i := range objects {
		id := &objects[i].ID
		if *id == 0 || taken[*id] {
			last++
			*id = last
		}
		taken[*id] = true
	}
}

// warnIgnored speaks up for an object that has no class but seems meant to count.
func (r *reader) warnIgnored(o tiled.Object) {
	switch i := problem.Find(o.Name, classes); {
	case o.Class != "":
	case i >= 0:
		r.problems.Add(r.at(o.Line).Warnf("the object named %q has no class, so it is ignored; set its Class (Type, before Tiled 1.9) to %q", o.Name, classes[i]))
	case problem.Find(o.LayerName, layerNames) >= 0:
		r.problems.Add(r.at(0).Warnf("the layer %q holds objects, which are ignored; paint it as a tile layer", o.LayerName))
	}
}

func (r *reader) affords(class string, region Region) bool {
	if class == "exit" || class == "gate" || class == "loot" {
		size := region.box(r.Ground).Size()
		r.outlined += size.X * size.Y * len(region.Points)
	}
	if r.outlined > maxOutlined {
		r.problems.Add(region.At.Errorf("the gates, exits and loot cover too many tiles in all; make them smaller, or give them fewer corners"))
	}
	return r.outlined <= maxOutlined
}

// eachProperty hands over the properties that the game knows and that are set.
func (r *reader) eachProperty(properties tiled.Properties, known []string, owner string, at problem.Place, set func(tiled.Property) error) {
	for _, p := range properties {
		p.Name, p.Value = r.known("property", p.Name, known, at), strings.TrimSpace(p.Value)
		if p.Name == "" || p.Value == "" {
			continue
		}
		err := set(p)
		if err == nil {
			continue
		}
		cause := strings.TrimPrefix(err.Error(), p.Name+": ")
		if p.Default { // Tiled starts each number of a class at 0, which its author may never have meant
			r.problems.Add(r.at(0).Warnf("the project's default for %s is not used: %s", p.Name, cause))
		} else {
			r.problems.Add(at.Errorf("%s: %s: %s", owner, p.Name, cause))
		}
	}
}

func (r *reader) readPlayer(o tiled.Object, region Region) {
	r.Player, r.Hearts = region.Center(), defaultHearts
	r.eachProperty(o.Properties, []string{"health"}, "the player", region.At, func(p tiled.Property) error {
		hearts, err := yamlread.Whole(p.Value)
		if err != nil {
			return err
		}
		if hearts < 1 || hearts > maxHearts {
			return fmt.Errorf("%s is out of range; it lies between 1 and %d", p.Value, maxHearts)
		}
		r.Hearts = int(hearts)
		return nil
	})
}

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
	r.eachProperty(o.Properties, slices.Concat(guard.Figures(), []string{"brain", "facing", "side", "reserve"}, wiringProperties), fmt.Sprintf("soldier %q", s.Name), s.At, func(p tiled.Property) error {
		switch p.Name {
		case "brain":
			ref = r.locate(p, guard.Source(nil).Resolve)
			if r.builtin {
				ref = builtinBrainName(ref)
			}
		case "side":
			s.Side = p.Value
			return r.countSide(p.Value)
		case "reserve":
			reserve, err := yamlread.Bool(p.Value)
			s.Reserve = reserve
			return err
		case "riveted", "offers", "armoured":
			r.setOwnWiring(&s, p)
		case "facing":
			facing, err := yamlread.Number(p.Value)
			if err != nil {
				return err
			}
			s.Route.Facing = facing
		default:
			if err := new(guard.Body).Set(p.Name, p.Value); err != nil {
				return err
			}
			s.Figures = append(s.Figures, Figure{p.Name, p.Value})
		}
		return nil
	})
	if s.Role = slices.IndexFunc(r.Roles, func(u Use) bool { return u.Ref == ref }); s.Role < 0 {
		if len(r.Roles) == MaxBrains {
			r.problems.Add(r.at(0).Errorf("too many different brains: the limit is %d", MaxBrains))
			return
		}
		s.Role, r.Roles = len(r.Roles), append(r.Roles, Use{ref, s.At})
	}
	r.Soldiers = append(r.Soldiers, s)
}

func (r *reader) countSide(name string) error {
	if problem.Find(name, r.sides) >= 0 {
		return nil
	} else if len(r.sides) == MaxSides {
		return fmt.Errorf("too many different sides: the limit is %d", MaxSides)
	}
	r.sides = append(r.sides, name)
	return nil
}

func (r *reader) readGate(region Region) {
	cells := slices.Collect(region.cells(r.Ground, 0))
	if len(cells) == 0 { // a point, or too thin to cover the middle of a tile
		cells = slices.Collect(region.cells(r.Ground, 0.5))
	}
	if len(cells) == 0 && onGrid(r.Ground, region.Center()) {
		cells = append(cells, nav.CellAt(region.Center()))
	}
	name := cmp.Or(region.Name, "gate")
	switch i := problem.Find(name, r.GateNames()); {
	case i >= 0:
		r.Gates[i].Cells = append(r.Gates[i].Cells, cells...)
	case len(r.Gates) == MaxGates:
		r.problems.Add(region.At.Errorf("too many gates: the limit is %d names, though any number may share one", MaxGates))
	default:
		r.Gates = append(r.Gates, Gate{name, cells})
	}
}

func (r *reader) checkStarts(players []Region) {
	grid := r.Grid(0)
	check := func(who string, p geom.Vec, at problem.Place) {
		if err := r.standing(grid, p); err != nil {
			r.problems.Add(at.Errorf("%s starts %v, at %s; move him onto the floor", who, err, r.spell(p)))
		}
	}
	switch len(players) {
	case 0:
		r.problems.Add(r.at(0).Errorf(`there is no player; add a point object and set its Class (Type, before Tiled 1.9) to "player"`))
	case 1:
		check("the player", r.Player, players[0].At)
	default:
		r.problems.Add(players[1].At.Errorf("there are %d players; keep one", len(players)))
	}
	for _, s := range r.Soldiers {
		check(fmt.Sprintf("soldier %q", s.Name), s.Route.Points[0], s.At)
	}
}

// standing says why nobody can stand at p, if so.
func (l *Level) standing(grid *nav.Grid, p geom.Vec) error {
	switch c := nav.CellAt(p); {
	case !onGrid(grid, p):
		return errors.New("beyond the map's edge")
	case grid.Walkable(c):
		return nil
	case grid.At(c) == nav.Water:
		return errors.New("in water")
	case l.Ground.Walkable(c):
		return errors.New("in a shut gate")
	}
	return errors.New("in a wall")
}

func onGrid(grid *nav.Grid, p geom.Vec) bool {
	width, height := grid.Size()
	return p.X >= 0 && p.Y >= 0 && p.X < float64(width) && p.Y < float64(height)
}

// spell writes a position as the tile that Tiled's status bar shows.
func (l *Level) spell(p geom.Vec) string {
	tile := floor(l.OnMap(p))
	return fmt.Sprintf("(%d, %d)", tile.X, tile.Y)
}
