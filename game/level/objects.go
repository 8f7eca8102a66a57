package level

import (
	"fmt"
	"slices"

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
	giveUniqueIDs(objects)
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
		if !r.countOutline(class, region) {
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

// giveUniqueIDs gives an id to objects that lack one or repeat one, as in a map
// that a program wrote. Soldiers with one id would share their dice.
func giveUniqueIDs(objects []tiled.Object) {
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

// warnIgnored warns of an object that has no class, but whose name or layer shows that it should count.
func (r *reader) warnIgnored(o tiled.Object) {
	switch i := problem.Find(o.Name, classes); {
	case o.Class != "":
	case i >= 0:
		r.problems.Add(r.at(o.Line).Warnf("the object named %q has no class, so it is ignored; set its Class (Type, before Tiled 1.9) to %q", o.Name, classes[i]))
	case problem.Find(o.LayerName, layerNames) >= 0:
		r.problems.Add(r.at(0).Warnf("the layer %q holds objects, which are ignored; paint it as a tile layer", o.LayerName))
	}
}

// countOutline reports whether the level is still within maxOutlined.
func (r *reader) countOutline(class string, region Region) bool {
	if class == "exit" || class == "gate" || class == "loot" {
		size := region.box(r.Ground).Size()
		r.outlined += size.X * size.Y * len(region.Points)
	}
	if r.outlined > maxOutlined {
		r.problems.Add(region.At.Errorf("the gates, exits and loot cover too many tiles in all; make them smaller, or give them fewer corners"))
	}
	return r.outlined <= maxOutlined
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
