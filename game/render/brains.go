package render

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// brains is what a level's brains add to its picture.
type brains struct {
	level *level.Level
	cast  world.Cast

	areas     []level.Region       // that any of them names
	furnished []level.Region       // the areas that are drawn as things
	labelled  []level.Region       // what else the player reads of at an altar
	meters    map[*fsm.Table][]int // the variables that show over a soldier's head
	locks     locks
	loose     map[wiredTable]bool // as far as it has been asked
}

// A wiredTable is a mind, with what the level lets the player do to it.
type wiredTable struct {
	wiring *level.Wiring
	table  *fsm.Table
}

// update reads the brains again if any has been replaced.
func (b *brains) update(w *world.World) {
	if b.level == w.Level && b.cast.Script.Machine == w.Cast.Script.Machine && slices.Equal(b.cast.Roles, w.Cast.Roles) {
		return
	}
	*b = brains{level: w.Level, cast: w.Cast, meters: map[*fsm.Table][]int{}, loose: map[wiredTable]bool{}}
	var tables []*fsm.Table
	for _, role := range w.Cast.Roles {
		table := role.Brain.Table
		b.meters[table] = metered(table)
		tables = append(tables, table)
	}
	var script *fsm.Table
	if w.Cast.Script.Machine != nil {
		script = w.Cast.Script.Machine.Table
		tables = append(tables, script)
	}
	b.areas, b.locks = namedAreas(w.Level, tables), findLocks(w.Level, script)
	b.furnished = slices.DeleteFunc(slices.Clone(w.Level.Areas), func(area level.Region) bool {
		return furnitureOf(area) == nil || isPlate(w.Level, area)
	})
	if script != nil && w.Level.Altars != nil {
		b.labelled = b.namedThings(script)
	}
}

// isLoose reports whether a mind has a rule that the player could change.
func (b *brains) isLoose(wiring *level.Wiring, table *fsm.Table) bool {
	loose, known := b.loose[wiredTable{wiring, table}]
	if !known {
		loose = slices.ContainsFunc(table.Rules, func(r fsm.Transition) bool {
			return !wiring.IsRiveted(r.Label) && (!r.IsReaction() || wiring.Offers != nil)
		})
		b.loose[wiredTable{wiring, table}] = loose
	}
	return loose
}

func namedAreas(l *level.Level, tables []*fsm.Table) []level.Region {
	named := map[string]bool{}
	for _, table := range tables {
		for _, word := range []string{"walk_to", "run_to", "in_area", "soldiers_in"} {
			for _, mention := range table.Mentions(word) {
				named[problem.Fold(mention.Name)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Areas), func(area level.Region) bool {
		needsNoName := area.Name == level.Plate.String() && isPlate(l, area)
		return needsNoName || !named[problem.Fold(area.Name)]
	})
}

// namedThings returns the switches, gates, lamps and loot that a level's brain names, and that show no name yet.
func (b *brains) namedThings(script *fsm.Table) (things []level.Region) {
	const beside = 2 // tiles, within which one label does for two things of one name
	add := func(name string, at geom.Vec, words ...string) {
		isIt := func(m fsm.Mention) bool { return strings.EqualFold(m.Name, name) }
		isNamed := slices.ContainsFunc(words, func(word string) bool { return slices.ContainsFunc(script.Mentions(word), isIt) })
		if isNamed && !slices.ContainsFunc(b.areas, func(a level.Region) bool { return strings.EqualFold(a.Name, name) && a.Center().Within(beside, at) }) {
			things = append(things, level.Region{Name: name, Polygon: geom.NewPolygon(at)})
		}
	}
	for _, o := range b.locks.openers {
		if o.Kind == level.Plate || o.emblems != nil { // any other lever shows its name
			add(o.Name, o.Center(), "pressed", "pulled")
		}
	}
	for _, gate := range b.level.Gates {
		for _, d := range doorsOf(gate) {
			add(gate.Name, d.middle, "open", "close")
		}
	}
	for _, lamp := range b.level.Lamps {
		add(lamp.Name, lamp.Pos, "lit", "light", "put_out")
	}
	for _, loot := range b.level.Loot {
		add(loot.Name, loot.Center().Add(north.Scale(2.3)), "has") // above it, clear of the name of its room
	}
	return things
}

// metered returns the first few variables that have a range, and that fill or drain.
func metered(table *fsm.Table) (indexes []int) {
	const most = 3
	for i, v := range table.Vars {
		its := func(a fsm.Amount) bool { return a.Var == v.Name }
		moves := slices.ContainsFunc(table.Rules, func(r fsm.Transition) bool {
			return slices.ContainsFunc(r.Rate, its) || slices.ContainsFunc(r.Add, its)
		})
		if moves && v.Min > -fsm.MaxValue && v.Max < fsm.MaxValue && len(indexes) < most {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
