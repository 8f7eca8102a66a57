package guard

// Rebrain gives each soldier the brain that swap returns for his present one.
// He keeps his state if it still exists, and otherwise starts afresh.
// It panics, and changes nobody, if a brain is nil or a figure is out of range.
func (q *Squad) Rebrain(swap func(old *Brain) *Brain) {
	swapped := map[*Brain]*Brain{}
	q.Refit(func(g Guard) (*Brain, func(*Body)) {
		if swapped[g.Brain()] == nil {
			swapped[g.Brain()] = swap(g.Brain())
		}
		return swapped[g.Brain()], g.archetype.tweak
	})
}

// Refit is Rebrain for one soldier at a time, and changes his Tweak as well.
func (q *Squad) Refit(fit func(Guard) (brain *Brain, tweak func(*Body))) {
	q.mustBeBetweenSteps("change the brains of")
	fresh := cast{sides: q.sides} // which keep their numbers, since messages hold those
	kinds := make([]*archetype, len(q.soldiers))
	for slot := range kinds {
		g := q.inSlot(int32(slot))
		kinds[slot] = g.archetype
		if g.removed {
			continue
		}
		brain, tweak := fit(g)
		var err error
		kinds[slot], err = fresh.archetypeFor(brain, tweak, g.archetype.ownSide, noneVacant)
		if err != nil {
			panic(err.Error())
		}
	}
	q.cast = fresh
	q.holdArrivals(func() { q.dealOut(kinds) })
}

func (q *Squad) dealOut(kinds []*archetype) {
	for slot, kind := range kinds {
		if g := q.inSlot(int32(slot)); g.Brain() == kind.brain {
			g.become(kind)
		} else {
			g.adopt(kind)
		}
	}
}

func (g Guard) adopt(kind *archetype) {
	if g.InReserve {
		g.startAfresh(kind)
		return
	}
	was := g.Brain()
	if was.Diversions(&g.Mind) != 0 {
		g.dropEverything()
	}
	carriesOn := kind.Adopt(&g.Mind, was.Table, g.squad.dice)
	g.become(kind)
	if !g.Dead && !carriesOn {
		g.dropEverything()
		kind.Enter(g, g.Mind.State)
	}
}
