package diagram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
)

// caption returns the text of a rule's label, in paragraphs.
func (s *scene) caption(w way) string {
	var text string
	if !s.Brief {
		text = w.rule.Caption()
	}
	if w.rule.Chance != nil && s.dice == fsm.Randomized {
		text = strings.TrimPrefix(text+" · ", " · ") + s.odds(w.rule.Chance.Odds)
	}
	if !s.Brief {
		text += "\n" + effects(w.rule)
	}
	if len(w.targets) == 1 {
		text += s.history(w.rule, w.targets[0].State)
	}
	return text
}

func (s *scene) history(r *fsm.Transition, target fsm.StateID) string {
	switch {
	case !s.resumes(r, target):
		return ""
	case s.Brief:
		return " " + historyMark
	}
	return "\n" + historyMark + ": where he left off"
}

// appliesEverywhere reports whether a rule says "any", and applies in all states but those that it leads into.
func (g Graph) appliesEverywhere(w way) bool {
	return w.rule.FromAny && !slices.ContainsFunc(g.States, func(state fsm.StateID) bool {
		leadsInto := func(t fsm.Target) bool { return g.Table.Contains(t.State, state) }
		return !g.isBox(state) && !has(w.rule.From, state) && !slices.ContainsFunc(w.targets, leadsInto)
	})
}

// summary names the sources of a bundle that has many or, in a very low room, counts them.
func (s *scene) summary(b *bundle) string {
	const mostNamed, lowRoom = 8, 200
	if s.Brief && s.Size.Y < lowRoom {
		return fmt.Sprint(len(b.sources), " states")
	}
	var states []fsm.StateID
	for _, source := range b.sources[:min(len(b.sources), mostNamed)] {
		states = append(states, source.state)
	}
	if more := len(b.sources) - len(states); more > 0 {
		return fmt.Sprintf("%s and %d more", s.names(states), more)
	}
	return s.names(states)
}
