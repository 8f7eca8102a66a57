package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// An edge is every way from one state to another, as Mermaid and DOT draw it.
type edge struct {
	from, to fsm.StateID
	lines    []string // one for each rule, in the words of the brain's file
}

func (e edge) sameEnds(other edge) bool { return e.from == other.from && e.to == other.to }

// edges passes the text of each line through escape.
func (g Graph) edges(escape func(string) string) (edges []edge) {
	index := map[[2]fsm.StateID]int{}
	for _, w := range g.ways() {
		for _, target := range w.targets {
			line := escape(g.sentence(w.rule, target))
			for _, source := range w.sources {
				ends := [2]fsm.StateID{source, target.State}
				i, known := index[ends]
				if !known {
					i = len(edges)
					index[ends] = i
					edges = append(edges, edge{from: source, to: target.State})
				}
				edges[i].lines = append(edges[i].lines, line)
			}
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.from, b.from) })
	return edges
}

// home returns the innermost state that an edge does not leave.
func (g Graph) home(e edge) fsm.StateID {
	home := g.parent(e.from)
	for home != top && e.to != fsm.Previous && (home == e.to || !g.Table.Contains(home, e.to)) {
		home = g.parent(home)
	}
	return home
}

// sentence returns such as "2 · sees_enemy (90%) / send alarm".
func (g Graph) sentence(r *fsm.Transition, target fsm.Target) string {
	line := fmt.Sprintf("%d · %s", r.Order, r.Condition())
	if target.Share < 1 {
		line += " (" + percent(target.Share) + ")"
	}
	line += effects(r)
	if g.resumes(r, target.State) {
		line += " (" + historyMark + ")"
	}
	return line
}

func effects(r *fsm.Transition) string {
	all := r.Effects()
	if all == nil {
		return ""
	}
	return " / " + strings.Join(all, ", ")
}

// percent never rounds a doubt to a certainty.
func percent(odds float64) string {
	switch {
	case odds > 0.99 && odds < 1:
		return ">99%"
	case odds > 0 && odds < 0.01:
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", odds*100)
}
