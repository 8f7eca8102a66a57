package simlog

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Totals sum up any number of runs.
type Totals struct {
	Departure error        // the first, from a recording
	Warnings  problem.List // of the first run that has any

	longest  int32 // run, in ticks
	outcomes [3]int
	ticks    map[brainState]int64
	rolls    replay.Tally
}

// A brainState names one state of one brain.
type brainState struct{ brain, state string }

// Add adds other totals to these.
func (t *Totals) Add(other Totals) {
	if t.ticks == nil {
		t.ticks = map[brainState]int64{}
	}
	t.Departure = cmp.Or(t.Departure, other.Departure)
	if t.Warnings == nil {
		t.Warnings = other.Warnings
	}
	t.longest = max(t.longest, other.longest)
	for outcome, n := range other.outcomes {
		t.outcomes[outcome] += n
	}
	for state, n := range other.ticks {
		t.ticks[state] += n
	}
	t.rolls.Add(other.rolls...)
}

type tally struct {
	stamp
	Runs     int            `json:"runs"`
	Outcomes map[string]int `json:"outcomes"`
	States   []stateRow     `json:"states"`
	Odds     []oddsRow      `json:"odds"`
}

type stateRow struct {
	Brain string  `json:"brain"`
	State string  `json:"state"`
	Ticks int64   `json:"ticks"`
	Share float64 `json:"share"`
}

type oddsRow struct {
	Brain    string  `json:"brain"`
	Rule     string  `json:"rule"`
	Result   string  `json:"result"`
	Seen     int     `json:"seen"`
	Rolls    int     `json:"rolls"`
	Observed float64 `json:"observed"`
	Expected float64 `json:"expected"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

func (t Totals) tally() tally {
	sum := tally{Outcomes: map[string]int{}, States: []stateRow{}, Odds: []oddsRow{}}
	for outcome, n := range t.outcomes {
		sum.Runs, sum.Outcomes[world.Outcome(outcome).String()] = sum.Runs+n, n
	}
	byBrain := map[string]int64{}
	for state, n := range t.ticks {
		byBrain[state.brain] += n
	}
	for _, s := range slices.SortedFunc(maps.Keys(t.ticks), func(a, b brainState) int {
		return cmp.Or(cmp.Compare(a.brain, b.brain), cmp.Compare(t.ticks[b], t.ticks[a]), cmp.Compare(a.state, b.state))
	}) {
		sum.States = append(sum.States, stateRow{s.brain, s.state, t.ticks[s], rounded(float64(t.ticks[s]) / float64(max(byBrain[s.brain], 1)))})
	}
	for _, c := range t.rolls {
		low, high := c.Interval()
		sum.Odds = append(sum.Odds, oddsRow{c.Role, c.Rule, cmp.Or(c.State, "miss"), c.Seen, c.Rolls,
			rounded(float64(c.Seen) / float64(c.Rolls)), rounded(c.Expected / float64(c.Rolls)), rounded(low), rounded(high)})
	}
	return sum
}

func (t tally) words() string {
	runs := fmt.Sprintf("%d runs", t.Runs)
	if t.Runs == 1 {
		runs = "1 run"
	}
	return fmt.Sprintf("%s from seed %d: %d won, %d lost, %d playing", runs, t.Seed, t.Outcomes["won"], t.Outcomes["lost"], t.Outcomes["playing"])
}

// Tally writes the totals of runs whose seeds began at the one given.
func (l Log) Tally(out io.Writer, seed uint64, totals Totals) {
	t := totals.tally()
	t.stamp = stamp{"tally", seed, totals.longest}
	l.write(out, t)
	if l.JSON {
		return
	}
	table, safe := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), problem.Printable
	fmt.Fprintln(table, "\nbrain\tstate\tshare of time")
	for _, row := range t.States {
		fmt.Fprintf(table, "%s\t%s\t%5.1f%%\n", safe(row.Brain), safe(row.State), 100*row.Share)
	}
	if len(t.Odds) == 0 {
		fmt.Fprintln(table, "\nNo chance or weight was rolled.")
	} else {
		fmt.Fprintln(table, "\nbrain\trule\tresult\tseen\tobserved\t95% interval\texpected")
	}
	for _, row := range t.Odds {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d of %d\t%.1f%%\t%.1f%% to %.1f%%\t%.1f%%\n", safe(row.Brain), safe(row.Rule), safe(row.Result),
			row.Seen, row.Rolls, 100*row.Observed, 100*row.Low, 100*row.High, 100*row.Expected)
	}
	_ = table.Flush()
}
