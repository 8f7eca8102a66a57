package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// wiredTables holds, for the map, a soldier or the altars, the tables that a list of theirs is for.
type wiredTables map[*level.Wiring][]*fsm.Table

func (t wiredTables) add(owner *level.Wiring, table *fsm.Table) {
	if !slices.Contains(t[owner], table) {
		t[owner] = append(t[owner], table)
	}
}

// checkWiring finds rivets and offers that mean nothing to the brains that they are for.
// A list that a soldier takes from the map is the map's, though he has other properties of his own.
func (c Cast) checkWiring(l *level.Level) (problems problem.List) {
	rivets, offers := wiredTables{}, wiredTables{}
	for i, s := range l.Soldiers {
		brain, own := c.Roles[s.Role].Brain, l.WiringOf(i)
		if brain == nil {
			continue
		}
		owner := func(his, theMaps []string) *level.Wiring {
			if slices.Equal(his, theMaps) {
				return &l.Wiring
			}
			return own
		}
		rivets.add(owner(own.Riveted, l.Wiring.Riveted), brain.Table)
		offers.add(owner(own.Offers, l.Wiring.Offers), brain.Table)
	}
	for _, altar := range l.Altars {
		if l.Picks == 0 || l.Script.Ref == "" {
			problems.Add(altar.At.Warnf(`the altar does nothing unless the map has the properties "script" and "picks"`))
		} else if c.Script.Machine != nil {
			rivets.add(&l.AltarWiring, c.Script.Machine.Table)
			offers.add(&l.AltarWiring, c.Script.Machine.Table)
		}
	}
	for wiring, tables := range rivets {
		problems.Add(checkRivets(wiring, tables)...)
	}
	for wiring, tables := range offers {
		problems.Add(checkOffers(wiring, tables)...)
	}
	return problems.Sorted()
}

// checkRivets is content with a name that suits any of the tables, as checkOffers is.
func checkRivets(wiring *level.Wiring, tables []*fsm.Table) (problems problem.List) {
	known := []string{level.AllRules}
	for _, table := range tables {
		known = append(known, labels(table)...)
	}
	for _, label := range wiring.Riveted {
		if problem.Find(label, known) < 0 {
			problems.Add(wiring.At.Warnf("riveted: %s", problem.Unknown("rule", label, known)))
		}
	}
	return problems
}

func checkOffers(wiring *level.Wiring, tables []*fsm.Table) (problems problem.List) {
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
