//go:build !js

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"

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
	Tally   bool       `help:"Print only the tally."`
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
	return c.setupFlags.Validate()
}

func (c *simCommand) Run(stdout io.Writer) error {
	tape, err := c.tape()
	if err != nil {
		return err
	}
	if c.Trial == "" {
		warn(tape.Stage.Check().AsWarnings()...)
	}
	log := simlog.Log{Ticks: defaultTicks, Trace: int32(c.Trace), JSON: c.JSON}
	if c.Tally {
		log.Detail = simlog.Nothing
	} else if c.Summary {
		log.Detail = simlog.OnlyEnds
	}
	if c.Ticks != nil {
		log.Ticks = int32(*c.Ticks)
		tape.CutAt(log.Ticks)
	} else if !tape.Empty() {
		log.Ticks = simlog.WholeTape
	}

	out := bufio.NewWriter(stdout)
	var totals simlog.Totals
	if c.Runs == nil && !c.Tally {
		totals = log.Run(out, tape.Play(tape.Dice.Seed))
	} else {
		// On a terminal, the runs' own lines may show the progress.
		runs := int(*cmp.Or(c.Runs, new(countFlag(1))))
		bar := progressBar(runs, onTerminal(os.Stderr) && (log.Detail == simlog.Nothing || !onTerminal(os.Stdout)))
		totals = log.RunMany(out, tape, runs, func() {
			_ = out.Flush() // the last Flush reports a failed write
			_ = bar.Add(1)
		})
		log.Tally(out, tape.Dice.Seed, totals)
	}
	err = out.Flush()
	warn(totals.Warnings...)
	if err != nil || totals.Departure == nil {
		return err
	}
	return problem.From(totals.Departure, problem.Place{File: c.Input})
}
