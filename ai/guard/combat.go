package guard

import (
	"cmp"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/perception"
)

// How long each stance lasts, in ticks.
const (
	WindUpTicks  = 26
	RecoverTicks = 32
	AimTicks     = 48
	ReloadTicks  = 60

	// He follows the enemy only for the first part of a wind-up or an aim. The
	// rest is the enemy's chance to step aside.
	clubTrackTicks = 10
	AimTrackTicks  = 34

	followThroughTicks = 14 // of the recovery, which belong to the blow
	feelTicks          = 3  // a blow counts as a touch for so long that no other rule can crowd it out
)

// How far each noise carries, in tiles.
const (
	BlowNoise  = 5.0
	ShotNoise  = 9.0
	ShoutNoise = 12.0
)

const (
	// squareEnough is the cosine of the 25° within which he attacks.
	squareEnough = 0.9
)

// blowEdge is half the angle of a blow's sweep: 60°.
var blowEdge = geom.Heading(60)

// Blow returns the ground that his blow sweeps.
func (g Guard) Blow() geom.Cone {
	return geom.Cone{Apex: g.Pos, Heading: g.Heading, Edge: blowEdge, Range: g.archetype.body.Reach + releaseMargin}
}

func (g Guard) club() {
	switch g.Stance {
	case WindingUp:
		if g.StanceTicks <= clubTrackTicks {
			g.Face(g.Spot())
		} else if g.StanceTicks >= WindUpTicks {
			g.swing()
		}
	case Recovering:
		g.recover(RecoverTicks)
	default:
		if !g.near {
			g.pursue()
		} else if g.squareUp() {
			g.take(WindingUp)
		}
	}
}

func (g Guard) squareUp() bool {
	g.Face(g.Spot())
	return g.Faces(g.Spot(), squareEnough)
}

func (g Guard) recover(ticks int32) {
	if g.StanceTicks >= followThroughTicks {
		g.Face(g.Spot())
	}
	if g.StanceTicks >= ticks {
		g.take(Easy)
	}
}

func (g Guard) swing() {
	q, sweep := g.squad, g.Blow()
	g.take(Recovering)
	g.report(Swung, 0)
	g.emit(perception.Noise, BlowNoise)
	// A blow lands on one enemy: the one it was meant for, if he is in its way.
	var victim *perception.Actor
	for enemy := range q.scene.Living.Near(g.Pos) {
		inTheWay := g.isEnemy(enemy) && sweep.Contains(enemy.Pos) && q.Grid().Sees(g.Pos, enemy.Pos)
		if inTheWay && (victim == nil || enemy.ID == g.contact().Who) {
			victim = enemy
		}
	}
	if victim != nil {
		g.hit(victim, g.Heading)
	}
}

// A blow is what its victim feels of it.
type blow struct {
	by   perception.ID
	from geom.Vec // the side that it came from; zero if a target dealt it, who is asked where he is
}

// A hit is a blow to a soldier. All those of a tick land together, so that the
// order of the soldiers favours nobody.
type hit struct {
	victim int32
	blow
}

func (g Guard) hit(victim *perception.Actor, heading geom.Vec) {
	if victim.ID < 0 {
		g.report(Hit, int(-victim.ID))
	} else {
		g.squad.hits = append(g.squad.hits, hit{int32(victim.ID), blow{perception.ID(g.Index), heading.Scale(-1)}})
	}
}

func (q *Squad) landBlows() {
	for _, h := range q.hits {
		if victim := q.guard(h.victim); !victim.Dead {
			kind := Wounded
			if victim.suffer(h.blow) {
				kind = Felled
			}
			q.guard(int32(h.by)).report(kind, int(h.victim))
		}
	}
	q.hits = q.hits[:0]
}

// Strike is StrikeBy for the target whose ID is 1, as a lone target's is by default.
func (q *Squad) Strike(index int) (felled bool) { return q.StrikeBy(index, 1) }

// StrikeBy deals a soldier a blow from a target, and reports whether it felled
// him. One blow does, unless his state is alert. From over 2 tiles away, it tells
// him only the side that it came from.
func (q *Squad) StrikeBy(index, targetID int) (felled bool) {
	g := q.Guard(index)
	return !g.Dead && g.suffer(blow{by: (&Target{ID: max(targetID, 1)}).id()})
}

// Prod is Strike for a blow that he feels, but that does him no harm.
func (q *Squad) Prod(index int) {
	if g := q.Guard(index); !g.Dead {
		g.feel(blow{by: (&Target{ID: 1}).id()})
	}
}

func (g Guard) feel(b blow) { g.memory().blow, g.struck, g.mindful = b, feelTicks, true }

func (g Guard) suffer(b blow) (felled bool) {
	q, m := g.squad, g.memory()
	if g.State().Alert && g.Health() > 1 {
		m.wounds++
		g.feel(b)
		return false
	}
	g.fall()
	m.fell, q.corpses = int32(len(q.corpses)), append(q.corpses, g.Index)
	return true
}

// struckByEnemy reports whether he still feels the blow of a living enemy.
func (g Guard) struckByEnemy() bool {
	if g.struck == 0 {
		return false
	}
	attacker, _, alive := g.squad.find(g.memory().blow.by)
	return alive && g.isEnemy(&attacker)
}

// blowFrom returns the side that his last blow came from.
func (g Guard) blowFrom() geom.Vec {
	b := g.memory().blow
	attacker, _, _ := g.squad.find(b.by)
	return cmp.Or(b.from, attacker.Pos.Sub(g.Pos).Unit())
}
