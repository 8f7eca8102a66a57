// Package simlog runs a world with no display and writes down what happens, for
// people or as JSON.
package simlog

import (
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Log says how long to run and what to write. Failed writes are left for the
// writer to report, as a bufio.Writer does.
type Log struct {
	Ticks  int32 // or WholeTape
	Trace  int32 // ticks between poses; 0 for none
	Detail Detail
	JSON   bool
}

// WholeTape makes each run as long as its inputs, which may depend on the seed.
const WholeTape = -1

// Detail says how much of a run is written.
type Detail uint8

// The levels of detail.
const (
	Everything Detail = iota
	OnlyEnds
	Nothing
)

// A line is one event, which words itself for people.
type line interface{ words() string }

type stamp struct {
	Event string `json:"event"`
	Seed  uint64 `json:"seed"`
	Tick  int32  `json:"tick"`
}

func (l Log) write(out io.Writer, line line) {
	if !l.JSON {
		fmt.Fprintln(out, problem.Printable(line.words()))
		return
	}
	text, _ := json.Marshal(line) // every figure is finite
	fmt.Fprintln(out, problem.Printable(string(text)))
}

// Run plays a run for the log's length.
func (l Log) Run(out io.Writer, run *replay.Run) Totals {
	if l.Ticks == WholeTape {
		l.Ticks = run.Len()
	}
	w := run.World
	watch := newStopwatch()
	l.writeTick(out, w)
	for w.Tick < l.Ticks {
		run.Advance()
		watch.note(w, run.Latest())
		l.writeTick(out, w)
	}
	if l.Detail != Nothing {
		l.write(out, ending{stampOf("end", w), w.Outcome.String(), w.Ended, fmt.Sprintf("%016x", w.Hash()), watch.transitions})
	}
	return watch.totals(run)
}

func (l Log) writeTick(out io.Writer, w *world.World) {
	if l.Detail != Everything {
		return
	}
	for _, e := range w.Events() {
		line := describe(w, &e)
		if line != nil {
			l.write(out, line)
		}
	}
	l.poses(out, w)
}

func stampOf(event string, w *world.World) stamp { return stamp{event, w.Squad.Dice().Seed, w.Tick} }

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

type pose struct {
	actorEvent
	Heading float64            `json:"heading"`
	State   string             `json:"state"`
	Vars    map[string]float64 `json:"vars,omitempty"`
}

func (p pose) words() string {
	return p.say(fmt.Sprintf("%s, heading %.0f°", p.State, p.Heading) + varWords(p.Vars))
}

func (l Log) poses(out io.Writer, w *world.World) {
	if l.Trace == 0 || w.Tick%l.Trace != 0 {
		return
	}
	write := func(who world.Actor, at, heading geom.Vec, state string) {
		l.write(out, pose{actorEventOf("pose", w, who, at), math.Mod(rounded(heading.Degrees()), 360), state, varsOf(w, who)})
	}
	write(world.ThePlayer, w.Player.Pos, w.Player.Heading, [...]string{world.Playing: "alive", world.Won: "escaped", world.Lost: "dead"}[w.Outcome])
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		if !g.Dead {
			write(world.Actor(i), g.Pos, g.Heading, g.State().Name)
		} else if !g.Gone {
			write(world.Actor(i), g.Pos, g.Heading, "dead")
		}
	}
}

type ending struct {
	stamp
	Outcome     string `json:"outcome"`
	OutcomeTick int32  `json:"outcome_tick,omitempty"`
	Hash        string `json:"hash"`
	Transitions int    `json:"transitions"`
}

func (e ending) words() string {
	outcome := e.Outcome
	if e.OutcomeTick > 0 {
		outcome = fmt.Sprintf("%s at tick %d, stopped", e.Outcome, e.OutcomeTick)
	}
	return fmt.Sprintf("seed %d: %s after %d ticks, %d transitions, hash %s", e.Seed, outcome, e.Tick, e.Transitions, e.Hash)
}
