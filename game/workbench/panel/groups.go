package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

func (e *editor) askForGroup(member string) {
	e.askText("Name the new group", "A group is a name for several states, so that one rule can start from all of them.", "", func(name string) error {
		_, isState := e.Table.Lookup(name)
		if isState || e.findGroup(name) >= 0 || strings.EqualFold(name, fsm.Any) {
			return fmt.Errorf("the name %q is taken", name)
		}
		return e.try(e.Document.SetGroup(name, member))
	})
}

func (e *editor) findGroup(name string) int {
	return slices.IndexFunc(e.file.Groups, func(g fsm.Group) bool { return strings.EqualFold(g.Name, name) })
}

// memberChoices puts a state or another group into a group, or takes it out.
func (e *editor) memberChoices(group fsm.Group) []widget.Choice {
	dissolve := func() { e.apply(e.Document.DeleteGroup(group.Name)) }
	toggle := func(name string) {
		switch i := problem.Find(name, group.Members); {
		case i < 0:
			e.apply(e.Document.SetGroup(group.Name, append(slices.Clip(group.Members), name)...))
		case len(group.Members) == 1:
			dissolve()
		default:
			e.apply(e.Document.SetGroup(group.Name, removed(group.Members, i)...))
		}
	}
	groups := slices.DeleteFunc(e.groupChoices("", toggle), func(c widget.Choice) bool { return e.holds(c.Title, group.Name) })
	choices := append(e.stateChoices("", toggle), groups...)
	for i := range choices {
		c := &choices[i]
		c.Chosen, c.Value = problem.Find(c.Title, group.Members) >= 0, "put in"
		if c.Chosen {
			c.Value = "take out"
		}
	}
	return append(choices, widget.Choice{Title: "Delete the group", Ink: paint.Heart, Pick: dissolve})
}

// holds reports whether a group is another, or has it somewhere among its members.
func (e *editor) holds(outer, inner string) bool {
	reached := []string{outer}
	for next := 0; next < len(reached); next++ {
		i := e.findGroup(reached[next])
		if i < 0 {
			continue
		}
		for _, member := range e.file.Groups[i].Members {
			if problem.Find(member, reached) < 0 {
				reached = append(reached, member)
			}
		}
	}
	return problem.Find(inner, reached) >= 0
}
