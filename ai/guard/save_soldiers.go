package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/wire"
)

// codeSoldiers comes after the crowd, which says how many there are.
func (q *Squad) codeSoldiers(c *wire.Coder, kinds *archetypeList) {
	lamps := len(q.light.Lamps())
	if c.Reading() {
		q.roster = newRoster()
		q.soldiers, q.memories = make([]Soldier, 0, len(q.crowd.Walkers)), make([]memory, 0, len(q.crowd.Walkers))
	}
	for slot := int32(0); int(slot) < len(q.crowd.Walkers) && !c.Failed(); slot++ {
		q.codeEnrolment(c, slot)
		g := q.inSlot(slot)
		g.codeMind(c, kinds)
		g.codeSoldier(c)
		g.codeMemory(c, lamps)
	}
}

func (q *Squad) codeEnrolment(c *wire.Coder, slot int32) {
	var route []geom.Vec
	name, index := q.name(slot), q.crowd.Walkers[slot].Index
	if !c.Reading() {
		route = q.route(slot)
	}
	c.Text(&name)
	codePoints(c, &route)
	if slot == int32(len(q.soldiers)) { // he is being loaded
		c.Require(index >= slot && index < q.recruited && (slot == 0 || index > q.indexes[slot-1]))
		q.soldiers, q.memories = append(q.soldiers, Soldier{slot: q.enrol(index, name, route)}), append(q.memories, memory{})
	}
}

func (g Guard) codeMind(c *wire.Coder, kinds *archetypeList) {
	var place int
	if g.archetype != nil {
		place = kinds.places[g.archetype.build]
	}
	wire.Below(c, &place, len(kinds.all))
	if !c.Reading() {
		saved, _ := g.Mind.MarshalBinary() // which never fails
		c.Bytes(saved)
		return
	}
	kind := kinds.all[place]
	g.Mind = kind.NewMind(0, fsm.Dice{})
	c.Fail(g.Mind.UnmarshalBinary(c.Bytes(nil)))
	g.become(kind)
}

func (g Guard) codeSoldier(c *wire.Coder) {
	wire.Ints(c, &g.StanceTicks)
	wire.Ints(c, &g.Stance)
	wire.Ints(c, &g.struck)
	c.Bools(&g.Gone, &g.InReserve, &g.removed, &g.arrived, &g.feuding, &g.knowsComrade, &g.sensed, &g.near, &g.mindful, &g.landed)
	c.Require(g.Dead || !g.Gone && !g.InReserve && !g.removed)
	if c.Reading() && g.removed {
		g.squad.crowd.Absent++
	}
}

func (g Guard) codeMemory(c *wire.Coder, lamps int) {
	q, m := g.squad, g.memory()
	m.contacts.Code(c)
	q.codeMessage(c, &m.heard)
	for i := range m.comrades {
		q.codeActor(c, &m.comrades[i])
	}
	c.Vecs(&m.errand.goal, &m.errand.threat, &m.blow.from, &m.facing)
	c.Bools(&m.errand.chosen, &m.lamp.known, &m.lamp.lit)
	wire.Ints(c, &m.blow.by, &m.grudge)
	wire.Ints(c, &m.wounds, &m.fell, &m.namedUntil)
	wire.Below(c, &m.waypoint, len(g.points()))
	wire.Below(c, &m.search, len(q.searches)+1)
	wire.Below(c, &m.lamp.index, max(lamps, 1))
	c.Require(lamps > 0 || !m.lamp.known)
}
