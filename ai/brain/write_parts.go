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

// byOrigin returns the part that has an origin, or nil. A new part has none.
func byOrigin[T part](parts []T, o origin) *T {
	if o == (origin{}) {
		return nil
	}
	return find(parts, func(p *T) bool { return (*p).source() == o })
}

// inBase returns what a part inherits, or nil.
func inBase[T part](base []T, o origin) *T { return byOrigin(base, origin{inherited: o.inherited}) }

func renamingOf[T part](parts []T, inherited []string) renaming {
	names := renaming{}
	for _, p := range parts {
		old := p.source().inherited
		if old != "" && old != p.name() && slices.Contains(inherited, old) {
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

func deleteUnwanted[T part](holder *section, have, want []T) {
	for _, p := range have {
		o := p.source()
		if o.written != "" && byOrigin(want, o) == nil {
			holder.delete(o.written)
		}
	}
}
