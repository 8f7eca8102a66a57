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
}

// update reads the brains again if any has been replaced.
func (b *brains) update(w *world.World) {
	if b.level == w.Level && b.cast.Script.Machine == w.Cast.Script.Machine && slices.Equal(b.cast.Roles, w.Cast.Roles) {
		return
	}
	*b = brains{level: w.Level, cast: w.Cast, meters: map[*fsm.Table][]int{}}
	var tables []*fsm.Table
	for _, role := range w.Cast.Roles {
		table := role.Brain.Table
		b.meters[table] = metered(table)
		tables = append(tables, table)
	}
	if w.Cast.Script.Machine != nil {
		tables = append(tables, w.Cast.Script.Machine.Table)
	}
	b.areas = namedAreas(w.Level, tables)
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
	return slices.DeleteFunc(slices.Clone(l.Areas), func(area level.Region) bool { return !named[problem.Fold(area.Name)] })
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
