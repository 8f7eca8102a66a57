package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/perception"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Decided EventKind = iota // a transition, a reaction, or a chance that failed
	Swung                    // his blow came down
	Fired                    // his shot left
	Shouted
	Hit     // his blow or his shot struck a target
	Wounded // it struck a soldier, who lives
	Felled  // it struck a soldier, who does not
	Sent    // a signal
	LitLamp
	PutOutLamp
)

func (k EventKind) String() string {
	return enum.Name(k, "decided", "swung", "fired", "shouted", "hit", "wounded", "felled", "sent", "lit a lamp", "put out a lamp")
}

// Event is something that a soldier did.
type Event struct {
	Kind    EventKind
	Soldier int // his index
	Pos     geom.Vec
	Victim  int // the target's ID, or the soldier's or the lamp's index

	Strength int                // of the blow, if Hit, Wounded or Felled
	Signal   string             // if Sent, in lower case
	Decision fsm.Decision       // if Decided
	Message  perception.Message // that was sent or, if its News is not 0, that the decision went by
}

// Step is StepAll with one target.
func (q *Squad) Step(target Target, noises ...Noise) []Event {
	return q.StepAll([]Target{target}, noises...)
}

// StepAll advances every soldier by one tick, and returns what they did. The
// slice is valid until the next call.
func (q *Squad) StepAll(targets []Target, noises ...Noise) []Event {
	q.mustBeBetweenSteps("step")
	defer func() { q.stepping = false }() // even after a panic
	q.events, q.stepping, q.sensedTarget, q.spared = q.events[:0], true, false, 0
	q.setScene(targets, noises)
	q.outbox, q.hits, q.startled, q.near = q.outbox[:0], q.hits[:0], q.startled[:0], q.near[:0]
	q.sense()
	q.decide()
	q.act()
	q.crowd.EndTick()
	q.flyShots()
	q.landBlows()
	q.deliverSignals()
	q.settleLamps()
	q.tick++
	q.setupEffort = 0
	gained := len(q.arrivals) > 0
	q.clearScene()
	q.admitArrivals()
	if gained {
		q.freeManySlots()
	}
	return q.events
}

// mustBeBetweenSteps refuses work that would spoil a tick that is half done.
func (q *Squad) mustBeBetweenSteps(verb string) {
	if q.stepping {
		panic("guard: a sense or an action cannot " + verb + " its own squad; do that between steps")
	}
}

// comradeTicks is the time between his looks for comrades, once he knows of one.
const comradeTicks = 20

func (q *Squad) sense() {
	for _, slot := range q.living {
		g := q.inSlot(slot)
		g.percept = 0
		if g.mindful || !q.scene.Empty(g.archetype.side, g.Pos) {
			g.perceive(g.archetype.Needs(g.Mind.State))
			q.near = append(q.near, g.Index)
		}
		if g.archetype.seeksComrades && (!g.knowsComrade || (q.tick+g.Index)%comradeTicks == 0) {
			g.lookForComrades(perception.Nobody)
		}
		g.facts = g.archetype.Sense(g, &g.Mind)
	}
}

func (q *Squad) decide() {
	for _, slot := range q.living {
		g := q.inSlot(slot)
		if g.Dead { // by another's action, in this very tick
			continue
		}
		brain := g.archetype.Machine
		diversions := brain.Diversions(&g.Mind)
		facts := brain.Step(g, &g.Mind, g.facts, q.dice, &q.decisions)
		if g.percept != 0 || g.mindful || facts&hearsNoise != 0 {
			g.remember(facts)
		}
		if brain.Diversions(&g.Mind) != diversions {
			g.dropEverything()
		}
		for i := range q.decisions {
			g.carryOut(&q.decisions[i])
		}
		q.decisions = q.decisions[:0]
	}
}

func (q *Squad) act() {
	for _, slot := range q.living {
		g := q.inSlot(slot)
		if g.Dead {
			continue
		}
		g.Gait, g.landed = Still, false
		g.StanceTicks++
		g.archetype.Act(g, &g.Mind)
	}
}

func (g Guard) carryOut(d *fsm.Decision) {
	event := Event{Kind: Decided, Soldier: int(g.Index), Pos: g.Pos, Decision: *d}
	if !d.Missed {
		event.Message = g.heed(d)
	}
	g.squad.events = append(g.squad.events, event)
	g.archetype.React(g, &g.Mind, d)
}

// dropEverything ends whatever his last state, or a miss, had him doing.
func (g Guard) dropEverything() {
	g.take(Easy)
	g.dropErrand()
}

// changeState is dropEverything, but for what a parent that he stays inside has him
// doing. It also gives him the body of his new state.
func (g Guard) changeState(stillUsed []string) {
	switch {
	case slices.Contains(stillUsed, arms):
	case slices.Contains(stillUsed, eyes): // a sweep of his gaze goes by StanceTicks
		g.Stance = Easy
	default:
		g.take(Easy)
	}
	if !slices.Contains(stillUsed, legs) {
		g.dropErrand()
	}
	g.become(g.archetype)
}

func (g Guard) dropErrand() {
	g.endSearch()
	g.arrived, g.memory().errand.chosen = false, false
}

// report adds an event, and returns it so that the caller can say more.
func (g Guard) report(kind EventKind, victim int) *Event {
	g.squad.events = append(g.squad.events, Event{Kind: kind, Soldier: int(g.Index), Pos: g.Pos, Victim: victim})
	return &g.squad.events[len(g.squad.events)-1]
}
