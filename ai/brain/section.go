package brain

import (
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

// A section is a map in the brain's own text, such as a state or all the states.
// It may not be there yet: it is created when something is written in it.
type section struct {
	entry  *yamledit.Entry // nil while it is not there
	create func() *yamledit.Entry
	holder *section // nil for the whole text, and for a rule

	keys     []string // the language's own, in order. It is nil where keys are names
	mainKey  string   // whose value can stand for the whole map
	capitals func(key string) string
	isBlock  bool // when it is created
	isNeeded bool // even when it is empty
}

// inner returns the section under a key.
func (s *section) inner(key string) *section {
	inner := &section{entry: s.find(key), holder: s, capitals: s.capitals}
	inner.create = func() *yamledit.Entry {
		if inner.isBlock {
			s.unfold()
		}
		return s.add(key, yamledit.NewMap())
	}
	return inner
}

// block is inner, for a section that has a line for each entry.
func (s *section) block(key string) *section {
	inner := s.inner(key)
	inner.isBlock = true
	return inner
}

func (s *section) isShort() bool {
	return s.entry != nil && s.entry.Value.Kind != yamledit.Map && !s.entry.Value.IsEmpty()
}

func (s *section) pairs() []*yamledit.Entry {
	if s.entry == nil {
		return nil
	}
	return s.entry.Value.Pairs()
}

func (s *section) find(key string) *yamledit.Entry {
	switch {
	case s.entry == nil:
		return nil
	case s.isShort() && key == s.mainKey:
		return s.entry
	}
	return s.entry.Value.Find(key)
}

// open returns the section's map, which it creates if need be.
func (s *section) open() *yamledit.Node {
	if s.entry == nil {
		s.entry = s.create()
	}
	if s.isShort() && s.mainKey != "" {
		s.entry.Wrap(s.capitals(s.mainKey))
	} else if s.entry.Value.Kind != yamledit.Map {
		s.entry.Set(yamledit.NewMap())
	}
	if s.isBlock && len(s.entry.Value.Entries) == 0 {
		s.entry.Unfold()
	}
	return s.entry.Value
}

func (s *section) unfold() {
	s.open()
	s.entry.Unfold()
}

// add puts a new key after the last of those that should come before it.
func (s *section) add(key string, value *yamledit.Node) *yamledit.Entry {
	node := s.open()
	at := len(node.Entries)
	if s.keys != nil {
		rank := problem.Find(key, s.keys)
		for at > 0 && problem.Find(node.Entries[at-1].Name(), s.keys) > rank {
			at--
		}
		key = s.capitals(key)
	}
	entry := yamledit.Pair(key, value)
	node.Insert(at, entry)
	return entry
}

func (s *section) set(key string, value *yamledit.Node) {
	if s.isShort() && s.entry.Value.Kind == yamledit.Scalar && !isSingle(value) {
		s.open()
	}
	// A key that is merged in with "<<" is overridden, and not changed.
	if entry := s.find(key); entry != nil && (s.isShort() || slices.Contains(s.entry.Value.Entries, entry)) {
		entry.Set(restyle(key, entry.Value, value))
	} else {
		s.add(key, value)
	}
}

func isSingle(value *yamledit.Node) bool {
	return value.Kind == yamledit.Scalar || value.Kind == yamledit.List && len(value.Entries) == 1 && value.Entries[0].Value.Kind == yamledit.Scalar
}

// shorten writes a section that has only its main key as that key's value.
func (s *section) shorten() {
	if main := s.find(s.mainKey); len(s.pairs()) == 1 && main != nil && isSingle(main.Value) {
		s.entry.Set(main.Value)
	}
}

// delete removes a key, and then the section itself if it says nothing any more.
func (s *section) delete(key string) {
	if s.find(key) != nil {
		s.open().Delete(key)
		s.tidy()
	}
}

func (s *section) tidy() {
	if s.entry == nil || s.holder == nil || s.isNeeded || s.isShort() || len(s.pairs()) > 0 {
		return
	}
	s.holder.open().Remove(s.entry)
	s.entry = nil
	s.holder.tidy()
}

func itemsOf(entry *yamledit.Entry) []string {
	return mapped(entry.Items(), func(item *yamledit.Entry) string { return strings.TrimSpace(item.Value.Text) })
}

func (s *section) unsets(key string) bool { return among(key, itemsOf(s.find("unset"))) }

// setUnset puts a key into the section's "unset", or takes it out.
func (s *section) setUnset(key string, isUnset bool) {
	if s.unsets(key) == isUnset {
		return
	}
	keys := without(itemsOf(s.find("unset")), func(k string) bool { return strings.EqualFold(k, key) })
	if isUnset {
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		s.delete("unset")
	} else {
		s.set("unset", spellList(keys, spellItem))
	}
}

// write changes the keys of a section that now means have, so that it means want
// when it is laid over base.
func (s *section) write(have, base, want spelling) {
	for _, key := range s.keysOf(have, base, want) {
		s.writeKey(key, have[key], base[key], want[key])
	}
}

func (s *section) keysOf(spellings ...spelling) []string {
	if s.keys != nil {
		return s.keys
	}
	var keys []string
	for _, spelling := range spellings {
		keys = slices.AppendSeq(keys, maps.Keys(spelling))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (s *section) writeKey(key string, have, base, want *yamledit.Node) {
	switch {
	case yamledit.Equal(have, want) && (yamledit.Equal(base, want) || s.find(key) != nil || s.unsets(key)):
	case yamledit.Equal(base, want):
		s.setUnset(key, false)
		s.delete(key)
	case want != nil:
		s.set(key, want)
		s.setUnset(key, false)
	case base.Kind == yamledit.List:
		s.set(key, yamledit.NewList())
	default:
		s.setUnset(key, true)
		s.delete(key)
	}
}
