package guard

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/perception"
)

// The facts that a soldier works out all at once.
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

	sensesEnemy = seesEnemy | touched
)

// givenFacts adds what he knows of himself and remembers to what he senses.
func (g Guard) givenFacts(needs fsm.Facts) fsm.Facts {
	facts := g.impression().facts
	if g.midBlow() {
		facts |= inReach
	}
	if needs&(enemyLost|enemyDead|inReach) != 0 && facts&sensesEnemy == 0 {
		facts = g.withUnsensedEnemy(facts)
	}
	if g.landed || g.onPost() {
		facts |= atWaypoint
	} else if needs&facingWaypoint != 0 && move.Faces(g.Walker, g.wayToWaypoint(), facingEnough) {
		facts |= facingWaypoint
	}
	if needs&(hearsNoise|hearsShout) != 0 && !g.squad.scene.Silent(g.Pos) {
		_, heard := g.listen()
		facts |= heard
	}
	if g.struck == feelTicks {
		facts |= hurt
	}
	return facts
}

func (g Guard) withUnsensedEnemy(facts fsm.Facts) fsm.Facts {
	switch {
	case g.enemyIsDead() && g.nextContact() == nil:
		return facts&^inReach | enemyDead
	case facts&inReach == 0 && g.forgotten(g.contact()) && g.nextContact() == nil:
		return facts | enemyLost
	}
	return facts
}

func (g Guard) enemyIsDead() bool {
	who := g.contact().Who
	if who == perception.Nobody {
		return !g.squad.hasEnemies(g.archetype.side)
	}
	_, _, alive := g.squad.find(who)
	return !alive
}

func (g Guard) midBlow() bool {
	return g.Stance == WindingUp || g.Stance == Recovering && g.StanceTicks < followThroughTicks
}

func (g Guard) onPost() bool { return g.Way.Arrived && g.Way.Errand == move.ToPost }

func (g Guard) distance() float64 {
	if enemy := g.impression().enemy; enemy != nil {
		return g.Pos.Dist(enemy.Pos)
	}
	return g.Pos.Dist(g.Spot())
}
