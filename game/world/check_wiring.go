package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

type compiledBrain struct {
	file  *brain.File
	table *fsm.Table
}

// wiredBrains holds, for the map, a soldier or the altars, the brains that a list of theirs is for.
type wiredBrains map[*level.Wiring][]compiledBrain

func (w wiredBrains) add(owner *level.Wiring, b compiledBrain) {
	if !slices.Contains(w[owner], b) {
		w[owner] = append(w[owner], b)
	}
}

// checkWiring finds rivets and offers that mean nothing to the brains that they are for.
// A list that a soldier takes from the map is the map's, though he has other properties of his own.
func (c Cast) checkWiring(l *level.Level) (problems problem.List) {
	rivets, offers := wiredBrains{}, wiredBrains{}
	for i, s := range l.Soldiers {
		role, own := &c.Roles[s.Role], l.WiringOf(i)
		if role.Brain == nil {
			continue
		}
		owner := func(his, theMaps []string) *level.Wiring {
			if slices.Equal(his, theMaps) {
				return &l.Wiring
			}
			return own
		}
		rivets.add(owner(own.Riveted, l.Wiring.Riveted), compiledBrain{role.File, role.Brain.Table})
		offers.add(owner(own.Offers, l.Wiring.Offers), compiledBrain{role.File, role.Brain.Table})
	}
	for _, altar := range l.Altars {
		if l.Picks == 0 || l.Script.Ref == "" {
			problems.Add(altar.At.Warnf(`the altar does nothing unless the map has the properties "script" and "picks"`))
		} else if c.Script.Machine != nil {
			rivets.add(&l.AltarWiring, compiledBrain{c.Script.File, c.Script.Machine.Table})
			offers.add(&l.AltarWiring, compiledBrain{c.Script.File, c.Script.Machine.Table})
		}
	}
	for wiring, brains := range rivets {
		problems.Add(checkRivets(wiring, brains)...)
	}
	problems.Add(c.checkOffers(l, offers)...)
	return problems.Sorted()
}

// checkRivets is content with a name that suits any of the brains, as checkOffers is.
func checkRivets(wiring *level.Wiring, brains []compiledBrain) (problems problem.List) {
	known := []string{level.AllRules}
	for _, b := range brains {
		known = append(known, labels(b.table)...)
	}
	for _, label := range wiring.Riveted {
		if problem.Find(label, known) < 0 {
			problems.Add(wiring.At.Warnf("riveted: %s", problem.Unknown("rule", label, known)))
		}
	}
	return problems
}
