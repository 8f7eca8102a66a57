package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/internal/move"
)

// An arrival is a recruit who waits for the end of the tick.
type arrival struct {
	Soldier
	move.Walker
}

// Deploy brings a soldier who is in reserve onto the field. If an action calls it,
// he arrives at the end of the tick.
func (q *Squad) Deploy(index int) {
	if _, found := q.Find(index); found {
		q.holdArrivals(func() { q.deploying = append(q.deploying, int32(index)) })
	}
}

// holdArrivals does work in which actions may run. As in a step, those whom they add arrive afterwards.
func (q *Squad) holdArrivals(act func()) {
	if q.stepping {
		act()
		return
	}
	defer func() { q.stepping = false }() // even after a panic
	q.stepping = true
	act()
	q.admitArrivals()
}

// admitArrivals also admits those whom the start states of these add.
func (q *Squad) admitArrivals() {
	for added, deployed := 0, 0; added < len(q.arrivals) || deployed < len(q.deploying); {
		if added < len(q.arrivals) {
			q.admit(q.arrivals[added])
			added++
		} else {
			q.withIndex(q.deploying[deployed]).deploy()
			deployed++
		}
	}
	q.arrivals = nil // not used again, so that an old Guard never shows another soldier
	q.deploying = q.deploying[:0]
}

func (q *Squad) admit(a arrival) {
	q.soldiers = append(q.soldiers, a.Soldier)
	q.crowd.Add(a.Walker)
	q.makeRoom()
	g := q.inSlot(a.slot)
	g.become(g.archetype)
	if g.removed {
		q.crowd.Absent++
	}
	if !g.Dead {
		g.begin()
	}
}

func (g Guard) deploy() {
	if g.InReserve {
		g.InReserve, g.Gone = false, false
		g.squad.crowd.Revive(g.Walker)
		g.startAfresh(g.archetype)
		g.begin()
	}
}

// startAfresh gives a reserve a new mind. It keeps the variables that the caller has set.
func (g Guard) startAfresh(kind *archetype) {
	mind := kind.NewMind(g.Mind.Key, g.squad.dice)
	for _, v := range g.archetype.Vars {
		_, kept := kind.LookupVar(v.Name)
		if value := g.Var(v.Name); kept && value != v.Start {
			kind.SetVar(&mind, v.Name, value)
		}
	}
	g.Mind = mind
	g.become(kind)
}

func (g Guard) begin() {
	// Past this effort, as in a vast maze, recruits find their ways in the ticks to come.
	const mostSetupEffort = 1_000_000
	q, points := g.squad, g.points()
	place, _ := slices.BinarySearch(q.living, g.slot)
	q.living = slices.Insert(q.living, place, g.slot)
	q.setupEffort += q.crowd.PlanFreely(g.Walker, g.routeErrand(), g.Waypoint(), q.setupEffort < mostSetupEffort)
	if len(points) == 1 {
		g.Heading, g.Way.Arrived = g.memory().facing, true
	} else {
		g.Heading = points[1].Sub(points[0]).Unit()
	}
	g.archetype.Enter(g, g.Mind.State)
}
