package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/internal/move"
)

// Dismiss takes a living soldier off the field, with no corpse. He stays in the squad,
// Dead and Gone, and so takes up memory until Remove.
func (q *Squad) Dismiss(index int) {
	if g, found := q.Find(index); found && !g.Dead {
		g.fall()
		g.Gone = true
	}
}

// Remove takes a soldier or his corpse out of the squad for good, so that later recruits
// can use his memory. Nobody else ever gets his index, and a call that would change
// him does nothing. A shot of his flies on.
func (q *Squad) Remove(index int) {
	if g, found := q.Find(index); found {
		g.fall()
		g.Gone, g.InReserve, g.removed = true, false, true
		g.keepNamed()
		if int(g.slot) < len(q.soldiers) { // or else he is counted when he arrives
			q.crowd.Absent++
		}
	}
}

// keepNamed keeps a removed soldier's slot while the caller may read events that name him.
func (g Guard) keepNamed() {
	g.memory().namedUntil = g.squad.tick
	if g.squad.stepping {
		g.memory().namedUntil++
	}
}

func (g Guard) forgettable() bool { return g.removed && g.memory().namedUntil < g.squad.tick }

func (g Guard) fall() {
	g.dropEverything()
	g.Dead, g.Gait, g.sensed = true, Still, false
	g.squad.fallen = true
}

// forgetFallen waits for the next tick, so that a massacre is one pass over the lists.
func (q *Squad) forgetFallen() {
	if q.fallen {
		q.living = slices.DeleteFunc(q.living, func(slot int32) bool { return q.inSlot(slot).Dead })
		q.corpses = slices.DeleteFunc(q.corpses, func(slot int32) bool { return q.inSlot(slot).removed })
		q.fallen = false
	}
}

// freeManySlots waits until there are enough to be worth the work.
func (q *Squad) freeManySlots() {
	const fewest, share = 8, 4 // soldiers; one in so many
	if n := q.crowd.Absent - q.spared; n >= fewest && n*share >= len(q.soldiers) {
		q.freeSlots()
		q.spared = q.crowd.Absent
	}
}

// freeSlots closes the gaps that the removed have left, which changes nobody's future. The
// others move to new memory, so that an old Guard never shows another soldier.
func (q *Squad) freeSlots() {
	q.forgetFallen()
	slots := q.moveSoldiers()
	for _, list := range [...][]int32{q.living, q.corpses} {
		for i, old := range list {
			list[i] = slots[old]
		}
	}
	q.crowd.Renumber(slots)
	q.examined = slices.DeleteFunc(q.examined, func(e examination) bool {
		_, hasFinder := q.slotOf(e.finder())
		_, hasCorpse := q.slotOf(e.corpse())
		return !hasFinder || !hasCorpse
	})
}

// moveSoldiers returns, for each old slot, the new one or -1.
func (q *Squad) moveSoldiers() (slots []int32) {
	room := len(q.soldiers)
	soldiers, walkers, memories := make([]Soldier, 0, room), make([]move.Walker, 0, room), make([]memory, 0, room)
	fresh := newRoster()
	for old := range int32(room) {
		g := q.inSlot(old)
		if g.forgettable() {
			slots = append(slots, -1)
			q.crowd.Absent--
			continue
		}
		soldier := *g.Soldier
		soldier.slot = fresh.enrol(g.Index, q.name(old), q.route(old))
		soldiers, walkers, memories = append(soldiers, soldier), append(walkers, *g.Walker), append(memories, *g.memory())
		slots = append(slots, soldier.slot)
	}
	q.soldiers, q.crowd.Walkers, q.memories, q.roster = soldiers, walkers, memories, fresh
	return slots
}
