package guard

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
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
	interests

	// byState holds what he is in each state, if any has a body of its own.
	byState []*archetype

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
	a := &archetype{
		Machine: brain.Machine, brain: brain, side: q.sideNamed(cmp.Or(ownSide, brain.Side, DefaultSide)), tweak: tweak, ownSide: ownSide,
		interests: brain.interests(),
	}
	if brain.StateBodies != nil {
		a.byState = make([]*archetype, len(brain.States))
	}
	q.setBody(a, body)
	for state := range a.byState {
		a.byState[state] = q.inState(a, fsm.StateID(state))
	}
	q.archetypes, q.asks = append(q.archetypes, a), q.asks|a.asks
	q.sociable = q.sociable || a.sociable
	return a
}

// inState returns an archetype with the figures that a state and its parents give him.
func (c *cast) inState(a *archetype, state fsm.StateID) *archetype {
	body := a.body
	for _, id := range a.Path(state) {
		if change := a.brain.StateBodies[id]; change != nil {
			change(&body)
		}
	}
	if body == a.body {
		return a
	}
	changed := *a
	c.setBody(&changed, body)
	return &changed
}

func (c *cast) setBody(a *archetype, body Body) {
	if err := body.check(); err != nil {
		panic(err)
	}
	a.body, a.memoryTicks = body, fsm.Ticks(body.Memory)
	a.edge, a.sweep = geom.Heading(body.SightAngle/2), geom.Heading(min(body.TurnRate, sweepRate)/fsm.TickRate)
	a.legs = move.Legs{
		Pace:    [...]float64{Walking: body.WalkSpeed / fsm.TickRate, Running: body.RunSpeed / fsm.TickRate},
		Turn:    geom.Heading(min(body.TurnRate/fsm.TickRate, 180)),
		Stamina: fsm.Ticks(body.Stamina),
	}
	c.sight, c.speed = max(c.sight, body.SightRange, body.Reach+releaseMargin), max(c.speed, body.WalkSpeed, body.RunSpeed)
}

// become gives him an archetype, with the figures of his present state.
func (g Guard) become(a *archetype) {
	if a.byState != nil {
		a = a.byState[g.Mind.State]
	}
	g.archetype, g.Legs = a, &a.legs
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
		if g := q.Guard(i); g.Brain() == kind.brain {
			g.become(kind)
		} else {
			g.adopt(kind)
		}
	}
}

func (g Guard) adopt(kind *archetype) {
	was := g.Brain()
	if was.Diversions(&g.Mind) != 0 {
		g.dropEverything()
	}
	did := was.Calls(g.Mind.State)
	kept := kind.Adopt(&g.Mind, was.Table, g.squad.dice)
	g.become(kind)
	if !g.Dead && (!kept || !slices.Equal(did, kind.Calls(g.Mind.State))) {
		g.dropEverything()
		kind.Enter(g, g.Mind.State)
	}
}
