package guard

import (
	"github.com/cudgel/cudgel/ai/geom"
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
	shotPace  = 0.22 // tiles a tick
	shotWidth = Radius + 0.04

	// squareEnough is the cosine of the 25° within which he attacks.
	squareEnough = 0.9
)

// blowEdge is half the angle of a blow's sweep: 60°.
var blowEdge = geom.Heading(60)

// Blow returns the ground that his blow sweeps.
func (g Guard) Blow() geom.Cone {
	return geom.Cone{Apex: g.Pos, Heading: g.Heading, Edge: blowEdge, Range: g.kit.body.Reach + releaseMargin}
}

func (g Guard) club() {
	switch g.Stance {
	case WindingUp:
		if g.Beat <= clubTrackTicks {
			g.Face(g.Spot())
		} else if g.Beat >= WindUpTicks {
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
	return g.faces(g.Spot(), squareEnough)
}

func (g Guard) recover(ticks int32) {
	if g.Beat >= followThroughTicks {
		g.Face(g.Spot())
	}
	if g.Beat >= ticks {
		g.take(Easy)
	}
}

func (g Guard) swing() {
	g.take(Recovering)
	g.report(Swung)
	g.cry(BlowNoise, false)
	if enemy := g.squad.target; !enemy.Dead && g.Blow().Contains(enemy.Pos) && g.squad.grid.Sees(g.Pos, enemy.Pos) {
		g.report(Hit)
	}
}

// Shot is a bullet in flight.
type Shot struct {
	Pos, Heading geom.Vec
	Left         float64 // tiles
	By           int32
}

// Shots returns the bullets in flight.
func (q *Squad) Shots() []Shot { return q.shots }

// ShotRange returns how far a shot of his would now fly.
func (g Guard) ShotRange() float64 {
	return g.squad.grid.Cast(g.Pos, g.Heading, g.kit.body.SightRange+2)
}

func (g Guard) shoot() {
	switch g.Stance {
	case Aiming:
		if g.Beat <= AimTrackTicks {
			g.Face(g.Spot())
		} else if g.Beat >= AimTicks {
			g.take(Reloading)
			g.report(Fired)
			g.cry(ShotNoise, false)
			g.squad.shots = append(g.squad.shots, Shot{g.Pos, g.Heading, g.ShotRange(), g.Index})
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
		if !q.target.Dead && shot.Pos.Within(shotWidth, q.target.Pos) {
			q.Guard(int(shot.By)).report(Hit)
		} else if shot.Left > 0 {
			flying = append(flying, shot)
		}
	}
	q.shots = flying
}

// Strike deals a soldier a blow from the target, and reports whether it felled
// him. One blow does, unless his state is alert.
func (q *Squad) Strike(index int) (felled bool) {
	g := q.Guard(index)
	if g.Dead {
		return false
	}
	if g.State().Alert && g.Health() > 1 {
		g.note().wounds++
		g.struck, g.strolling = feelTicks, false
		return false
	}
	g.fall()
	if n := len(q.corpses); n >= corpsesRemembered {
		for i := range q.notes {
			q.notes[i].examined &^= corpseBit(n)
		}
	}
	q.corpses = append(q.corpses, g.Index)
	return true
}

// Dismiss takes a living soldier off the field. The others keep their indexes.
func (q *Squad) Dismiss(index int) {
	if g := q.Guard(index); !g.Dead {
		g.fall()
		g.Gone = true
	}
}

func (g Guard) fall() {
	g.dropEverything()
	g.Dead, g.Gait, g.sensed = true, Still, false
}
