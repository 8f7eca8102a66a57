package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
)

// Actor is a soldier's index, or one of the two constants.
type Actor int

// The actors who are not soldiers.
const (
	ThePlayer Actor = -1
	TheLevel  Actor = -2
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Decided EventKind = iota // a transition, a reaction, or a chance that failed
	Alarmed                  // a soldier has become alert
	Swung
	Fired
	Shouted
	Hit
	Died
	Stepped // a running footfall
	Threw
	Landed  // the pebble has
	Taunted // Who is the corpse, if it counted
	Hopped
	Took // loot
	Opened
	Shut
	Escaped
	Showed  // the level's brain has, a line
	Sent    // a signal. The player's is one from outside the world, as from a script.
	Spawned // a soldier has come out of reserve
	Judged  // the level's brain has ended the run, with the world's Outcome
	Lit     // a lamp
	PutOut
	SwitchedOn // a lever, a plate or a key
	SwitchedOff
	Rewired // Who has been; Text says how
	Clanged // the player's blow has, on the armour of Who
)

// Event is something that happened in a tick.
type Event struct {
	Kind     EventKind
	Who, By  Actor
	Pos      geom.Vec
	Text     string           // the name of the loot, the gate, the lamp, the switch or the signal, or the line
	Noise    float64          // the radius in which it can be heard, if any
	Switch   level.SwitchKind // if SwitchedOn or SwitchedOff
	Decision fsm.Decision     // if Decided
	Table    *fsm.Table       // which made it
	Reveals  bool             // if Sent: the signal tells a place
	Place    geom.Vec         // that place; if Decided, the one that a message has told him of, or zero
}

// InvolvesPlayer reports whether a blow or a death is his or by him.
func (e *Event) InvolvesPlayer() bool { return e.Who == ThePlayer || e.By == ThePlayer }

// Roll returns the last die that was thrown for a decision.
func (e *Event) Roll() fsm.Roll {
	for _, roll := range [...]fsm.Roll{e.Decision.Pick, e.Decision.Chance} {
		if roll.Thrown() {
			return roll
		}
	}
	return e.Decision.Wait
}

// Lines returns what may be said about a decision: the rule's lines, or else those of the innermost state entered.
func (e *Event) Lines() []string {
	switch {
	case e.Decision.Missed:
		return nil
	case e.Decision.Rule.Say != nil:
		return e.Decision.Rule.Say
	}
	for _, state := range slices.Backward(e.Table.Entered(e.Decision)) {
		if lines := e.Table.States[state].Say; lines != nil {
			return lines
		}
	}
	return nil
}

// Name returns what an actor is called in a log.
func (w *World) Name(who Actor) string {
	switch who {
	case ThePlayer:
		return "player"
	case TheLevel:
		return "level"
	}
	return w.Squad.Guard(int(who)).Name()
}

func (w *World) decided(event Event) {
	d, table := &event.Decision, event.Table
	w.events = append(w.events, event)
	if event.Who != TheLevel && table.States[d.To].Alert && !table.States[d.From].Alert {
		w.Score.Alarms++
		w.events = append(w.events, Event{Kind: Alarmed, Who: event.Who, Pos: event.Pos})
	}
}

// report records something that the player caused, and lets its noise be heard.
func (w *World) report(e Event) {
	w.events = append(w.events, e)
	if e.Noise > 0 {
		w.noises = append(w.noises, guard.Noise{Pos: e.Pos, Radius: e.Noise})
	}
}
