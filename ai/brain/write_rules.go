package brain

import (
	"slices"
	"strconv"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// A ruleList is the "rules" of the brain's own text.
type ruleList struct {
	top      *section
	sections []*section // by the indexes of the wanted rules
}

// open returns the list, which it creates if need be.
func (l *ruleList) open() *yamledit.Node {
	entry := l.top.find("rules")
	switch {
	case entry == nil:
		entry = l.top.add("rules", yamledit.NewList())
	case entry.Value.Kind != yamledit.List:
		entry.WrapInList()
		for _, s := range l.sections {
			if s.entry == entry { // it was the only rule
				s.entry = entry.Value.Entries[0]
			}
		}
	}
	if len(entry.Value.Entries) == 0 {
		entry.Unfold()
	}
	return entry.Value
}

// add appends an empty rule, in the style of the one before it.
func (l *ruleList) add() *yamledit.Entry {
	list, entry := l.open(), yamledit.Item(yamledit.NewMap())
	entry.Value.Block = len(list.Entries) > 0 && list.Entries[len(list.Entries)-1].Value.Block
	list.Insert(len(list.Entries), entry)
	return entry
}

func (l *ruleList) remove(item *yamledit.Entry) {
	list := l.top.find("rules")
	if len(list.Items()) > 1 {
		list.Value.Remove(item)
	} else {
		l.top.delete("rules")
	}
}

func (r *rule) isSameAs(other *rule) bool {
	return r.number+r.item > 0 && r.number == other.number && r.item == other.item
}

func (w *writer) baseOf(r *rule) *rule {
	if r.number == 0 {
		return nil
	}
	return find(w.base.rules, func(base *rule) bool { return base.number == r.number })
}

// unwantedRules returns the inherited rules that must be listed in "remove". One
// that goes with a state need not be, unless its id is wanted for another.
func (w *writer) unwantedRules() (numbers []int) {
	for _, base := range w.base.rules {
		isWanted := find(w.want.rules, func(r *rule) bool { return r.number == base.number }) != nil
		if !isWanted && (!base.isLost() || w.want.rule(base.ID) >= 0) {
			numbers = append(numbers, base.number)
		}
	}
	return numbers
}

func (w *writer) writeRules() {
	items := slices.Clone(w.top.find("rules").Items())
	w.rules.top = w.top
	for i := range w.want.rules {
		want := &w.want.rules[i]
		s := &section{keys: ruleKeys, capitals: w.top.capitals}
		s.create = func() *yamledit.Entry { return w.createRule(s, want) }
		if want.item > 0 {
			s.entry = items[want.item-1]
		}
		w.rules.sections = append(w.rules.sections, s)
	}
	for _, have := range w.have.rules {
		if have.item > 0 && find(w.want.rules, have.isSameAs) == nil {
			w.rules.remove(items[have.item-1])
		}
	}
	for i := range w.want.rules {
		w.editRule(i, w.writeRule)
	}
	w.writeOrder(false)
}

// editRule changes the text of a rule, and then drops an override that has come to change nothing.
func (w *writer) editRule(index int, edit func(*section, *rule)) {
	s, want := w.rules.sections[index], &w.want.rules[index]
	keys := len(s.pairs())
	edit(s, want)
	if len(s.pairs()) == 1 && keys > 1 && want.number > 0 && w.baseOf(want).ID == want.ID {
		w.rules.remove(s.entry)
		s.entry = nil
	}
}

// createRule starts the text of a rule, with the key that says which inherited one it changes.
func (w *writer) createRule(s *section, want *rule) *yamledit.Entry {
	s.entry = w.rules.add()
	base := w.baseOf(want)
	switch {
	case base == nil:
	case base.ID == "":
		s.add("was", spellLabel(w.base.label(base)))
	default:
		s.add("id", spellLabel(base.ID))
	}
	return s.entry
}

// spellLabel writes a rule's id or number.
func spellLabel(label string) *yamledit.Node {
	if n, err := strconv.Atoi(label); err == nil && strconv.Itoa(n) == label {
		return yamledit.Figure(label)
	}
	return yamledit.Text(label)
}

func (w *writer) writeRule(s *section, want *rule) {
	have, base := find(w.have.rules, want.isSameAs), w.baseOf(want)
	if have == nil && want.ID != "" || have != nil && have.ID != want.ID {
		w.writeID(s, base, want.ID)
	}
	if want.isCopyOf(have) && (base == nil || want.isCopyOf(base) && base.lost == nil) {
		return
	}
	inherited := base.spell()
	if base != nil {
		for _, key := range base.lost {
			if base.isLost() && (inherited[key] != nil || key == "to" || key == "from") {
				inherited[key] = yamledit.NewList() // equal to no value, so that the key is written
			}
		}
	}
	if want.Chance == nil { // to unset "chance" unsets these too
		delete(inherited, "retry")
		delete(inherited, "on_miss")
	}
	s.write(have.spell(), inherited, want.spell())
}

func (w *writer) writeID(s *section, base *rule, id string) {
	s.open()
	if id != "" {
		s.set("id", spellLabel(id))
	}
	if base != nil {
		s.setUnset("id", id == "" && base.ID != "")
		if base.ID != "" && base.ID == id {
			s.delete("was")
		} else if s.find("was") == nil {
			s.set("was", spellLabel(w.base.label(base)))
		}
	}
	if id == "" {
		s.delete("id")
	}
}
