// Package diagram draws state machines: as Mermaid, DOT or SVG text, or as a
// [Layout] of pills and arrows for a program to paint.
package diagram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Graph is a machine in one mode.
type Graph struct {
	Table  *fsm.Table
	Mode   fsm.Mode
	States []fsm.StateID // those that can be reached, in the table's order
	Edges  []Edge
}

// Edge is every way from one state to another, or back to itself.
type Edge struct {
	From, To fsm.StateID
	Rules    []Rule // in the order in which they are tried
}

// Rule is one of the rules behind an edge.
type Rule struct {
	*fsm.Transition
	Odds float64 // that it takes this edge when its condition comes true
}

// New returns the graph of a machine in a mode.
func New(t *fsm.Table, mode fsm.Mode) Graph {
	states, arrows := t.Arrows(mode)
	g := Graph{Table: t, Mode: mode, States: states}
	edgeOf := map[[2]fsm.StateID]int{}
	for _, a := range arrows {
		if a.To == fsm.Previous {
			continue
		}
		i, known := edgeOf[[2]fsm.StateID{a.From, a.To}]
		if !known {
			i = len(g.Edges)
			edgeOf[[2]fsm.StateID{a.From, a.To}] = i
			g.Edges = append(g.Edges, Edge{From: a.From, To: a.To})
		}
		g.Edges[i].Rules = append(g.Edges[i].Rules, Rule{a.Rule, a.Odds})
	}
	return g
}

// Conditions returns a line for each rule, such as "sees_enemy (90%)".
func (e Edge) Conditions() []string {
	lines := make([]string, len(e.Rules))
	for i, r := range e.Rules {
		lines[i] = r.Condition() + r.aside()
	}
	return lines
}

// Odds returns the odds of the rules that are not certain, such as "90%" or
// "90%/50%", or "" if there are none.
func (e Edge) Odds() string {
	var odds []string
	for _, r := range e.Rules {
		if p := r.percent(); p != "" && !slices.Contains(odds, p) {
			odds = append(odds, p)
		}
	}
	if len(odds) > 2 {
		odds = append(odds[:2], "…")
	}
	return strings.Join(odds, "/")
}

// percent never rounds a doubt to a certainty.
func (r Rule) percent() string {
	switch {
	case r.Odds >= 1:
		return ""
	case r.Odds > 0.99:
		return ">99%"
	case r.Odds > 0 && r.Odds < 0.01:
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", r.Odds*100)
}

func (r Rule) aside() string {
	if p := r.percent(); p != "" {
		return " (" + p + ")"
	}
	return ""
}
