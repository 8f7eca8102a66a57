package guard

import (
	"fmt"
	"math"
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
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

func (g Guard) enemyBeside(limit float64, verb string) string {
	away, most := beside(g.Pos.Dist(g.squad.target.Pos), limit, 1)
	return fmt.Sprintf("%s tiles away, he %s %s", away, verb, most)
}

// whyDistance does not know the rule's figure, and takes it for the nearest round one.
func (g Guard) whyDistance() string {
	away, _ := beside(g.distance(), math.Round(g.distance()*10)/10, 1)
	return away + " tiles"
}

func (g Guard) degreesOff(p geom.Vec) float64 {
	return math.Abs(math.Remainder(p.Sub(g.Pos).Degrees()-g.Heading.Degrees(), 360))
}

func (g Guard) enemyAway() string { return tiles(g.Pos.Dist(g.squad.target.Pos)) + " away" }

const youAreDead = "you are dead or gone"

func (g Guard) whySight() string {
	enemy := g.squad.target
	switch view := g.view(enemy.Pos); {
	case enemy.Dead:
		return youAreDead
	case g.dreamsOn() && g.Mind.SleepLeft() > 0:
		return "daydreaming for " + secs(g.Mind.SleepLeft()) + " more"
	case g.dreamsOn():
		return "daydreaming"
	case !g.Pos.Within(g.Cone().Range, enemy.Pos):
		return g.enemyBeside(g.Cone().Range, "sees")
	case view == outsideCone:
		off, most := beside(g.degreesOff(enemy.Pos), g.kit.body.SightAngle/2, 0)
		return fmt.Sprintf("%s° to the side, he sees %s°", off, most)
	case view == behindWall:
		return "behind a wall"
	case view == inGrass:
		return "hidden in grass"
	}
	return "in view, " + g.enemyAway()
}

func (g Guard) whyTouch() string {
	switch {
	case g.squad.target.Dead:
		return youAreDead
	case g.struck > 0:
		return "you struck him"
	}
	return g.enemyAway()
}

func (g Guard) whyReach() string {
	switch {
	case g.squad.target.Dead:
		return youAreDead
	case g.midBlow():
		return "in the middle of a blow"
	case !g.aboutToSense():
		return "he does not sense you"
	}
	return g.enemyBeside(g.reach(), "reaches")
}

func (g Guard) whyLost() string {
	n := g.recall()
	switch {
	case g.squad.target.Dead:
		return youAreDead
	case g.aboutToSense() || g.midBlow():
		return "he senses you now"
	case n.news == 0:
		return "he has never sensed you"
	case n.lingered > 0:
		return "at the spot for " + secsOf(int32(n.lingered), lingerTicks)
	}
	return "unsensed for " + secsOf(g.squad.tick-n.sensedAt, g.kit.memory)
}

func (g Guard) whyWaypoint() string {
	if g.landed || g.onPost() {
		return "he is there"
	}
	return tiles(g.Pos.Dist(g.Waypoint())) + " to go"
}

func (g Guard) whyFacing() string {
	if g.onPost() {
		return "he is on his post"
	}
	return fmt.Sprintf("%.0f° to turn", g.degreesOff(g.wayToWaypoint()))
}

func (g Guard) whyTired() string {
	return secsOf(g.fatigue, g.kit.stamina) + " used"
}

func (g Guard) whyDead() string {
	if g.squad.target.Dead {
		return youAreDead
	}
	return "you are alive, and about"
}

func (g Guard) whyHealth() string {
	return fmt.Sprintf("he has %d of %d health", g.Health(), g.kit.body.Health)
}

func (g Guard) whyHearing(onlyShouts bool) string {
	switch sound := g.sound(onlyShouts); {
	case sound != nil:
		return "from " + tiles(g.Pos.Dist(sound.from)) + " away"
	case onlyShouts:
		return "nobody in earshot shouts any news"
	}
	return "all is quiet within earshot"
}

func (g Guard) whyAlarm() string {
	if alarm := g.alarm(); alarm != nil {
		return "a comrade " + tiles(g.Pos.Dist(alarm.from)) + " away"
	}
	return "nobody in view has fresh news"
}

func (g Guard) whyCorpse() string {
	q := g.squad
	switch n := g.corpse(); {
	case n >= 0:
		return tiles(g.Pos.Dist(q.soldiers[q.corpses[n]].Pos)) + " away"
	case len(q.corpses) == 0:
		return "nobody has fallen"
	}
	return "none in view that is new to him"
}
