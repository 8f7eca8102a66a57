package guard

import (
	"fmt"
	"iter"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// A soldier has an index, which the caller knows and nobody else ever gets, and a slot,
// which is his place in the squad's lists. They are the same until some are removed.

// A roster is what never changes about the soldiers, by slot.
type roster struct {
	indexes []int32    // in rising order
	names   []string   // up to the last who has one
	points  []geom.Vec // of all the routes
	starts  []int32    // where each route starts; and then the end
}

func newRoster() roster { return roster{starts: []int32{0}} }

// enrol adds a soldier, and returns his slot.
func (r *roster) enrol(index int32, name string, route []geom.Vec) int32 {
	slot := len(r.indexes)
	r.indexes, r.points = append(r.indexes, index), append(r.points, route...)
	r.starts = append(r.starts, int32(len(r.points)))
	if name != "" {
		r.names = append(append(r.names, make([]string, slot-len(r.names))...), name)
	}
	return int32(slot)
}

func (r *roster) name(slot int32) string {
	if int(slot) < len(r.names) {
		return r.names[slot]
	}
	return ""
}

func (r *roster) route(slot int32) []geom.Vec { return r.points[r.starts[slot]:r.starts[slot+1]] }

// clip leaves no room to spare, so that a recruit to a copy cannot overwrite one to the original.
func (r *roster) clip() {
	r.indexes, r.names, r.points, r.starts = slices.Clip(r.indexes), slices.Clip(r.names), slices.Clip(r.points), slices.Clip(r.starts)
}

// slotOf finds even a soldier who has been removed, until his slot is freed.
func (r *roster) slotOf(index int32) (slot int32, found bool) {
	if uint(index) < uint(len(r.indexes)) && r.indexes[index] == index {
		return index, true
	}
	i, found := slices.BinarySearch(r.indexes, index)
	return int32(i), found
}

func (q *Squad) inSlot(slot int32) Guard { return Guard{&q.soldiers[slot], &q.crowd.Walkers[slot], q} }

// withIndex returns a soldier who is known to have a slot.
func (q *Squad) withIndex(index int32) Guard {
	slot, _ := q.slotOf(index)
	return q.inSlot(slot)
}

// Len returns the number of soldiers, the dead included. Until one is removed, their
// indexes are those from 0 to under Len.
func (q *Squad) Len() int { return q.crowd.Len() }

// Guard returns the soldier who has an index. Until the next step it still returns one who has
// been removed, since an event may name him. For any other index that nobody has, it panics.
func (q *Squad) Guard(index int) Guard {
	g, found := q.lookUp(index)
	if !found || g.forgettable() {
		panic(fmt.Sprintf("guard: no soldier has the index %d; if some may have been removed, use Find or All", index))
	}
	return g
}

// Find returns the soldier who has an index, unless he has been removed.
func (q *Squad) Find(index int) (g Guard, found bool) {
	if g, found := q.lookUp(index); found && !g.removed {
		return g, true
	}
	return Guard{}, false
}

// lookUp finds anybody who has a slot, even if he has not arrived yet.
func (q *Squad) lookUp(index int) (g Guard, found bool) {
	slot, found := q.slotOf(int32(index))
	switch {
	case !found || index != int(int32(index)):
		return Guard{}, false
	case int(slot) < len(q.soldiers):
		return q.inSlot(slot), true
	}
	waiting := &q.arrivals[len(q.arrivals)-(len(q.indexes)-int(slot))]
	return Guard{&waiting.Soldier, &waiting.Walker, q}, true
}

// All yields each soldier with his index, the dead included. The loop may remove
// soldiers and add them; it does not come to those that it adds. An Add ends the
// view of the present soldier, as it does any [Guard].
func (q *Squad) All() iter.Seq2[int, Guard] {
	return func(yield func(int, Guard) bool) {
		for _, index := range q.indexes[:len(q.soldiers)] {
			if g, found := q.Find(int(index)); found && !yield(int(index), g) {
				return
			}
		}
	}
}
