package guard

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/ai/problem"
)

// Target is somebody whom the caller moves, such as a player. A negative TopSpeed
// or ID is a panic, as are two targets with one ID.
type Target struct {
	Pos      geom.Vec // if it is not finite, he is out of everybody's sight
	Dead     bool     // or gone for good
	TopSpeed float64  // tiles a second: how fast a search widens. 0 means 4.

	// ID, from 1, tells him from other targets. If 0, it is his place among them, from 1.
	ID int

	// Side makes the soldiers of that side his friends. If empty, he has none.
	Side string
}

// Noise is a sound in the open. Through a wall it carries half as far.
type Noise struct {
	Pos    geom.Vec // if it is not finite, nobody hears it
	Radius float64  // tiles. Unless it is over 0, nobody hears it.
}

const noSide perception.Side = 0 // of targets who are everybody's enemy

const usualSpeed = 4 // tiles a second

// As an actor, a soldier has his index for an ID, and a target his own made negative.
func (t *Target) id() perception.ID { return perception.ID(-t.ID) }

// completed returns the target with the figures that he left out, given his place from 1.
func (t Target) completed(place int) Target {
	const farAway = -nav.MaxSide
	if !t.Pos.Within(1e6, geom.Vec{}) {
		t.Pos = geom.V(farAway, farAway)
	}
	t.TopSpeed, t.ID = cmp.Or(t.TopSpeed, usualSpeed), cmp.Or(t.ID, place)
	if t.TopSpeed < 0 || math.IsNaN(t.TopSpeed) {
		panic(fmt.Sprintf("guard: a target's TopSpeed of %v is out of range; it is 0 or more", t.TopSpeed))
	}
	mustBeID(t.ID)
	return t
}

func mustBeID(id int) {
	if id < 1 || id > math.MaxInt32 {
		panic(fmt.Sprintf("guard: a target's ID of %d is out of range; it lies between 1 and %d", id, math.MaxInt32))
	}
}

// setScene gathers all that can be sensed in the coming tick, and that some brain asks about.
func (q *Squad) setScene(targets []Target, noises []Noise) {
	q.forgetFallen()
	q.clearScene()
	q.percepts = append(q.percepts[:0], percept{})
	q.addActors(targets)
	if q.asks&(hearsNoise|hearsShout) != 0 {
		q.addSounds(noises)
	}
	if q.asks&seesAlarm != 0 {
		q.addAlarms()
	}
	if q.asks&seesCorpse != 0 {
		for _, fallen := range q.corpses {
			q.scene.Corpses.Add(q.inSlot(fallen).actor())
		}
	}
	q.scene.Index(len(q.sides)+1, max(q.sight, NearRange+1))
}

// clearScene leaves nothing to be sensed between ticks, since a copy would not have it.
func (q *Squad) clearScene() {
	q.scene.Reset()
	q.targets = q.targets[:0]
}

func (q *Squad) addActors(targets []Target) {
	highest := 0
	for i, target := range targets {
		target = target.completed(i + 1)
		if target.ID <= highest && slices.ContainsFunc(q.targets, func(t Target) bool { return t.ID == target.ID }) {
			panic(fmt.Sprintf("guard: two targets have the ID %d", target.ID))
		}
		highest = max(highest, target.ID)
		q.targets = append(q.targets, target)
		if !target.Dead {
			q.scene.Living.Add(perception.Actor{ID: target.id(), Side: q.sideOf(&target), Pos: target.Pos})
		}
	}
	// Most soldiers of one side have no need to sense each other.
	if len(q.sides) > 1 || q.sociable || q.friendlyFire && len(q.shots) > 0 {
		for _, i := range q.living {
			q.scene.Living.Add(q.inSlot(i).actor())
		}
	}
	q.headcount = slices.Grow(q.headcount[:0], len(q.sides)+1)[:len(q.sides)+1]
	clear(q.headcount)
	for _, actor := range q.scene.Living.All {
		q.headcount[actor.Side]++
	}
}

func (q *Squad) sideOf(t *Target) perception.Side {
	if t.Side == "" {
		return noSide
	}
	return perception.Side(problem.Find(t.Side, q.sides) + 1)
}

func (q *Squad) addSounds(noises []Noise) {
	for _, n := range noises {
		if n.Radius > 0 && n.Pos.Finite() {
			source := perception.Actor{ID: perception.Nobody, Side: noSide, Pos: n.Pos}
			q.scene.Sounds.Add(noise(source, n.Radius, q.tick))
		}
	}
	for _, sound := range q.outbox {
		if sound.Sender.Side == noSide || q.hasEnemies(sound.Sender.Side) {
			q.scene.Sounds.Add(sound)
		}
	}
}

func (q *Squad) addAlarms() {
	for _, i := range q.living {
		if g := q.inSlot(i); g.State().Alert && q.hasEnemies(g.archetype.side) {
			q.scene.Alarms.Add(g.message(perception.Alarm, 0))
		}
	}
}

func (q *Squad) hasEnemies(side perception.Side) bool {
	return q.headcount[side] < len(q.scene.Living.All)
}

// find returns where an actor is and how fast he can go, unless he is dead or gone.
func (q *Squad) find(who perception.ID) (actor perception.Actor, topSpeed float64, alive bool) {
	if who >= 0 {
		g, found := q.Find(int(who))
		if !found {
			return perception.Actor{}, usualSpeed, false
		}
		return g.actor(), g.archetype.body.RunSpeed, !g.Dead
	}
	for i := range q.targets {
		if t := &q.targets[i]; t.id() == who {
			return perception.Actor{ID: who, Side: q.sideOf(t), Pos: t.Pos}, t.TopSpeed, !t.Dead
		}
	}
	return perception.Actor{}, usualSpeed, false
}

// NearRange is the distance, in tiles, that Near covers.
const NearRange = 2

// Near returns the indexes of the soldiers whom the last step may have left near a target,
// and some others. It spares the caller a pass over them all.
func (q *Squad) Near() []int32 { return q.near }

// Senses reports whether anybody saw or felt a target in the last step.
func (q *Squad) Senses() bool { return q.sensedTarget }

// recallLastStep answers Near and Senses for a squad that was loaded. A save does not hold them.
func (q *Squad) recallLastStep() {
	for _, slot := range q.living {
		g := q.inSlot(slot)
		_, isTarget := g.TargetID()
		q.near, q.sensedTarget = append(q.near, g.Index), q.sensedTarget || g.sensed && isTarget
	}
}
