package brain

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// The order of the rules. Inherited ones that have no "before" keep their order,
// and are the fixed points. Each other rule says "before" the next fixed one or,
// after the last, nothing. Those between two fixed ones are in order in the text.

// writeOrder places the rules that are new or have moved, or else all of them.
func (w *writer) writeOrder(all bool) {
	rules := w.want.rules
	loose := make([]bool, len(rules))
	for i := range rules {
		hasLostPlace := false
		if !all {
			hasLostPlace = !w.updateBefore(i)
		}
		loose[i] = all || hasLostPlace || rules[i].moved
	}
	if !slices.Contains(loose, true) {
		return
	}
	fixed := w.fixedRules()
	first := 0
	for i := range len(rules) + 1 {
		if i < len(rules) && !fixed[i] {
			continue
		}
		for j := first; j < i; j++ {
			if loose[j] {
				w.writeBefore(j, i)
				w.placeItem(j, first, i, all)
			}
		}
		if i < len(rules) && loose[i] {
			w.editRule(i, func(s *section, _ *rule) { s.delete("before") })
		}
		first = i + 1
	}
}

// updateBefore makes a rule's "before" follow a change of id. It reports false if the rule that it named has gone.
func (w *writer) updateBefore(index int) bool {
	before := w.rules.sections[index].find("before")
	if before == nil || before.Value.Kind != yamledit.Scalar {
		return true
	}
	label := strings.TrimSpace(before.Value.Text)
	had := w.have.ruleOrNumber(label)
	if had < 0 {
		return true
	}
	next := find(w.want.rules, w.have.rules[had].isSameAs)
	if next == nil || next.ID == "" && next.number == 0 {
		return false
	}
	now := w.want.ruleOrNumber(label)
	if now < 0 || &w.want.rules[now] != next {
		before.Set(spellLabel(w.want.label(next)))
	}
	return true
}

// fixedRules says which rules need no "before". One that has moved is among them if it is back in its inherited place.
func (w *writer) fixedRules() []bool {
	rules := w.want.rules
	fixed := make([]bool, len(rules))
	for i, r := range rules {
		fixed[i] = r.number > 0 && !r.moved && w.rules.sections[i].find("before") == nil
	}
	for i, r := range rules {
		if !r.moved || r.number == 0 {
			continue
		}
		inPlace := true
		for j, other := range rules {
			isAhead, wasAhead := j < i, other.number < r.number
			inPlace = inPlace && (!fixed[j] || isAhead == wasAhead)
		}
		fixed[i] = inPlace
	}
	return fixed
}

// writeBefore puts a rule ahead of a fixed one, or after them all.
func (w *writer) writeBefore(index, next int) {
	s := w.rules.sections[index]
	switch {
	case next < len(w.want.rules):
		label := w.want.label(&w.want.rules[next])
		old := s.find("before")
		if old == nil || !strings.EqualFold(old.Value.Text, label) {
			s.set("before", spellLabel(label))
		}
	case w.want.rules[index].number > 0:
		s.set("before", yamledit.NewList())
	default:
		s.delete("before")
	}
}

// placeItem moves a rule's text between that of its neighbours, which are among
// the rules from first up to end. If all are being placed, the later ones are not yet.
func (w *writer) placeItem(index, first, end int, all bool) {
	if end-first == 1 {
		return
	}
	list := w.rules.open()
	at := func(index int) int { return slices.Index(list.Entries, w.rules.sections[index].entry) }
	switch entry := w.rules.sections[index].entry; {
	case index > first && at(index) < at(index-1):
		list.Move(entry, at(index-1)+1)
	case !all && index+1 < end && at(index+1) >= 0 && at(index) > at(index+1):
		list.Move(entry, at(index+1))
	}
}
