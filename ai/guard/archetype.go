package guard

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/move"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/ai/problem"
)

// An archetype is a brain, a body and a side, with the figures worked out per tick.
// Soldiers who are alike share one.
type archetype struct {
	*fsm.Machine[Guard]
	brain       *Brain
	side        perception.Side
	body        Body
	legs        move.Legs
	edge, sweep geom.Vec // half the angle of sight; one tick's turn when he looks around
	memoryTicks int32
	asks        fsm.Facts // what any of his rules asks about

	// As he was recruited.
	tweak   func(*Body)
	ownSide string
}

func (q *Squad) archetypeFor(brain *Brain, tweak func(*Body), ownSide string) *archetype {
	if brain == nil || brain.Machine == nil {
		panic("guard: a soldier needs a brain from LoadBrain, ParseBrain or NewBrain")
	}
	// Only recent ones are compared, so that adding many unlike soldiers stays linear.
	for i := len(q.archetypes) - 1; i >= max(len(q.archetypes)-16, 0) && tweak == nil; i-- {
		if a := q.archetypes[i]; a.brain == brain && a.tweak == nil && a.ownSide == ownSide {
			return a
		}
	}
	body := brain.Body
	if tweak != nil {
		tweak(&body)
	}
	body.limit()
	q.archetypes = append(q.archetypes, &archetype{
		Machine: brain.Machine, brain: brain, side: q.sideNamed(cmp.Or(ownSide, brain.Side, DefaultSide)), body: body, tweak: tweak, ownSide: ownSide,
		legs: move.Legs{
			Pace:    [...]float64{Walking: body.WalkSpeed / fsm.TickRate, Running: body.RunSpeed / fsm.TickRate},
			Turn:    geom.Heading(min(body.TurnRate/fsm.TickRate, 180)),
			Stamina: fsm.Ticks(body.Stamina),
		},
		edge:        geom.Heading(body.SightAngle / 2),
		sweep:       geom.Heading(min(body.TurnRate, sweepRate) / fsm.TickRate),
		asks:        brain.Asks(),
		memoryTicks: fsm.Ticks(body.Memory),
	})
	q.asks, q.sight = q.asks|brain.Asks(), max(q.sight, body.SightRange, body.Reach+releaseMargin)
	return q.archetypes[len(q.archetypes)-1]
}

// DefaultSide is that of a soldier who is given none.
const DefaultSide = "guards"

// Sides returns the names of the sides that soldiers have been given, which must not be changed.
func (q *Squad) Sides() []string { return q.sides }

func (q *Squad) sideNamed(name string) perception.Side {
	if problem.Find(name, q.sides) < 0 {
		q.sides = append(slices.Clip(q.sides), name)
	}
	return perception.Side(problem.Find(name, q.sides) + 1)
}

// Rebrain gives each soldier the brain that swap returns for his present one.
// He keeps his state if it still exists, and otherwise starts afresh.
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
	var fresh Squad
	fresh.sides = q.sides // which keep their numbers, since messages hold those
	kinds := make([]*archetype, q.Len())
	for i := range kinds {
		brain, tweak := fit(q.Guard(i))
		kinds[i] = fresh.archetypeFor(brain, tweak, q.Guard(i).archetype.ownSide)
	}
	q.cast = fresh.cast
	for i, kind := range kinds {
		g := q.Guard(i)
		was := g.Brain()
		g.archetype, g.Legs = kind, &kind.legs
		if was != g.Brain() {
			g.adopt(was)
		}
	}
}

func (g Guard) adopt(was *Brain) {
	if was.Diversions(&g.Mind) != 0 {
		g.dropEverything()
	}
	did := was.States[g.Mind.State].Do
	kept := g.archetype.Adopt(&g.Mind, was.Table, g.squad.dice)
	if !g.Dead && (!kept || !slices.Equal(did, g.State().Do)) {
		g.dropEverything()
		g.archetype.Enter(g, g.Mind.State)
	}
}
