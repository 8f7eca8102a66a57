package guard

import (
	"errors"
	"maps"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/perception"
)

var savedSquad = wire.Format{Name: "squad", Version: 1}

var errMidStep = errors.New("guard: a squad cannot be saved or loaded by a sense or an action; do it between steps")

// MarshalBinary saves the squad between two steps, with a version and a checksum. The bytes
// hold everything but the grid and the brains, of which they hold only fingerprints.
func (q Squad) MarshalBinary() ([]byte, error) {
	if err := q.checkReady(); err != nil {
		return nil, err
	}
	saved := &q
	if q.crowd.Absent > 0 { // so that loading does not need their brains
		saved = new(Squad)
		saved.CopyFrom(&q)
		saved.freeSlots()
	}
	return savedSquad.Write(func(c *wire.Coder) { saved.code(c, nil) }), nil
}

// UnmarshalBinary makes the squad the one that was saved, which then has the same future.
//
// The squad must be on the same grid, or have the same gates. It must know the same brains:
// from NewSquad, or because its present soldiers have them. They are found by name, and may differ in
// looks, colours and lines. Anything else is an error, as are damaged bytes and two brains
// that cannot be told apart. The squad then stays as it was.
func (q *Squad) UnmarshalBinary(data []byte) error {
	if err := q.checkReady(); err != nil {
		return err
	}
	var loaded Squad
	loaded.fallen = true
	loaded.crowd.CopyFrom(&q.crowd) // for the ground
	err := savedSquad.Read(data, func(c *wire.Coder) { loaded.code(c, q.newBrainFinder()) })
	if err == nil {
		loaded.recallLastStep()
		q.CopyFrom(&loaded)
	}
	return err
}

// MarshalText is MarshalBinary in base64, so that JSON and YAML keep the whole squad.
func (q Squad) MarshalText() ([]byte, error) { return wire.ToText(q.MarshalBinary()) }

// UnmarshalText is UnmarshalBinary for what MarshalText returns.
func (q *Squad) UnmarshalText(text []byte) error { return savedSquad.FromText(text, q.UnmarshalBinary) }

func (q *Squad) checkReady() error {
	switch {
	case q.Grid() == nil:
		return errNoGrid
	case q.stepping:
		return errMidStep
	}
	return nil
}

// code lists all that CopyFrom copies. What it loads is checked enough that no step can panic.
func (q *Squad) code(c *wire.Coder, finder *brainFinder) {
	wire.Ints(c, &q.tick, &q.recruited, &q.falls, &q.lastSignalAt)
	wire.Ints(c, &q.dice.Mode)
	c.Require(q.dice.Mode <= fsm.Randomized)
	wire.Ints(c, &q.dice.Seed)
	wire.Ints(c, &q.setupEffort)
	c.Bools(&q.friendlyFire)
	wire.List(c, &q.levelStates, c.Text)
	wire.List(c, &q.sides, c.Text)
	q.crowd.Code(c)
	q.codeAreas(c)
	q.codeLight(c)
	q.codeSearches(c)
	q.codeSoldiers(c, q.codeArchetypes(c, finder))
	q.codeCast(c)
	q.codeMessages(c)

	slot := func(slot *int32) { wire.Below(c, slot, len(q.soldiers)) }
	wire.List(c, &q.living, slot)
	wire.List(c, &q.corpses, slot)
	wire.List(c, &q.examined, func(e *examination) { wire.Ints(c, e) })
	wire.List(c, &q.shots, func(s *Shot) {
		c.Vecs(&s.Pos, &s.Heading)
		c.Floats(&s.Left)
		wire.Ints(c, &s.By)
		wire.Below(c, &s.Strength, mostHealth+1)
		if c.Reading() {
			shooter, found := q.lookUp(int(s.By))
			c.Require(found && !shooter.forgettable())
		}
	})
}

// codeCast keeps the figures that soldiers who have since been removed gave it.
func (q *Squad) codeCast(c *wire.Coder) {
	wire.Ints(c, &q.asks)
	c.Floats(&q.sight, &q.speed)
	c.Bools(&q.sociable)
	c.Require(q.sight >= 0 && q.sight <= maxSight+releaseMargin)
}

func (q *Squad) codeAreas(c *wire.Coder) {
	names := slices.Sorted(maps.Keys(q.areas))
	loaded := map[string]namesakes{}
	wire.List(c, &names, func(name *string) {
		c.Text(name)
		all := q.areas[*name]
		c.Floats(&all.widest)
		wire.List(c, &all.areas, func(a *area) {
			c.Vecs(&a.Min, &a.Max, &a.middle)
			codePoints(c, &a.Points)
		})
		loaded[*name] = all
	})
	if c.Reading() && len(loaded) > 0 {
		q.areas = loaded
	}
}

func codePoints(c *wire.Coder, points *[]geom.Vec) {
	wire.List(c, points, func(p *geom.Vec) { c.Vecs(p) })
	c.Require(len(*points) > 0)
}

func (q *Squad) codeLight(c *wire.Coder) {
	dark, lamps := q.light.Dark(), q.light.Lamps()
	c.Bools(&dark)
	wire.List(c, &lamps, func(lamp *perception.Lamp) {
		c.Vecs(&lamp.Pos)
		c.Floats(&lamp.Radius)
		c.Bools(&lamp.Out)
		c.Require(lamp.Check() == nil)
	})
	if c.Reading() && dark {
		q.light = perception.Night(lamps...)
	}
	wire.List(c, &q.lampNotes, func(n *lampNote) { wire.Ints(c, &n.soldier, &n.lamp, &n.until) })
}

func (q *Squad) codeSearches(c *wire.Coder) {
	wire.List(c, &q.searches, func(s *search) {
		s.belief.occupancy.Code(c)
		wire.Ints(c, &s.began, &s.spread)
		c.Vecs(&s.goal)
		c.Bools(&s.stuck)
	})
	wire.List(c, &q.idle, func(place *int32) {
		wire.Below(c, place, len(q.searches)+1)
		c.Require(*place > 0)
	})
}

func (q *Squad) codeMessages(c *wire.Coder) {
	wire.List(c, &q.outbox, func(m *perception.Message) { q.codeMessage(c, m) })
	for _, signals := range [...]*[]signal{&q.signals, &q.sending} {
		wire.List(c, signals, func(s *signal) {
			c.Text(&s.name)
			wire.Ints(c, &s.due)
			c.Bools(&s.hasNews)
			q.codeMessage(c, &s.message)
		})
	}
}

func (q *Squad) codeMessage(c *wire.Coder, m *perception.Message) {
	wire.Ints(c, &m.Kind)
	q.codeActor(c, &m.Sender)
	c.Floats(&m.Radius)
	c.Vecs(&m.Place)
	wire.Ints(c, &m.About)
	wire.Ints(c, &m.News)
}

func (q *Squad) codeActor(c *wire.Coder, a *perception.Actor) {
	wire.Ints(c, &a.ID)
	wire.Below(c, &a.Side, len(q.sides)+1)
	c.Vecs(&a.Pos)
}
