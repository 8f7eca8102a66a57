package guard

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/internal/scene"
)

// Recruit describes a soldier to be added.
type Recruit struct {
	Name  string // optional
	Brain *Brain
	Route Route       // at least one point
	Tweak func(*Body) // changes the brain's figures for him alone. Optional.
	Side  string      // in place of his brain's. Optional.

	// InReserve keeps him off the field until Deploy.
	InReserve bool

	// Luck tells his dice from the others'. If 0, it follows from his index.
	Luck uint32
}

// Add is TryAdd for a recruit who is known to be sound. It panics if he is not.
func (q *Squad) Add(r Recruit) Guard {
	g, err := q.TryAdd(r)
	if err != nil {
		panic(err.Error())
	}
	return g
}

// TryAdd puts a recruit on the first point of his route, or on the floor nearest to it. If
// an action calls it, he arrives at the end of the tick. It refuses a recruit who has no
// brain, a route that is empty or not finite, or a figure that is out of range.
//
// He enters his start state as he arrives. Between steps, that makes no event.
func (q *Squad) TryAdd(r Recruit) (Guard, error) {
	if q.Grid() == nil {
		return Guard{}, errNoGrid
	}
	if q.tick == 0 {
		return Guard{}, errors.New("guard: a squad must come from NewSquad, CopyFrom or a load")
	}
	if err := r.Route.check(); err != nil {
		return Guard{}, err
	}
	kind, err := q.archetypeFor(r.Brain, r.Tweak, r.Side, q.vacantSides())
	if err != nil {
		return Guard{}, err
	}
	if !q.stepping {
		q.freeManySlots()
	}
	index, points := q.recruited, r.Route.distinctPoints()
	q.recruited++
	unknown := scene.NoContact(points[0])
	q.memories = append(q.memories, memory{
		contacts: scene.Contacts{unknown, unknown, unknown},
		facing:   geom.Heading(r.Route.Facing),
		waypoint: int32(1 % len(points)),
	})
	mind := r.Brain.NewMind(cmp.Or(r.Luck, uint32(index+1)), q.dice)
	newcomer := arrival{
		Soldier{archetype: kind, slot: q.enrol(index, r.Name, points), InReserve: r.InReserve, Gone: r.InReserve, Mind: mind},
		move.Walker{Pos: points[0], Legs: &kind.legs, Index: index, Dead: r.InReserve},
	}
	if q.stepping {
		q.arrivals = append(q.arrivals, newcomer)
	} else {
		q.holdArrivals(func() { q.admit(newcomer) })
	}
	g, _ := q.lookUp(int(index))
	return g, nil
}

var errNoGrid = errors.New("guard: the squad has no grid; give NewSquad one")

// Reserve makes room for n more soldiers, which spares a large squad the waste
// of growing by steps. In a sense or an action it does nothing.
func (q *Squad) Reserve(n int) {
	const usualRoute = 4 // points
	if q.stepping {      // the soldier who acts must stay where he is in memory
		return
	}
	q.soldiers, q.memories, q.living = slices.Grow(q.soldiers, n), slices.Grow(q.memories, n), slices.Grow(q.living, n)
	q.crowd.Walkers = slices.Grow(q.crowd.Walkers, n)
	q.indexes, q.starts, q.points = slices.Grow(q.indexes, n), slices.Grow(q.starts, n), slices.Grow(q.points, usualRoute*n)
}

// makeRoom lets the ticks of an ordinary squad allocate nothing. A larger one
// grows its lists when first it needs to.
func (q *Squad) makeRoom() {
	const ordinarySquad, few = 32, 4
	n := len(q.soldiers)
	if n > ordinarySquad {
		return
	}
	q.crowd.Reserve()
	q.scene.Reserve(n+few, len(q.sides)+1)
	q.searches, q.idle, q.corpses = slices.Grow(q.searches, n), slices.Grow(q.idle, n), slices.Grow(q.corpses, n)
	q.examined, q.shots, q.outbox = slices.Grow(q.examined, n*n/2), slices.Grow(q.shots, 2*n), slices.Grow(q.outbox, n)
	q.events, q.percepts, q.near = slices.Grow(q.events, few*n), slices.Grow(q.percepts, n+1), slices.Grow(q.near, n)
	q.decisions = slices.Grow(q.decisions, fsm.MaxDecisions)
	q.signals, q.sending, q.deploying = slices.Grow(q.signals, few*few), slices.Grow(q.sending, few), slices.Grow(q.deploying, 1)
	q.lampNotes = slices.Grow(q.lampNotes, few*n)
	q.targets, q.headcount, q.hits = slices.Grow(q.targets, 1), slices.Grow(q.headcount, len(q.sides)+1), slices.Grow(q.hits, n)
}
