package guard

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/perception"
)

// An archetype is a brain, a body and a side, with the figures worked out per tick.
// Soldiers who are alike share one.
type archetype struct {
	*fsm.Machine[Guard]
	side        perception.Side
	body        Body
	legs        move.Legs
	edge, sweep geom.Vec // half the angle of sight; one tick's turn when he looks around
	memoryTicks int32
	interests

	// byState holds what he is in each state, if any has a body of its own.
	byState []*archetype

	build
	tweak func(*Body)
}

// A build is a soldier as he was recruited.
type build struct {
	brain   *Brain
	ownBody Body // after his tweak, and before his states change it
	ownSide string
}

// archetypeFor leaves the cast as it was if there is an error.
func (c *cast) archetypeFor(brain *Brain, tweak func(*Body), ownSide string, isVacant func(perception.Side) bool) (*archetype, error) {
	if brain == nil || brain.Machine == nil {
		return nil, errors.New("guard: a soldier needs a brain from LoadBrain, ParseBrain or NewBrain")
	}
	if err := brain.Look.check(); err != nil {
		return nil, fmt.Errorf("guard: %w", err)
	}
	for _, a := range c.recent {
		if a != nil && tweak == nil && a.build == (build{brain, brain.Body, ownSide}) {
			return a, nil
		}
	}
	a := &archetype{Machine: brain.Machine, build: build{brain, brain.Body, ownSide}, tweak: tweak, interests: brain.interests()}
	if tweak != nil {
		tweak(&a.ownBody)
	}
	grown := *c
	a.side = grown.sideNamed(cmp.Or(ownSide, brain.Side, DefaultSide), isVacant)
	if err := grown.setBodies(a); err != nil {
		return nil, fmt.Errorf("guard: %w", err)
	}
	*c = grown
	c.asks, c.sociable = c.asks|a.asks, c.sociable || a.sociable
	if tweak == nil {
		copy(c.recent[1:], c.recent[:])
		c.recent[0] = a
	}
	return a, nil
}

// setBodies gives an archetype its figures, and those that it has in each state.
func (c *cast) setBodies(a *archetype) error {
	if err := c.setBody(a, a.ownBody); err != nil || a.brain.StateBodies == nil {
		return err
	}
	for state := range a.brain.StateBodies {
		if state < 0 || int(state) >= len(a.States) {
			return errors.New("StateBodies has a state that the brain lacks")
		}
	}
	a.byState = make([]*archetype, len(a.States))
	for state := range a.byState {
		a.byState[state] = a
		if body := a.brain.bodyIn(fsm.StateID(state), a.ownBody); body != a.ownBody {
			a.byState[state] = new(*a)
			if err := c.setBody(a.byState[state], body); err != nil {
				return fmt.Errorf("in the state %q: %w", a.States[state].Name, err)
			}
		}
	}
	return nil
}

func (c *cast) setBody(a *archetype, body Body) error {
	if err := body.check(); err != nil {
		return err
	}
	a.body, a.memoryTicks = body, fsm.Ticks(body.Memory)
	a.edge, a.sweep = geom.Heading(body.SightAngle/2), geom.Heading(min(body.TurnRate, sweepRate)/fsm.TickRate)
	a.legs = move.Legs{
		Pace:    [...]float64{Walking: body.WalkSpeed / fsm.TickRate, Running: body.RunSpeed / fsm.TickRate},
		Turn:    geom.Heading(min(body.TurnRate/fsm.TickRate, 180)),
		Stamina: fsm.Ticks(body.Stamina),
	}
	c.sight, c.speed = max(c.sight, body.SightRange, body.Reach+releaseMargin), max(c.speed, body.WalkSpeed, body.RunSpeed)
	return nil
}

// become gives him an archetype, with the figures of his present state.
func (g Guard) become(a *archetype) {
	if a.byState != nil {
		a = a.byState[g.Mind.State]
	}
	g.archetype, g.Legs = a, &a.legs
}
