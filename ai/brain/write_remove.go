package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// writeRemovals lists in "remove" the inherited parts that are not wanted, and makes the base.
func (w *writer) writeRemovals(listed removal) {
	var more removal
	for _, s := range w.have.states {
		if s.inherited != "" && byOrigin(w.want.states, s.origin) == nil {
			more.states = append(more.states, s.inherited)
		}
	}
	more.states = without(more.states, func(name string) bool { return slices.Contains(more.states, w.parent.state(name).Parent) })
	for _, g := range w.have.groups {
		if g.inherited != "" && byOrigin(w.want.groups, g.origin) == nil {
			more.groups = append(more.groups, g.inherited)
		}
	}
	for _, v := range w.have.vars {
		if v.inherited != "" && byOrigin(w.want.vars, v.origin) == nil {
			more.vars = append(more.vars, v.inherited)
		}
	}
	gone := w.base.remove(listed.and(more))
	w.base.renameStates(renamingOf(w.want.states, w.base.stateNames()))
	w.base.renameVars(renamingOf(w.want.vars, w.base.varNames()))
	w.base.forget(gone.lackedBy(w.want))

	rest := removal{groups: w.groupsThatShrink(), rules: w.unwantedRules()}
	w.base.remove(rest)
	more = more.and(rest)
	for _, name := range more.states {
		w.listRemoval("state", name)
	}
	for _, name := range more.groups {
		w.listRemoval("group", name)
	}
	for _, name := range more.vars {
		w.listRemoval("var", name)
	}
	for _, number := range more.rules {
		w.listRemoval("rule", w.parent.label(&w.parent.rules[number-1]))
	}
}

func (w *writer) listRemoval(kind, name string) {
	item := yamledit.Text(name)
	if kind == "rule" {
		item = spellLabel(name)
	}
	if !slices.Equal(w.parent.kindsNamed(name), []string{kind}) || kind == "rule" && w.parent.rule(name) < 0 {
		item = yamledit.NewMap(yamledit.Pair(w.top.capitals(kind), item))
	}
	list := w.top.find("remove")
	switch {
	case len(list.Items()) == 0:
		w.top.set("remove", yamledit.NewList(item))
	case list.Value.Kind != yamledit.List:
		list.WrapInList().Insert(1, yamledit.Item(item))
	default:
		list.Value.Insert(len(list.Value.Entries), yamledit.Item(item))
	}
}
