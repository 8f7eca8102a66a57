package guard

import (
	"fmt"
	"math"
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/perception"
)

// These put the facts behind each sense into words. They decide nothing.

func tiles(distance float64) string { return fmt.Sprintf("%.1f tiles", distance) }

// beside writes a figure and its limit with enough decimals to show which is the
// greater, so that the words never contradict the verdict.
func beside(figure, limit float64, decimals int) (string, string) {
	const most = 6
	write := func(x float64) string { return strconv.FormatFloat(x, 'f', decimals, 64) }
	for figure != limit && write(figure) == write(limit) && decimals < most {
		decimals++
	}
	text := write(figure)
	decimals = max(decimals, 2) // a limit such as 1.25 is shown whole
	rounded, _ := strconv.ParseFloat(write(limit), 64)
	return text, strconv.FormatFloat(rounded, 'f', -1, 64)
}

func secs(ticks int32) string { return fmt.Sprintf("%.1f s", float64(ticks)/fsm.TickRate) }

func secsOf(ticks, limit int32) string {
	figure, most := beside(float64(ticks)/fsm.TickRate, float64(limit)/fsm.TickRate, 1)
	return figure + " s of " + most + " s"
}

// whyDistance does not know the rule's figure, and takes it for the nearest round one.
func (g Guard) whyDistance() string {
	away, _ := beside(g.distance(), math.Round(g.distance()*10)/10, 1)
	return away + " tiles"
}

func (g Guard) degreesOff(p geom.Vec) float64 {
	return math.Abs(math.Remainder(p.Sub(g.Pos).Degrees()-g.Heading.Degrees(), 360))
}

// subject returns the enemy whom the words are about: the one he senses, or else
// the nearest. The words are for a watcher, who knows more than he does.
func (g Guard) subject() (enemy *perception.Actor) {
	if sensed := g.squad.percepts[g.percept].awake.enemy; sensed != nil {
		return sensed
	}
	for i := range g.squad.scene.Living.All {
		other := &g.squad.scene.Living.All[i]
		if other.Side != g.archetype.side && (enemy == nil || g.urgency(other, 0) > g.urgency(enemy, 0)) {
			enemy = other
		}
	}
	return enemy
}

// aboutEnemy makes words that need a living enemy.
func aboutEnemy(why func(g Guard, enemy geom.Vec) string) func(Guard) string {
	return func(g Guard) string {
		if enemy := g.subject(); enemy != nil {
			return why(g, enemy.Pos)
		}
		return "no enemy is left"
	}
}

func (g Guard) away(p geom.Vec) string { return tiles(g.Pos.Dist(p)) + " away" }

func (g Guard) awayBeside(p geom.Vec, limit float64) string {
	away, most := beside(g.Pos.Dist(p), limit, 1)
	return fmt.Sprintf("%s tiles away, his limit is %s", away, most)
}

func (g Guard) whySight(enemy geom.Vec) string {
	sight := g.sight()
	switch view := sight.View(enemy); {
	case g.Daydreaming():
		return g.whyDaydream()
	case !g.Pos.Within(sight.Cone.Range, enemy):
		return g.awayBeside(enemy, sight.Cone.Range)
	case view == perception.OutsideCone:
		off, most := beside(g.degreesOff(enemy), g.archetype.body.SightAngle/2, 0)
		return fmt.Sprintf("%s° to the side, his limit is %s°", off, most)
	case view == perception.BehindWall:
		return "behind a wall"
	case view == perception.InGrass:
		return "hidden in grass"
	case view == perception.InDark:
		return "hidden in the dark"
	}
	return "in view, " + g.away(enemy)
}

func (g Guard) whyDaydream() string {
	if ticks, _ := g.archetype.Distracted(&g.Mind); ticks > 0 {
		return "daydreaming for " + secs(int32(ticks)) + " more"
	}
	return "daydreaming"
}

func (g Guard) whyTouch(enemy geom.Vec) string {
	if g.struckByEnemy() {
		return "the enemy struck him"
	}
	return g.away(enemy)
}

func (g Guard) whyReach(enemy geom.Vec) string {
	switch {
	case g.midBlow():
		return "in the middle of a blow"
	case g.impression().enemy == nil:
		return "he senses no enemy"
	}
	return g.awayBeside(enemy, g.reach())
}

func (g Guard) whyLost(geom.Vec) string {
	switch c := g.contact(); {
	case g.impression().enemy != nil || g.midBlow():
		return "he senses the enemy now"
	case c.News == 0:
		return "he has never sensed an enemy"
	case g.nextContact() != nil:
		return "he remembers another enemy"
	case c.Lingered > 0:
		return "at the spot for " + secsOf(int32(c.Lingered), lingerTicks)
	default:
		return "no sign of the enemy for " + secsOf(g.squad.tick-c.At, g.archetype.memoryTicks)
	}
}

func (g Guard) whyDead(geom.Vec) string {
	if g.givenFacts(enemyDead)&enemyDead != 0 {
		return "the one he was after is dead"
	}
	return "an enemy is still alive"
}

func (g Guard) whyWaypoint() string {
	if g.landed || g.onPost() {
		return "he is there"
	}
	return tiles(g.Pos.Dist(g.Waypoint())) + " to go"
}

func (g Guard) whyFacing() string {
	if g.onPost() {
		return "he has no route"
	}
	return fmt.Sprintf("%.0f° to turn", g.degreesOff(g.wayToWaypoint()))
}

func (g Guard) whyTired() string {
	return secsOf(g.Fatigue, g.Legs.Stamina) + " used"
}

func (g Guard) whyHealth() string {
	return fmt.Sprintf("he has %d of %d health", g.Health(), g.archetype.body.Health)
}

func (g Guard) whyHearing(fact fsm.Facts) string {
	switch sound, heard := g.listen(); {
	case heard&fact != 0:
		return "from " + g.away(sound.Sender.Pos)
	case fact == hearsShout:
		return "nobody near him shouts any news"
	}
	return "all is quiet near him"
}

func (g Guard) whyAlarm() string {
	switch alarm := g.impression().alarm; {
	case alarm != nil:
		return "a comrade " + g.away(alarm.Sender.Pos)
	case g.Daydreaming():
		return g.whyDaydream()
	}
	return "nobody in view has fresh news"
}

func (g Guard) whyCorpse() string {
	switch corpse := g.impression().corpse; {
	case corpse != nil:
		return g.away(corpse.Pos)
	case g.Daydreaming():
		return g.whyDaydream()
	case len(g.squad.corpses) == 0:
		return "nobody has fallen"
	}
	return "none in view that is new to him"
}

func (g Guard) whyArrived() string {
	if g.Way.Errand != move.ToGoal {
		return "his state sends him nowhere"
	}
	return tiles(g.Pos.Dist(g.Way.Goal)) + " from there"
}

func (g Guard) whyComrades() string { return fmt.Sprintf("he sees %d", g.countComrades(g.squad.Len())) }
