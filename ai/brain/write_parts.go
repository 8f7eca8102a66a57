package brain

import (
	"slices"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

// A part is a state, a group or a variable.
type part interface {
	source() origin
	name() string
}

func (o origin) source() origin { return o }
func (s state) name() string    { return s.Name }
func (g group) name() string    { return g.Name }
func (v variable) name() string { return v.Name }

// from returns the part that has an origin, or nil. A new part has none.
func from[T part](parts []T, o origin) *T {
	if o == (origin{}) {
		return nil
	}
	return find(parts, func(p *T) bool { return (*p).source() == o })
}

// inBase returns what a part inherits, or nil.
func inBase[T part](base []T, o origin) *T { return from(base, origin{inherited: o.inherited}) }

func renamingOf[T part](parts []T, inherited []string) renaming {
	names := renaming{}
	for _, p := range parts {
		if old := p.source().inherited; old != "" && old != p.name() && slices.Contains(inherited, old) {
			names[problem.Fold(old)] = p.name()
		}
	}
	return names
}

// writeName gives a state or a variable its name and, if that is not the inherited one, a "was".
func writeName[T part](s *section, have, base, want *T) {
	was := func(p *T) *yamledit.Node {
		if p == nil || (*p).source().inherited == (*p).name() {
			return nil
		}
		return spellText((*p).source().inherited)
	}
	if s.entry != nil && have != nil && ((*have).name() != (*want).name() || base == nil) {
		s.entry.Rename((*want).name())
	}
	if base == nil {
		want = nil
	}
	s.writeKey("was", was(have), nil, was(want))
}

func (w *writer) writeVars() {
	vars := w.top.block("vars")
	sections := mapped(w.want.vars, func(v variable) *section { return named(vars, v.origin, v.Name) })
	deleteUnwanted(vars, w.have.vars, w.want.vars)
	for i, s := range sections {
		want := &w.want.vars[i]
		have, base := from(w.have.vars, want.origin), inBase(w.base.vars, want.origin)
		s.keys, s.mainKey, s.isNeeded = varKeys, "start", base == nil
		isNew := s.entry == nil
		writeName(s, have, base, want)
		s.write(have.spell(), base.spell(), want.spell())
		if isNew {
			s.shorten()
		}
	}
}

// named returns the section of a part, under the name that it has in the text or else is to have.
func named(holder *section, o origin, name string) *section {
	s := holder.inner(name)
	s.entry = nil
	if o.written != "" {
		s.entry = holder.find(o.written)
	}
	return s
}

func deleteUnwanted[T part](holder *section, have, want []T) {
	for _, p := range have {
		if o := p.source(); o.written != "" && from(want, o) == nil {
			holder.delete(o.written)
		}
	}
}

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
		have, base := from(w.have.groups, want.origin), inBase(w.base.groups, want.origin)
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
