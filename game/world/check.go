package world

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// tables returns the machines of the soldiers, and then of the level, that could be compiled.
func (c Cast) tables() (soldiers, all []*fsm.Table) {
	for _, role := range c.Roles {
		if role.Brain != nil {
			soldiers = append(soldiers, role.Brain.Table)
		}
	}
	if c.Script.Machine == nil {
		return soldiers, soldiers
	}
	return soldiers, append(slices.Clip(soldiers), c.Script.Machine.Table)
}

// Warnings returns what is doubtful about the brains.
func (c Cast) Warnings() (problems problem.List) {
	_, all := c.tables()
	for _, table := range all {
		problems.Add(table.Warnings...)
	}
	return problems
}

// Check returns all that is doubtful about a level and its cast.
func (c Cast) Check(l *level.Level) problem.List {
	problems := slices.Concat(l.Warnings, c.Warnings())
	soldiers, all := c.tables()
	script := c.Script.Machine
	if script == nil && l.Script.Ref != "" { // its brain is broken, so it may have meant to open any gate
		return append(problems, l.CheckWays(^level.Gates(0))...)
	}
	var opens level.Gates
	for _, gate := range c.scriptMentions(openAction) {
		opens |= 1 << problem.Find(gate, l.GateNames())
	}
	problems.Add(l.CheckWays(l.Openable(opens))...)
	problems.Add(c.checkWiring(l)...)
	problems.Add(c.checkNames(l.AreaNames(), soldiers...)...)
	problems.Add(c.checkReserves(l)...)
	if script != nil {
		problems.Add(checkLamps(l, script.Table)...)
	}
	if len(soldiers) == len(c.Roles) {
		problems.Add(c.checkSignals(all...)...)
	}
	return problems
}

// CheckBrain returns what is doubtful about how one of the cast's machines fits the
// level and the others. It is quick enough to run after each edit.
func (c Cast) CheckBrain(l *level.Level, table *fsm.Table) problem.List {
	soldiers, _ := c.tables()
	if !slices.Contains(soldiers, table) { // the names in a level's brain are checked as it is compiled
		return c.checkSignals(table)
	}
	return slices.Concat(c.checkNames(l.AreaNames(), table), c.checkSignals(table))
}

func (c Cast) scriptMentions(word string) (names []string) {
	if c.Script.Machine != nil {
		for _, mention := range c.Script.Machine.Mentions(word) {
			names = append(names, mention.Name)
		}
	}
	return names
}

// CanWin reports whether the level's brain can end the run with a win.
func (c Cast) CanWin() bool { return c.scriptMentions(winAction) != nil }

// checkNames finds what a soldier's brain names and this level lacks. That is no
// error, since the same brain may serve in other levels.
func (c Cast) checkNames(areas []string, soldiers ...*fsm.Table) (problems problem.List) {
	check := func(what string, known []string, words ...string) {
		for _, table := range soldiers {
			for _, word := range words {
				for _, mention := range table.Mentions(word) {
					if problem.Find(mention.Name, known) < 0 {
						problems.Add(mention.At.Warnf("%s: %s", word, problem.Unknown(what, mention.Name, known)))
					}
				}
			}
		}
	}
	check("area", areas, "in_area", "walk_to", "run_to")
	check("state of the level", c.levelStates(), "level_in")
	return problems
}

func (c Cast) checkReserves(l *level.Level) (problems problem.List) {
	spawned := c.scriptMentions(spawnAction)
	for _, s := range l.Soldiers {
		if s.Reserve && problem.Find(s.Name, spawned) < 0 {
			problems.Add(s.At.Warnf("soldier %q is in reserve, and never comes: the level's brain has no {spawn: %s}", s.Name, s.Name))
			spawned = append(spawned, s.Name) // so that one warning does for all of that name
		}
	}
	return problems
}

// checkSignals finds the signals of some machines that nobody in the cast sends, or hears.
func (c Cast) checkSignals(tables ...*fsm.Table) (problems problem.List) {
	_, all := c.tables()
	allSent, allHeard := signals(all)
	sent, heard := signals(tables)
	check := func(these, others []fsm.Mention, format string) {
		known := sortedNames(others)
		for _, signal := range these {
			if _, found := slices.BinarySearch(known, signal.Name); found {
				continue
			}
			warning := signal.At.Warnf(format, signal.Name)
			if meant, near := problem.Closest(signal.Name, known); near {
				warning.Message += fmt.Sprintf("; did you mean %q?", meant)
			}
			problems.Add(warning)
		}
	}
	check(heard, allSent, "nobody in this level sends the signal %q")
	check(sent, allHeard, "nobody in this level hears the signal %q")
	return problems
}
