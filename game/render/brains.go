package render

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// brains is what a level's brains add to its picture.
type brains struct {
	level *level.Level
	cast  world.Cast

	areas  []level.Region       // that any of them names
	meters map[*fsm.Table][]int // the variables that show over a soldier's head
	locks  locks
	loose  map[wiredTable]bool // as far as it has been asked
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
