package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/perception"
)

const (
	shotPace  = 0.22 // tiles a tick
	shotWidth = Radius + 0.04
)

// Shot is a bullet in flight.
type Shot struct {
	Pos, Heading geom.Vec
	Left         float64 // tiles
	By           int32   // the soldier's index
	Strength     int32
}

// Shots returns the bullets in flight.
func (q *Squad) Shots() []Shot { return q.shots }

// ShotRange returns how far a shot of his would now fly.
func (g Guard) ShotRange() float64 {
	return g.squad.Grid().Cast(g.Pos, g.Heading, g.archetype.body.SightRange+2)
}

// Fire sends off a shot at once, the way that he faces. It makes a noise, and the squad
// reports whom it hits. It panics if strength is out of range.
func (g Guard) Fire(strength int) {
	mustBeStrength(strength)
	if g.removed {
		g.keepNamed()
	}
	g.report(Fired, 0)
	g.emit(perception.Noise, ShotNoise)
	g.squad.shots = append(g.squad.shots, Shot{g.Pos, g.Heading, g.ShotRange(), g.Index, int32(strength)})
}

func (g Guard) shoot() {
	switch g.Stance {
	case Aiming:
		if g.StanceTicks <= AimTrackTicks {
			g.Face(g.Spot())
		} else if g.StanceTicks >= AimTicks {
			g.take(Reloading)
			g.Fire(g.archetype.body.Strength)
		}
	case Reloading:
		g.recover(ReloadTicks)
	default:
		if g.squareUp() && g.sensed {
			g.take(Aiming)
		}
	}
}

func (q *Squad) flyShots() {
	flying := q.shots[:0]
	for _, shot := range q.shots {
		pace := min(shotPace, shot.Left)
		shot.Pos, shot.Left = shot.Pos.Add(shot.Heading.Scale(pace)), shot.Left-pace
		shooter := q.withIndex(shot.By)
		if shooter.removed {
			shooter.keepNamed()
		}
		if victim := q.inTheWayOf(&shot, shooter); victim != nil {
			shooter.hit(victim, shot.Heading, int(shot.Strength))
		} else if shot.Left > 0 {
			flying = append(flying, shot)
		}
	}
	q.shots = flying
}

func (q *Squad) inTheWayOf(shot *Shot, shooter Guard) *perception.Actor {
	for actor := range q.scene.Living.Near(shot.Pos) {
		spared := actor.ID == perception.ID(shot.By) || !shooter.isEnemy(actor) && !q.friendlyFire
		if !spared && shot.Pos.Within(shotWidth, actor.Pos) {
			return actor
		}
	}
	return nil
}

// stopShots cuts short those that a new wall is in the way of.
func (q *Squad) stopShots() {
	for i := range q.shots {
		shot := &q.shots[i]
		shot.Left = q.Grid().Cast(shot.Pos, shot.Heading, shot.Left)
	}
}
