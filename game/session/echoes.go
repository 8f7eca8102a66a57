package session

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// echoTicks is the time for which an event of a rewired mind is not shown or heard again.
const echoTicks = 3 * fsm.TickRate

// Echoes keeps a rewired mind from flooding the picture and the sound. One of its rules may
// now fire in every tick, which the brain's author never meant. The zero value is ready for use.
type Echoes struct {
	passed map[echo]int32 // the tick at which each last was
	kept   []world.Event
}

type echo struct {
	kind world.EventKind
	who  world.Actor
	rule *fsm.Transition
	text string
}

// Without returns a tick's events without the echoes. The slice is valid until the next call.
func (e *Echoes) Without(w *world.World, events []world.Event) []world.Event {
	if len(w.Rewirings()) == 0 {
		return events
	}
	if e.passed == nil {
		e.passed = map[echo]int32{}
	}
	e.kept = e.kept[:0]
	for _, event := range events {
		if mayEcho(event.Kind) && w.Rewired(event.Who) {
			key := echo{event.Kind, event.Who, event.Decision.Rule, event.Text}
			last, heard := e.passed[key]
			if heard && last < w.Tick && w.Tick < last+echoTicks {
				continue
			}
			e.passed[key] = w.Tick
		}
		e.kept = append(e.kept, event)
	}
	return e.kept
}

func mayEcho(kind world.EventKind) bool {
	return kind == world.Decided || kind == world.Alarmed || kind == world.Shouted || kind == world.Sent || kind == world.Showed
}
