package brain

import (
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// means reports whether two models are the same brain. Only the rules have an order that matters.
func (m *model) means(want *model) bool {
	return m.kind == want.kind && m.name == want.name && m.side == want.side && strings.EqualFold(m.start, want.start) &&
		sameSettings(m.body, want.body) && sameSettings(m.look, want.look) &&
		sameParts(m.states, want.states, sameState) && sameParts(m.groups, want.groups, sameGroup) &&
		sameParts(m.vars, want.vars, sameVariable) && sameRules(m.rules, want.rules)
}

func sameParts[T part](got, want []T, same func(a, b *T) bool) bool {
	byName := map[string]*T{}
	for i := range got {
		byName[got[i].name()] = &got[i]
	}
	for i := range want {
		twin := byName[want[i].name()]
		if twin == nil || !same(twin, &want[i]) {
			return false
		}
	}
	return len(got) == len(want)
}

func (s spelling) equals(other spelling) bool { return maps.EqualFunc(s, other, yamledit.Equal) }

func sameSettings(a, b []Setting) bool {
	return len(a)+len(b) == 0 || spellSettings(a).equals(spellSettings(b))
}

func sameState(a, b *state) bool {
	return a.Parent == b.Parent && strings.EqualFold(a.Start, b.Start) && a.spell().equals(b.spell()) &&
		sameSettings(a.body, b.body) && samePlace(a, b)
}

func samePlace(a, b *state) bool {
	return a != nil && (a.place == b.place || a.place != nil && b.place != nil && *a.place == *b.place)
}

func sameGroup(a, b *group) bool {
	return containsAll(a.Members, b.Members) && containsAll(b.Members, a.Members)
}

func sameVariable(a, b *variable) bool { return a.spell().equals(b.spell()) }

func sameRules(got, want []rule) bool {
	return slices.EqualFunc(got, want, func(a, b rule) bool { return a.ID == b.ID && (a.isCopyOf(&b) || a.spell().equals(b.spell())) })
}

// isCopyOf is quicker than to spell two rules, and is enough for most.
func (r *rule) isCopyOf(b *rule) bool {
	return b != nil && slices.Equal(r.From, b.From) && slices.Equal(r.When, b.When) && slices.Equal(r.To, b.To) &&
		slices.Equal(r.Set, b.Set) && slices.Equal(r.Add, b.Add) && slices.Equal(r.Rate, b.Rate) &&
		slices.Equal(r.Send, b.Send) && slices.Equal(r.Say, b.Say) &&
		r.After == b.After && r.For == b.For && r.Every == b.Every && r.History == b.History && r.Reveal == b.Reveal &&
		(r.Chance == b.Chance || r.Chance != nil && b.Chance != nil && *r.Chance == *b.Chance)
}
