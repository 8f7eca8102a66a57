//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"al.essio.dev/pkg/shellescape"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/trial"
)

// showCommand returns the command that prints the run in which a case was decided.
func showCommand(t *trial.Trial, r trial.Report, index int) string {
	return shellescape.QuoteCommand([]string{
		"cudgel", "sim", "--trial=" + t.Ref, fmt.Sprint("--case=", index+1), "--brain=" + r.Brain, fmt.Sprint("--seed=", r.Cases[index].Seed),
	})
}

func writeMarksAsJSON(out io.Writer, t *trial.Trial, reports []trial.Report) {
	type result struct {
		trial.Result
		Command string `json:"command"`
	}
	for _, r := range reports {
		row := struct {
			trial.Report
			Cases []result `json:"cases"`
		}{r, []result{}}
		for i, its := range r.Cases {
			row.Cases = append(row.Cases, result{its, showCommand(t, r, i)})
		}
		text, _ := json.Marshal(row) // plain values cannot fail
		fmt.Fprintln(out, problem.Printable(string(text)))
	}
}

// writeMarks writes a table with a row for each brain, and then what went wrong for each.
func writeMarks(out io.Writer, t *trial.Trial, reports []trial.Report) {
	line := func(format string, args ...any) { fmt.Fprintln(out, problem.Printable(fmt.Sprintf(format, args...))) }
	for i := range t.Cases {
		line("%s", caseTitle(t, i, ": "))
	}
	line("")
	writeTable(out, t, reports)
	passed, shown := 0, false
	for _, r := range reports {
		if r.Passed {
			passed++
		}
		if !r.Passed || len(r.Problems) > 0 {
			line("")
		}
		for _, p := range r.Problems {
			line("%v", p)
		}
		for i, result := range r.Cases {
			if result.Passed {
				continue
			}
			line("%s fails %s: %s.", r.Brain, caseTitle(t, i, ", "), result.Why)
			if result.Advice != "" {
				line("    %s", strings.Join(strings.Fields(result.Advice), " "))
			}
			line("    %s", showCommand(t, r, i))
			shown = true
		}
	}
	line("")
	line("Passed: %d of %d.", passed, len(reports))
	if shown {
		line("To watch a case, write play in place of sim.")
	}
}

// caseTitle gives a case's number, and its name if it has one of its own.
func caseTitle(t *trial.Trial, index int, separator string) string {
	return strings.Join(slices.Compact([]string{fmt.Sprint("case ", index+1), t.Cases[index].Name}), separator)
}

func writeTable(out io.Writer, t *trial.Trial, reports []trial.Report) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "brain\tstates\trules")
	for i := range t.Cases {
		fmt.Fprintf(table, "\tcase %d", i+1)
	}
	fmt.Fprintln(table, "\tmark")
	for _, r := range reports {
		fmt.Fprint(table, problem.Printable(r.Brain))
		if r.Problems.Fails() {
			fmt.Fprintf(table, "%s\t0/%d FAIL, not run\n", strings.Repeat("\t-", 2+len(t.Cases)), len(t.Cases))
			continue
		}
		fmt.Fprintf(table, "\t%d\t%d", r.States, r.Rules)
		for _, result := range r.Cases {
			fmt.Fprint(table, "\t", passOrFail(result.Passed))
			if result.Runs > 1 {
				fmt.Fprintf(table, " %d/%d", result.Met, result.Runs)
			}
		}
		fmt.Fprintf(table, "\t%d/%d %s\n", r.CasesPassed(), len(t.Cases), passOrFail(r.Passed))
	}
	_ = table.Flush() // the caller's writer reports a failed write
}

func passOrFail(passed bool) string {
	if passed {
		return "pass"
	}
	return "FAIL"
}
