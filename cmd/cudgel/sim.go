//go:build !js

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/simlog"
)

type simCommand struct {
	setupFlags
	Ticks   *countFlag `placeholder:"N" help:"Ticks to run, at 60 a second, whatever the outcome. By default the input's length, or else 3600."`
	Runs    *countFlag `placeholder:"N" help:"Run this many consecutive seeds, and end with a tally."`
	Trace   countFlag  `placeholder:"N" help:"Print everybody's pose every N ticks."`
	Summary bool       `help:"Print only how each run ended, and the tally."`
	JSON    bool       `help:"Print one JSON object a line."`
}

const defaultTicks = 60 * fsm.TickRate

func (c *simCommand) Validate() error {
	switch {
	case c.Ticks != nil && *c.Ticks > replay.MaxTicks:
		return fmt.Errorf("--ticks must lie between 0 and %d", replay.MaxTicks)
	case c.Runs != nil && *c.Runs < 1:
		return fmt.Errorf("--runs must be at least 1")
	}
	return nil
}

func (c *simCommand) Run(stdout io.Writer) error {
	tape, err := c.tape()
	if err != nil {
		return err
	}
	warn(tape.Stage.Check().AsWarnings()...)
	log := simlog.Log{Ticks: defaultTicks, Trace: int32(c.Trace), Summary: c.Summary, JSON: c.JSON}
	if c.Ticks != nil {
		log.Ticks = int32(*c.Ticks)
	} else if tape.Len() > 0 {
		log.Ticks = tape.Len()
	}

	out := bufio.NewWriter(stdout)
	var totals simlog.Totals
	if c.Runs == nil {
		totals = log.Run(out, tape.Play(tape.Dice.Seed))
	} else {
		totals = c.runMany(out, log, tape)
		log.Tally(out, tape.Dice.Seed, totals)
	}
	if err := out.Flush(); err != nil || totals.Departure == nil {
		return err
	}
	return problem.From(totals.Departure, problem.Place{File: c.Input})
}

// runMany uses every core, and prints the runs in the order of their seeds.
func (c *simCommand) runMany(out io.Writer, log simlog.Log, tape *replay.Tape) (totals simlog.Totals) {
	type result struct {
		text   bytes.Buffer
		totals simlog.Totals
	}
	results := make(chan chan *result, 2*runtime.GOMAXPROCS(0))
	go func() {
		defer close(results)
		for i := range *c.Runs {
			done := make(chan *result, 1)
			results <- done
			go func() {
				var r result
				r.totals = log.Run(&r.text, tape.Play(tape.Dice.Seed+uint64(i)))
				done <- &r
			}()
		}
	}()

	// On a terminal that also shows the runs, their lines wait until the bar has gone.
	onTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	shared, visible := onTerminal(os.Stdout), onTerminal(os.Stderr)
	visible = visible && (c.Summary || !shared)
	bar := progressbar.NewOptions(int(*c.Runs), progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(visible),
		progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
	var held bytes.Buffer
	lines := out
	if visible && shared {
		lines = &held
	}
	for done := range results {
		r := <-done
		_, _ = r.text.WriteTo(lines) // the caller's Flush reports a failed write
		totals.Add(r.totals)
		_ = bar.Add(1)
	}
	_, _ = held.WriteTo(out)
	return totals
}
