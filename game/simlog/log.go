// Package simlog runs a world with no display and writes down what happens, for
// people or as JSON.
package simlog

import (
	"encoding/json"
	"fmt"
	"io"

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
