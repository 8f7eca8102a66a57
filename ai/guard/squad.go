// Package guard is soldiers for a top-down game: they patrol, see, hear, chase,
// search and fight, each run by a state machine.
//
// Load a [Brain], make a [Squad] on a grid, and add recruits with routes. Then,
// [fsm.TickRate] times a second, hand the squad the target and any noises, and
// get back what happened.
//
// A soldier knows only what his senses gave him. The same brains, grid, dice
// and stimuli give the same bits on every platform.
package guard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// Squad is all the soldiers on one grid. It is not for concurrent use, but its
// copies are independent.
type Squad struct {
	state

	// Scratch space, which holds nothing from one tick to the next.
	target    Target
	clues     bool // there is something besides the target to sense
	stir      stir // and where
	finder    nav.Finder
	crowd     buckets
	pushed    []shove
	sounds    rumours
	alarms    rumours
	decisions []fsm.Decision
	near      []int32
	sensed    bool
	events    []Event
}

// Target is the enemy whom the soldiers are after.
type Target struct {
	Pos      geom.Vec // if it is not finite, he is out of everybody's sight
	Dead     bool     // or gone for good
	TopSpeed float64  // tiles a second: how fast a search widens. 0 means 4.
}

// limited returns the target with figures that are safe to reckon with.
func (t Target) limited() Target {
	const usualSpeed, fastest, farAway = 4, 1000, -nav.MaxSide
	if !t.Pos.Finite() {
		t.Pos = geom.V(farAway, farAway)
	}
	if t.TopSpeed = min(t.TopSpeed, fastest); !(t.TopSpeed > 0) {
		t.TopSpeed = usualSpeed
	}
	return t
}

// Noise is a sound in the open. Through a wall it carries half as far.
type Noise struct {
	Pos    geom.Vec
	Radius float64 // tiles. At 0 or less, nobody hears it.
}

// Recruit describes a soldier to be added.
type Recruit struct {
	Name  string // optional
	Brain *Brain
	Route Route       // at least one point
	Tweak func(*Body) // changes the brain's figures for him alone. Optional.

	// Luck tells his dice from the others'. If 0, it is his place in the squad.
	Luck uint32
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Decided EventKind = iota // a transition, or a chance that failed
	Swung                    // his blow came down
	Fired                    // his shot left
	Shouted
	Hit // his blow or his shot struck the target
)

// Event is something that a soldier did.
type Event struct {
	Kind     EventKind
	Soldier  int
	Pos      geom.Vec
	Decision fsm.Decision // if Decided
}

// NewSquad returns a squad with nobody in it.
func NewSquad(grid *nav.Grid, dice fsm.Dice) *Squad {
	return &Squad{state: state{shared: shared{tick: 1, grid: grid, dice: dice, starts: []int32{0}}, notes: []notes{blankNotes()}}}
}

// Add puts a recruit on the first point of his route, or on the floor nearest
// to it. It panics if he has no brain, or a route that is empty or not finite.
func (q *Squad) Add(r Recruit) Guard {
	switch notFinite := func(p geom.Vec) bool { return !p.Finite() }; {
	case q.grid == nil:
		panic("guard: the squad has no grid; give NewSquad one")
	case len(r.Route.Points) == 0:
		panic("guard: a route needs a point; use Loop, ThereAndBack or Post")
	case slices.ContainsFunc(r.Route.Points, notFinite) || notFinite(geom.V(r.Route.Facing, 0)):
		panic(fmt.Sprintf("guard: the route %v is not finite", r.Route))
	}
	kit := q.kitFor(r.Brain, r.Tweak)
	index, points := len(q.soldiers), q.addRoute(r.Route.Points)
	if r.Name != "" {
		q.names = append(append(q.names, make([]string, index-len(q.names))...), r.Name)
	}
	q.soldiers = append(q.soldiers, Soldier{
		Pos:      q.footing(points[0]),
		Mind:     r.Brain.NewMind(cmp.Or(r.Luck, uint32(index+1)), q.dice),
		Index:    int32(index),
		kit:      kit,
		waypoint: int32(1 % len(points)),
	})
	q.fillPools()

	g := q.Guard(index)
	q.finder.Effort = 0
	if g.plan(toWaypoint); len(points) == 1 {
		g.Heading, g.walk.arrived = geom.Heading(r.Route.Facing), true
		g.note().facing = g.Heading
	} else {
		g.Heading = points[1].Sub(points[0]).Unit()
	}
	g.kit.Enter(g, g.Mind.State)
	return g
}

// footing returns the place nearest to p where a soldier fits.
func (q *Squad) footing(p geom.Vec) geom.Vec { return q.grid.Nearest(nav.CellAt(p), p, Radius) }

// Len returns the number of soldiers, the dead included.
func (q *Squad) Len() int { return len(q.soldiers) }

// Guard returns the soldier at an index from 0 to Len.
func (q *Squad) Guard(index int) Guard {
	s := &q.soldiers[index]
	return Guard{s, q, q.kits[s.kit]}
}

// Step advances every soldier by one tick, and returns what they did. The
// slice is valid until the next call.
func (q *Squad) Step(target Target, noises ...Noise) []Event {
	q.listen(target, noises)
	q.events, q.cries, q.near = q.events[:0], q.cries[:0], q.near[:0]
	q.finder.Effort, q.sensed = 0, false
	undisturbed := enemyLost
	if target.Dead {
		undisturbed = enemyDead
	}
	for i := range q.soldiers {
		// Most of an army strolls, far from anything to sense. What tick would
		// do for such a man is known, so his senses and his rules are spared.
		g := q.Guard(i)
		if g.strolling && g.clear > g.kit.walk && !q.stirs(g.Pos) && !g.Pos.Within(g.kit.notice, target.Pos) && g.kit.Idle(&g.Mind, undisturbed) {
			g.Beat++
			g.glide(g.kit.walk)
			g.tire(Walking)
		} else if !g.Dead {
			g.tick()
		}
	}
	q.separate()
	q.flyShots()
	q.tick++
	return q.events
}

// NearRange is the distance, in tiles, that Near covers.
const NearRange = 2

// Near returns the living soldiers whom the last Step left near the target, to
// spare the caller a pass over them all.
func (q *Squad) Near() []int32 { return q.near }

// Senses reports whether anybody saw or felt the target in the last Step.
func (q *Squad) Senses() bool { return q.sensed }

func (g Guard) tick() {
	q, given := g.squad, g.sense()
	facts := given
	if g.kit.probes {
		facts = g.kit.Sense(g, &g.Mind, given)
	}
	if !g.kit.Idle(&g.Mind, facts) {
		g.decide(facts, given)
	} else if given&(seesEnemy|touched|hearsNoise) != 0 || g.sensed || g.struck > 0 {
		g.remember(given)
	}
	q.sensed = q.sensed || g.sensed
	g.Gait, g.landed, g.strolling = Still, false, false
	g.Beat++
	g.kit.Act(g, &g.Mind)
	if g.Pos.Within(NearRange, q.target.Pos) {
		q.near = append(q.near, g.Index)
	}
}

func (g Guard) decide(facts, given fsm.Facts) {
	q, wasAlert, diversions := g.squad, g.State().Alert, g.kit.Diversions(&g.Mind)
	q.decisions = g.kit.Step(&g.Mind, facts, q.dice, q.decisions[:0])
	g.remember(given)
	if last := len(q.decisions) - 1; last >= 0 && !q.decisions[last].Missed {
		g.heed(q.decisions[last].Rule, wasAlert)
		g.dropEverything()
	} else if g.kit.Diversions(&g.Mind) != diversions {
		g.dropEverything()
	}
	for _, d := range q.decisions {
		q.events = append(q.events, Event{Decided, int(g.Index), g.Pos, d})
		g.kit.React(g, &g.Mind, d)
	}
}

// dropEverything ends whatever his last state, or a miss, had him doing.
func (g Guard) dropEverything() {
	g.take(Easy)
	g.strolling = false
	g.endSearch()
}

func (g Guard) report(kind EventKind) {
	g.squad.events = append(g.squad.events, Event{Kind: kind, Soldier: int(g.Index), Pos: g.Pos})
}

// Explain returns a verdict on each rule that leaves a soldier's state, as the
// next Step would reach it with these stimuli.
func (q *Squad) Explain(index int, target Target, noises ...Noise) []fsm.Verdict {
	q.listen(target, noises)
	g := q.Guard(index)
	return g.kit.Explain(g, g.Mind, g.kit.Sense(g, &g.Mind, g.sense()), q.dice)
}
