package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// checkWiring finds rivets and offers that mean nothing to the brains that they are for.
func (c Cast) checkWiring(l *level.Level) (problems problem.List) {
	tables := map[*level.Wiring][]*fsm.Table{}
	for i, s := range l.Soldiers {
		if brain, wiring := c.Roles[s.Role].Brain, l.WiringOf(i); brain != nil && !slices.Contains(tables[wiring], brain.Table) {
			tables[wiring] = append(tables[wiring], brain.Table)
		}
	}
	for _, altar := range l.Altars {
		if l.Picks == 0 || l.Script.Ref == "" {
			problems.Add(altar.At.Warnf(`the altar does nothing unless the map has the properties "script" and "picks"`))
		} else if c.Script.Machine != nil {
			tables[&l.AltarWiring] = []*fsm.Table{c.Script.Machine.Table}
		}
	}
	for wiring, its := range tables {
		problems.Add(checkOneWiring(wiring, its)...)
	}
	return problems.Sorted()
}

// checkOneWiring is content with a name that suits any of the tables.
func checkOneWiring(wiring *level.Wiring, tables []*fsm.Table) (problems problem.List) {
	known := []string{level.AllRules}
	for _, table := range tables {
		known = append(known, labels(table)...)
	}
	for _, label := range wiring.Riveted {
		if problem.Find(label, known) < 0 {
			problems.Add(wiring.At.Warnf("riveted: %s", problem.Unknown("rule", label, known)))
		}
	}
	for _, offer := range wiring.Offers {
		var err error
		suits := func(table *fsm.Table) bool {
			_, err = ParseOffer(offer, table)
			return err == nil
		}
		if !slices.ContainsFunc(tables, suits) {
			problems.Add(wiring.At.Warnf("offers: %v", err))
		}
	}
	return problems
}
