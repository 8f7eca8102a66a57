package session

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/world"
)

// repeatTicks is the time for which an event of a rewired mind is not shown or heard again.
const repeatTicks = 3 * fsm.TickRate

// RepeatFilter drops the events that a rewired mind repeats. One of its rules may now fire in every
// tick, which would fill the picture and the sound. The zero value is ready for use.
type RepeatFilter struct {
	passed map[eventKey]int32 // the tick at which each last was
	kept   []world.Event
}

type eventKey struct {
	kind world.EventKind
	who  world.Actor
	rule *fsm.Transition
	text string
}

// Without returns a tick's events without the repeats. The slice is valid until the next call.
func (e *RepeatFilter) Without(w *world.World, events []world.Event) []world.Event {
	if len(w.Rewirings()) == 0 {
		return events
	}
	if e.passed == nil {
		e.passed = map[eventKey]int32{}
	}
	e.kept = e.kept[:0]
	for _, event := range events {
		if mayRepeat(event.Kind) && w.Rewired(event.Who) {
			key := eventKey{event.Kind, event.Who, event.Decision.Rule, event.Text}
			last, heard := e.passed[key]
			if heard && last < w.Tick && w.Tick < last+repeatTicks {
				continue
			}
			e.passed[key] = w.Tick
		}
		e.kept = append(e.kept, event)
	}
	return e.kept
}

func mayRepeat(kind world.EventKind) bool {
	return kind == world.Decided || kind == world.Alarmed || kind == world.Shouted || kind == world.Sent || kind == world.Showed
}
