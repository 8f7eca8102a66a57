package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/perception"
)

const (
	// CoverRange is the distance, in tiles, from which he sees into tall grass and into the dark.
	CoverRange = 1.6

	touchRange = 2*Radius + 0.05

	// feelRange is the distance, in tiles, within which a blow tells him just where the enemy is.
	feelRange = 2

	// A soldier lets go a little farther out than he engages, so that an enemy
	// on the boundary does not flip him between two states.
	releaseMargin = 0.25

	restingSight = 0.25 // of his range
)

// A percept is all that a soldier sees and feels in one tick. Nothing else of the
// world is open to his senses, but for sounds.
type percept struct{ awake, daydreaming impression }

// An impression is what he makes of a percept, with his eyes open or without them.
type impression struct {
	facts        fsm.Facts
	enemy, other *perception.Actor // the one whom he attends to, and one more
	corpse       *perception.Actor
	alarm        *perception.Message
}

// Cone returns his field of view, before walls cut it.
func (g Guard) Cone() geom.Cone {
	cone := geom.Cone{Apex: g.Pos, Heading: g.Heading, Edge: g.archetype.edge, Range: g.archetype.body.SightRange}
	if g.Stance == Resting {
		cone.Range *= restingSight
	}
	return cone
}

func (g Guard) sight() perception.Sight {
	return perception.Sight{Grid: g.squad.Grid(), Cone: g.Cone(), CoverRange: CoverRange, Light: &g.squad.light}
}

func inView(sight *perception.Sight, p geom.Vec) bool { return sight.View(p) == perception.InView }

// Sees reports whether a point is in his cone, hidden by no wall, grass or darkness.
// While he daydreams, none is.
func (g Guard) Sees(p geom.Vec) bool {
	sight := g.sight()
	return !g.Daydreaming() && inView(&sight, p)
}

// impression returns what he senses in this tick.
func (g Guard) impression() *impression {
	p := &g.squad.percepts[g.percept]
	if g.percept != 0 && g.Daydreaming() {
		return &p.daydreaming
	}
	return &p.awake
}

// perceive looks for the enemy, and for the clues that some facts need.
func (g Guard) perceive(needs fsm.Facts) {
	q, sight := g.squad, g.sight()
	var p percept
	g.senseEnemies(&p, &sight)
	if needs&seesAlarm != 0 {
		g.lookForAlarm(&p.awake, &sight)
	}
	if needs&seesCorpse != 0 {
		g.lookForCorpse(&p.awake, &sight)
	}
	if p.awake.facts != 0 {
		g.percept, q.percepts = int32(len(q.percepts)), append(q.percepts, p)
	}
}

func (g Guard) senseEnemies(p *percept, sight *perception.Sight) {
	if g.struckByEnemy() {
		p.awake.facts, p.daydreaming.facts = touched, touched
	}
	struck := p.awake.facts
	// While he is after one whom he has turned on, he has eyes for nobody else.
	singleMinded := g.feuding && g.contact().Who == g.memory().grudge && !g.forgotten(g.contact())
	for enemy := range g.squad.scene.Living.Near(g.Pos) {
		if !g.isEnemy(enemy) || singleMinded && enemy.ID != g.memory().grudge {
			continue
		}
		var felt fsm.Facts
		if g.feels(enemy) {
			felt = touched
			g.consider(&p.daydreaming, enemy, felt)
		}
		if inView(sight, enemy.Pos) {
			g.consider(&p.awake, enemy, felt|seesEnemy|struck)
		} else if felt != 0 {
			g.consider(&p.awake, enemy, felt)
		}
	}
}

func (g Guard) feels(enemy *perception.Actor) bool {
	if g.struck > 0 && g.Pos.Within(feelRange, enemy.Pos) && enemy.ID == g.attacker() {
		return true
	}
	return g.Pos.Within(touchRange, enemy.Pos) && g.squad.Grid().Sees(g.Pos, enemy.Pos)
}

// consider weighs an enemy whom he senses against the one he has so far.
func (g Guard) consider(in *impression, enemy *perception.Actor, facts fsm.Facts) {
	if g.Pos.Within(g.reach(), enemy.Pos) {
		facts |= inReach
	}
	if in.enemy == nil || g.urgency(enemy, facts) > g.urgency(in.enemy, in.facts) {
		in.facts, in.enemy, in.other = facts, enemy, in.enemy
	} else if in.other == nil {
		in.other = enemy
	}
}

// urgency keeps him on one enemy for as long as he senses him, unless that one is
// out of reach and another is in it. Otherwise the nearest wins. One whom he has
// turned on comes before all.
func (g Guard) urgency(enemy *perception.Actor, facts fsm.Facts) float64 {
	const loyalty, threat, grudge = 2 * maxSight, 4 * maxSight, 8 * maxSight // in tiles, so that no distance outweighs them
	urgency := -g.Pos.Dist(enemy.Pos)
	if enemy.ID == g.contact().Who {
		urgency += loyalty
	}
	if facts&inReach != 0 {
		urgency += threat
	}
	if g.feuding && enemy.ID == g.memory().grudge {
		urgency += grudge
	}
	return urgency
}

func (g Guard) reach() float64 {
	if g.near {
		return g.archetype.body.Reach + releaseMargin
	}
	return g.archetype.body.Reach
}

func (g Guard) lookForAlarm(in *impression, sight *perception.Sight) {
	news := g.contact().News
	for alarm := range g.squad.scene.Alarms.Near(g.Pos) {
		if alarm.News > news && alarm.Sender.Side == g.archetype.side && inView(sight, alarm.Sender.Pos) {
			in.facts, in.alarm, news = in.facts|seesAlarm, alarm, alarm.News
		}
	}
}

// An examination is a soldier, in the high half, and a corpse that a rule of his has fired on.
type examination uint64

func (e examination) finder() int32 { return int32(e >> 32) }
func (e examination) corpse() int32 { return int32(e) }

func (g Guard) examined(corpse *perception.Actor) (key examination, place int, found bool) {
	key = examination(g.Index)<<32 | examination(corpse.ID)
	place, found = slices.BinarySearch(g.squad.examined, key)
	return key, place, found
}

// lookForCorpse finds, of those that are new to him, the one who fell first.
func (g Guard) lookForCorpse(in *impression, sight *perception.Sight) {
	fell := func(corpse *perception.Actor) int32 { return g.squad.withIndex(int32(corpse.ID)).memory().fell }
	for corpse := range g.squad.scene.Corpses.Near(g.Pos) {
		if !sight.Cone.Contains(corpse.Pos) || in.corpse != nil && fell(in.corpse) < fell(corpse) {
			continue
		}
		if _, _, old := g.examined(corpse); !old && inView(sight, corpse.Pos) {
			in.facts, in.corpse = in.facts|seesCorpse, corpse
		}
	}
}
