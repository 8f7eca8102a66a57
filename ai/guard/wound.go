package guard

import (
	"cmp"
	"fmt"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/perception"
)

// A blow is what its victim feels of it.
type blow struct {
	by   perception.ID // after Strike, which names no target, Nobody until the next step
	from geom.Vec      // the side that it came from; zero if a target dealt it, who is asked where he is
}

// A hit is a blow to a soldier. All those of a tick land together, so that the
// order of the soldiers favours nobody.
type hit struct {
	blow
	victim, strength int32
}

func mustBeStrength(strength int) {
	if strength < 0 || strength > mostHealth {
		panic(fmt.Sprintf("guard: a strength of %d is out of range; it lies between 0 and %d", strength, mostHealth))
	}
}

func (g Guard) hit(victim *perception.Actor, heading geom.Vec, strength int) {
	if victim.ID < 0 {
		g.report(Hit, int(-victim.ID)).Strength = strength
	} else {
		g.squad.hits = append(g.squad.hits, hit{blow{perception.ID(g.Index), heading.Scale(-1)}, int32(victim.ID), int32(strength)})
	}
}

func (q *Squad) landBlows() {
	for _, index := range q.startled { // they had sensed already, so they feel it from the next tick on
		if g := q.withIndex(index); !g.Dead {
			g.struck, g.mindful = feelTicks, true
		}
	}
	for _, h := range q.hits {
		if victim := q.withIndex(h.victim); !victim.Dead {
			kind := Wounded
			if victim.suffer(h.blow, int(h.strength)) {
				kind = Felled
			}
			q.withIndex(int32(h.by)).report(kind, int(h.victim)).Strength = int(h.strength)
		}
	}
}

// Strike is StrikeBy for an ordinary blow from the only target or, if there are several, from the one whose ID is 1.
func (q *Squad) Strike(index int) (felled bool) { return q.strike(index, perception.Nobody, 1) }

// StrikeBy deals a soldier a blow from a target, and reports whether it felled him. In an alert
// state he loses as much health as its strength; in any other, he falls. A blow of strength 0 he
// only feels. From over 2 tiles away, a blow tells him only the side that it came from.
// It panics if the ID is under 1, or the strength is out of range.
func (q *Squad) StrikeBy(index, targetID, strength int) (felled bool) {
	mustBeStrength(strength)
	mustBeID(targetID)
	return q.strike(index, (&Target{ID: targetID}).id(), strength)
}

func (q *Squad) strike(index int, by perception.ID, strength int) (felled bool) {
	g, found := q.Find(index)
	if !found || g.Dead {
		return false
	}
	if q.stepping {
		q.startled = append(q.startled, g.Index)
	}
	return g.suffer(blow{by: by}, strength)
}

func (g Guard) suffer(b blow, strength int) (felled bool) {
	q, m := g.squad, g.memory()
	if strength == 0 || g.State().Alert && g.Health() > strength {
		m.wounds += int32(strength)
		m.blow, g.struck, g.mindful = b, feelTicks, true
		return false
	}
	g.fall()
	m.fell, q.corpses = q.falls, append(q.corpses, g.slot)
	q.falls++
	return true
}

// attacker returns who dealt his last blow. For Strike, only a step's targets can tell.
func (g Guard) attacker() perception.ID {
	switch by, targets := g.memory().blow.by, g.squad.targets; {
	case by != perception.Nobody:
		return by
	case len(targets) == 1:
		return targets[0].id()
	}
	return (&Target{ID: 1}).id()
}

// struckByEnemy reports whether he still feels the blow of a living enemy.
func (g Guard) struckByEnemy() bool {
	if g.struck == 0 {
		return false
	}
	attacker, _, alive := g.squad.find(g.attacker())
	return alive && g.isEnemy(&attacker)
}

// blowFrom returns the side that his last blow came from.
func (g Guard) blowFrom() geom.Vec {
	attacker, _, _ := g.squad.find(g.attacker())
	return cmp.Or(g.memory().blow.from, attacker.Pos.Sub(g.Pos).Unit())
}
