package diagram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Words that the pictures share with their legends.
const (
	historyMark  = "H"
	anyText      = "any state"
	previousText = "previous state"
)

// A note is a list that goes beside a picture.
type note struct {
	heading string
	lines   []string
}

// notes returns what arrows cannot show, and a legend. when words a rule's condition.
func (g Graph) notes(when func(*fsm.Transition) string, legend []string) []note {
	notes := []note{{"Variables", g.variables()}, {"Reactions (he stays in his state)", g.reactions(when)}, {"Legend", legend}}
	return slices.DeleteFunc(notes, func(n note) bool { return n.lines == nil })
}

func (g Graph) variables() (lines []string) {
	for _, v := range g.Table.Vars {
		line := v.Name + " starts at " + fsm.Figure(v.Start)
		if limited := v.Min != 0 || v.Max != 0; limited {
			line += limit(", at least ", v.Min) + limit(", at most ", v.Max)
		}
		lines = append(lines, line)
	}
	return lines
}

func limit(words string, value float64) string {
	if value <= -fsm.MaxValue || value >= fsm.MaxValue {
		return ""
	}
	return words + fsm.Figure(value)
}

func (g Graph) reactions(when func(*fsm.Transition) string) (lines []string) {
	for i := range g.Table.Rules {
		r := &g.Table.Rules[i]
		sources := g.shown(r.Sources)
		if !r.IsReaction() || len(sources) == 0 {
			continue
		}
		where := g.names(sources)
		if r.FromAny && len(sources) > 1 && slices.Equal(sources, g.children(top)) {
			where = anyText
		}
		line := fmt.Sprintf("%d · in %s: %s", r.Order, where, when(r))
		switch {
		case r.Chance == nil:
		case g.dice == fsm.Randomized:
			line += " (" + percent(r.Chance.Odds) + ")"
		case r.Chance.Odds < 0.5:
			line += " (only with dice)"
		}
		line += effects(r)
		if len(r.Say) > 0 {
			line += " / says “" + r.Say[0] + "”"
		}
		lines = append(lines, line)
	}
	return lines
}

func (g Graph) names(states []fsm.StateID) string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = g.Table.NameOf(state)
	}
	return strings.Join(names, ", ")
}

// legend explains only the signs that the graph uses.
func (g Graph) legend() (lines []string) {
	var odds, acts, history, previous bool
	ways := g.ways()
	for _, w := range ways {
		acts = acts || w.rule.Effects() != nil
		for _, target := range w.targets {
			odds = odds || target.Share < 1
			history = history || g.resumes(w.rule, target.State)
			previous = previous || target.State == fsm.Previous
		}
	}
	explain := func(used bool, line string) {
		if used {
			lines = append(lines, line)
		}
	}
	explain(len(ways) > 0, "Rules are tried in the order of their numbers")
	explain(odds, "A percentage is the chance of taking that arrow")
	explain(acts, "After a / comes what the rule also does")
	explain(slices.ContainsFunc(g.States, g.isBox), "An arrow from a box applies in all its states")
	explain(slices.ContainsFunc(g.States, g.isBox), "An arrow to a box leads to the state at its dot")
	explain(history, "With "+historyMark+" (history) he goes on where he left that box")
	explain(previous, "The "+previousText+" is the one that he came from")
	return lines
}
