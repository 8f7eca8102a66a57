package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// groupsThatShrink returns the inherited groups that must be written anew, since a group can only gain members.
func (w *writer) groupsThatShrink() (names []string) {
	for _, want := range w.want.groups {
		base := inBase(w.base.groups, want.origin)
		if base != nil && slices.ContainsFunc(base.Members, func(name string) bool { return !among(name, want.Members) }) {
			names = append(names, base.Name)
		}
	}
	return names
}

func (w *writer) writeGroups() {
	groups := w.top.block("groups")
	deleteUnwanted(groups, w.have.groups, w.want.groups)
	for _, want := range w.want.groups {
		have, base := byOrigin(w.have.groups, want.origin), inBase(w.base.groups, want.origin)
		own := want.Members
		if base != nil {
			own = without(own, func(name string) bool { return among(name, base.Members) })
		}
		entry := groups.find(want.Name)
		listed := itemsOf(entry)
		switch {
		case entry != nil && have != nil && slices.Equal(have.Members, want.Members) && containsAll(listed, own):
		case base != nil && len(own) == 0:
			groups.delete(want.Name)
		case entry != nil:
			entry.Set(yamledit.OneOrList(mapped(own, spellItem)...))
		default:
			groups.add(want.Name, yamledit.NewList(mapped(own, spellItem)...))
		}
	}
}

func containsAll(names, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !among(name, names) })
}
