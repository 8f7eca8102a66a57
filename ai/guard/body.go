package guard

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/cudgel/cudgel/ai/form"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// Radius is that of every soldier and of their target, in tiles.
const Radius = 0.3

// Body holds a soldier's figures.
type Body struct {
	WalkSpeed  float64       // tiles a second
	RunSpeed   float64       // tiles a second
	TurnRate   float64       // degrees a second
	SightRange float64       // tiles
	SightAngle float64       // degrees, from edge to edge
	Reach      float64       // tiles, from centre to centre
	Health     int           // blows that it takes to fell him when he is alert
	Memory     time.Duration // unsensed for this long, the enemy is lost
	Stamina    time.Duration // of walking, before he is tired
}

// DefaultBody returns the figures of a brain that states none.
func DefaultBody() Body {
	return Body{
		WalkSpeed: 2, RunSpeed: 3.6, TurnRate: 240, SightRange: 7, SightAngle: 90,
		Reach: 1, Health: 3, Memory: 4 * time.Second, Stamina: 10 * time.Second,
	}
}

// maxSight, in tiles, bounds the work of one look.
const maxSight = 64

// Figures returns the names that Set takes.
func Figures() []string {
	return []string{"walk_speed", "run_speed", "turn_rate", "sight_range", "sight_angle", "reach", "health", "memory", "stamina"}
}

// Set changes a figure, given its name and value as a brain file has them.
func (b *Body) Set(name, value string) error {
	i := problem.Find(name, Figures())
	if i < 0 {
		return errors.New(problem.Unknown("figure", name, Figures()))
	}
	name = Figures()[i]
	var err error
	within := func(read func(string) (float64, error), least, most float64, unit string) (n float64) {
		if n, err = read(value); err == nil && (n < least || n > most) {
			err = fmt.Errorf("%s is out of range; it lies between %v and %v %s", value, least, most, unit)
		}
		return n
	}
	span := func() time.Duration {
		return time.Duration(math.Round(within(seconds, 0.1, 3600, "seconds") * float64(time.Second)))
	}
	next := *b
	switch name {
	case "walk_speed":
		next.WalkSpeed = within(form.Number, 0.01, 60, "tiles a second")
	case "run_speed":
		next.RunSpeed = within(form.Number, 0.01, 60, "tiles a second")
	case "turn_rate":
		next.TurnRate = within(form.Number, 1, 36000, "degrees a second")
	case "sight_range":
		next.SightRange = within(form.Number, 0, maxSight, "tiles")
	case "sight_angle":
		next.SightAngle = within(form.Number, 0, 360, "degrees")
	case "reach":
		next.Reach = within(form.Number, 2*Radius, maxSight, "tiles")
	case "health":
		next.Health = int(within(form.Whole, 1, 1_000_000, "blows"))
	case "memory":
		next.Memory = span()
	case "stamina":
		next.Stamina = span()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	*b = next
	return nil
}

func seconds(text string) (float64, error) {
	d, err := form.Duration(text)
	return d.Seconds(), err
}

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
	plain           []bool   // by state: it has one action, and asks only what a stroll cannot change
}

func newKit(brain *Brain, tweak func(*Body)) *kit {
	body := brain.Body
	if tweak != nil {
		tweak(&body)
	}
	plain, probes := make([]bool, len(brain.States)), false
	for id, state := range brain.States {
		mind := fsm.Mind{State: fsm.StateID(id)}
		probes = probes || brain.Probes(&mind)
		plain[id] = len(state.Do) == 1 && !brain.Probes(&mind) && brain.Needs(&mind)&facingWaypoint == 0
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
