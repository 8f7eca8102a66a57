package simlog

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/world"
)

// An actorEvent is what all events about somebody have in common.
type actorEvent struct {
	stamp
	Who string  `json:"who"`
	X   float64 `json:"x"`
	Y   float64 `json:"y"`
}

func actorEventOf(event string, w *world.World, who world.Actor, at geom.Vec) actorEvent {
	at = w.Level.OnMap(at)
	return actorEvent{stampOf(event, w), w.Name(who), rounded(at.X), rounded(at.Y)}
}

func rounded(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }

func (e actorEvent) say(what string) string {
	return fmt.Sprintf("%6d %7.2fs  %-12s %-44s at (%.1f, %.1f)", e.Tick, float64(e.Tick)/fsm.TickRate, e.Who, what, e.X, e.Y)
}

type blow struct {
	actorEvent
	By string `json:"by"`
}

func (b blow) words() string {
	if b.Event == "death" {
		return b.say("is felled by " + b.By)
	}
	return b.say("is hit by " + b.By)
}

// A textEvent is an actorEvent with at most a text to it.
type textEvent struct {
	actorEvent
	Text string `json:"text,omitempty"`
	verb string
}

func (h textEvent) words() string {
	if h.Text == "" {
		return h.say(h.verb)
	}
	return h.say(fmt.Sprintf("%s %q", h.verb, h.Text))
}

var textEvents = map[world.EventKind]struct{ event, verb string }{
	world.Escaped:     {"escape", "escapes"},
	world.Took:        {"loot", "takes the loot"},
	world.Opened:      {"open", "opens the gate"},
	world.Shut:        {"close", "closes the gate"},
	world.Shouted:     {"shout", "shouts"},
	world.Showed:      {"line", "shows"},
	world.Sent:        {"signal", "sends the signal"},
	world.Lit:         {"light", "lights the lamp"},
	world.PutOut:      {"put_out", "puts out the lamp"},
	world.SwitchedOn:  {"switch_on", "turns on"},
	world.SwitchedOff: {"switch_off", "turns off"},
	world.Rewired:     {"rewire", "is rewired:"},
	world.Clanged:     {"clang", "is struck, but has armour"},
	world.Spawned:     {"spawn", "comes out of reserve"},
}

func describe(w *world.World, e *world.Event) line {
	if h, ok := textEvents[e.Kind]; ok {
		return textEvent{actorEventOf(h.event, w, e.Who, e.Pos), e.Text, h.verb}
	}
	switch e.Kind {
	case world.Judged:
		if w.Outcome == world.Won {
			return textEvent{actorEventOf("win", w, e.Who, e.Pos), "", "gives the player the win"}
		}
		return textEvent{actorEventOf("lose", w, e.Who, e.Pos), "", "ends the run as a loss"}
	case world.Hit:
		return blow{actorEventOf("hit", w, e.Who, e.Pos), w.Name(e.By)}
	case world.Died:
		return blow{actorEventOf("death", w, e.Who, e.Pos), w.Name(e.By)}
	case world.Decided:
		return decisionOf(w, e)
	}
	return nil
}
