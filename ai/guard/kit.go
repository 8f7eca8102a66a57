package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// A kit is a brain and a body, with the figures worked out per tick. Soldiers
// who are alike share one.
type kit struct {
	*Brain
	body            Body
	tweak           func(*Body)
	walk, run       float64  // tiles a tick
	turn, sweep     geom.Vec // the angle of one tick's turn: at full rate, and looking around
	edge            geom.Vec // half the angle of sight
	notice          float64  // tiles, beyond which the enemy is neither sensed nor near
	memory, stamina int32    // ticks
	probes          bool     // some state asks more than sense works out
	plain           []bool   // by state: he only walks his route, and asks only what a stroll cannot change
}

func newKit(brain *Brain, tweak func(*Body)) *kit {
	if brain == nil || brain.Machine == nil {
		panic("guard: a soldier needs a brain from LoadBrain, ParseBrain or NewBrain")
	}
	body := brain.Body
	if tweak != nil {
		tweak(&body)
	}
	body.limit()
	plain, probes := make([]bool, len(brain.States)), false
	for id := range brain.States {
		mind := fsm.Mind{State: fsm.StateID(id)}
		asksMore := brain.Probes(&mind)
		probes = probes || asksMore
		plain[id] = slices.Contains(brain.strolls, mind.State) && !asksMore && brain.Needs(&mind)&facingWaypoint == 0
	}
	return &kit{
		Brain: brain, body: body, tweak: tweak, plain: plain, probes: probes,
		walk:   body.WalkSpeed / fsm.TickRate,
		run:    body.RunSpeed / fsm.TickRate,
		turn:   geom.Heading(min(body.TurnRate/fsm.TickRate, 180)),
		sweep:  geom.Heading(min(body.TurnRate, sweepRate) / fsm.TickRate),
		edge:   geom.Heading(body.SightAngle / 2),
		notice: max(body.SightRange, NearRange+body.WalkSpeed/fsm.TickRate),
		memory: fsm.Ticks(body.Memory), stamina: fsm.Ticks(body.Stamina),
	}
}
