package guard

import (
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// The facts that a soldier works out in one look round.
const (
	seesEnemy fsm.Facts = 1 << iota
	touched
	inReach
	enemyLost
	enemyDead
	atWaypoint
	facingWaypoint
	hurt
	hearsNoise
	hearsShout
	seesAlarm
	seesCorpse
)

const (
	// CoverRange is the distance, in tiles, from which he sees into tall grass.
	CoverRange = 1.6

	touchRange = 2*Radius + 0.05

	// A soldier lets go a little farther out than he engages, so that an enemy
	// on the boundary does not flip him between two states.
	releaseMargin = 0.25

	lingerTicks  = 36   // at the last-seen spot, before the enemy counts as lost
	restingSight = 0.25 // of his range
)

// Cone returns his field of view, before walls cut it.
func (g Guard) Cone() geom.Cone {
	cone := geom.Cone{Apex: g.Pos, Heading: g.Heading, Edge: g.kit.edge, Range: g.kit.body.SightRange}
	if g.Stance == Resting {
		cone.Range *= restingSight
	}
	return cone
}

// A view is whether a point is seen or else what hides it.
type view uint8

const (
	inView view = iota
	outsideCone
	behindWall
	inGrass
)

func (g Guard) view(p geom.Vec) view {
	switch grid := g.squad.grid; {
	case !g.Cone().Contains(p):
		return outsideCone
	case !grid.Sees(g.Pos, p):
		return behindWall
	case grid.At(nav.CellAt(p)) == nav.Cover && !g.Pos.Within(CoverRange, p):
		return inGrass
	}
	return inView
}

// Sees reports whether a point is in his cone, hidden by no wall or grass.
func (g Guard) Sees(p geom.Vec) bool { return g.view(p) == inView }

// sense changes nothing, so that it can also tell what he is about to sense.
func (g Guard) sense() (facts fsm.Facts) {
	q := g.squad
	if q.target.Dead {
		facts = enemyDead
	} else if g.struck > 0 || g.Stance != Easy || g.Pos.Within(g.kit.notice, q.target.Pos) {
		facts = g.senseEnemy()
	}
	if (facts == 0 || facts == seesEnemy && g.dreamsOn()) && g.forgotten() {
		facts |= enemyLost
	}
	if g.landed || g.onPost() {
		facts |= atWaypoint
	} else if g.kit.Needs(&g.Mind)&facingWaypoint != 0 && g.faces(g.wayToWaypoint(), facingEnough) {
		facts |= facingWaypoint
	}
	if g.struck == feelTicks {
		facts |= hurt
	}
	if q.stirs(g.Pos) {
		facts |= g.senseClues()
	}
	return facts
}

// dreamsOn reports whether his daydream will last through the coming tick.
func (g Guard) dreamsOn() bool { return g.Daydreaming() && g.Mind.SleepLeft() != 1 }

// aboutToSense reports whether he will see or feel the enemy in the coming tick.
func (g Guard) aboutToSense() bool { return !g.squad.target.Dead && g.aware(g.senseEnemy()) }

func (g Guard) aware(facts fsm.Facts) bool {
	return facts&touched != 0 || facts&seesEnemy != 0 && !g.dreamsOn()
}

func (g Guard) senseEnemy() (facts fsm.Facts) {
	enemy := g.squad.target.Pos
	if g.Sees(enemy) {
		facts = seesEnemy
	}
	if g.struck > 0 || g.Pos.Within(touchRange, enemy) && g.squad.grid.Sees(g.Pos, enemy) {
		facts |= touched
	}
	if g.midBlow() || g.aware(facts) && g.Pos.Within(g.reach(), enemy) {
		facts |= inReach
	}
	return facts
}

func (g Guard) reach() float64 {
	if g.near {
		return g.kit.body.Reach + releaseMargin
	}
	return g.kit.body.Reach
}

func (g Guard) midBlow() bool {
	return g.Stance == WindingUp || g.Stance == Recovering && g.Beat < followThroughTicks
}

// remember comes after the decision, so that a sighting he has just missed
// leaves no trace.
func (g Guard) remember(facts fsm.Facts) {
	g.struck = max(g.struck, 1) - 1
	followed := g.sensed
	g.sensed = facts&touched != 0 || facts&seesEnemy != 0 && !g.Daydreaming()
	g.near = g.sensed && facts&inReach != 0
	if facts&hearsNoise != 0 { // a rule may fire on it a tick late, when it has died away
		sound := g.sound(facts&hearsShout != 0)
		n := g.note()
		n.heard, n.heardNews = sound.spot, sound.news
	}
	if !g.sensed {
		return
	}
	q, n := g.squad, g.note()
	drift := n.drift
	if way := q.target.Pos.Sub(n.spot).Unit().Scale(math.MaxInt8); way != (geom.Vec{}) {
		drift = [2]int8{int8(way.X), int8(way.Y)}
	}
	if g.mark(q.target.Pos, q.tick); followed {
		n.drift = drift
	}
}
