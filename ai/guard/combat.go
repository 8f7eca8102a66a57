package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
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
			g.take(Recovering)
			g.Swing(g.archetype.body.Strength)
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
	return move.Faces(g.Walker, g.Spot(), squareEnough)
}

func (g Guard) recover(ticks int32) {
	if g.StanceTicks >= followThroughTicks {
		g.Face(g.Spot())
	}
	if g.StanceTicks >= ticks {
		g.take(Easy)
	}
}

// Swing brings his weapon down at once, on one enemy within the sweep of his [Guard.Blow]. It makes
// a noise, and the squad reports whom it hit. Between steps it hits nobody, and that includes
// the Enter of his start state, which Add runs. It panics if strength is out of range.
func (g Guard) Swing(strength int) {
	mustBeStrength(strength)
	q, sweep := g.squad, g.Blow()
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
		g.hit(victim, g.Heading, strength)
	}
}
