package brain

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
	"github.com/cudgel/cudgel/ai/problem"
)

func (w *writer) writeStates() {
	w.states, w.sections, w.children = w.top.block("states"), map[*state]*section{}, map[*section]*section{}
	written := map[string]*section{}
	w.findStates(w.states, written)
	for i := range w.want.states {
		want := &w.want.states[i]
		s := written[problem.Fold(want.written)]
		if s == nil || want.written == "" {
			s = w.stateSection(nil, nil)
		}
		s.create = func() *yamledit.Entry { return w.createState(want) }
		base := inBase(w.base.states, want.origin)
		s.isNeeded = base == nil || base.Parent != want.Parent
		w.sections[want] = s
	}
	w.deleteStates(w.states)
	for i := range w.want.states {
		w.writeState(&w.want.states[i])
	}
}

// deleteStates drops the text of those in a holder, at any depth, that are not wanted.
func (w *writer) deleteStates(holder *section) {
	for _, entry := range slices.Clone(holder.pairs()) {
		have := w.have.state(entry.Name())
		if have == nil {
			continue
		}
		want := byOrigin(w.want.states, have.origin)
		if want == nil {
			holder.delete(entry.Name())
		} else if s := w.sections[want]; s.entry == entry {
			w.deleteStates(w.childrenOf(s))
		}
	}
}

func (w *writer) stateSection(holder *section, entry *yamledit.Entry) *section {
	return &section{entry: entry, holder: holder, keys: stateKeys, mainKey: "do", capitals: w.top.capitals, isNeeded: true}
}

// findStates notes the section of each state in the text, by its name in lower case.
func (w *writer) findStates(holder *section, written map[string]*section) {
	for _, entry := range holder.pairs() {
		name := problem.Fold(entry.Name())
		if written[name] == nil {
			written[name] = w.stateSection(holder, entry)
			w.findStates(w.childrenOf(written[name]), written)
		}
	}
}

func (w *writer) childrenOf(s *section) *section {
	if w.children[s] == nil {
		w.children[s] = s.block("states")
	}
	return w.children[s]
}

// holderFor returns where a state is best written. One that stays in its inherited parent needs no nesting.
func (w *writer) holderFor(want *state) *section {
	if want.Parent == "" || !w.sections[want].isNeeded {
		return w.states
	}
	return w.childrenOf(w.sections[w.want.state(want.Parent)])
}

// createState adds an empty state, in the style of the one before it. A new parent takes the place of its first child.
func (w *writer) createState(want *state) *yamledit.Entry {
	s := w.sections[want]
	s.holder = w.holderFor(want)
	siblings := s.holder.open()
	at := slices.IndexFunc(siblings.Entries, func(e *yamledit.Entry) bool {
		return slices.ContainsFunc(w.want.states, func(child state) bool { return child.Parent == want.Name && child.written == e.Name() })
	})
	if at < 0 {
		at = len(siblings.Entries)
	}
	model := lastPlainState(siblings)
	s.isBlock = model != nil && model.Block
	entry := yamledit.Pair(want.Name, yamledit.NewMap())
	siblings.Insert(at, entry)
	return entry
}

// lastPlainState returns the last state in a map that has none inside it, or nil.
func lastPlainState(states *yamledit.Node) *yamledit.Node {
	for _, e := range slices.Backward(states.Entries) {
		inner := e.Value.Get("states")
		if inner == nil && (e.Value.Kind != yamledit.Map || len(e.Value.Entries) > 0) {
			return e.Value
		}
		if inner != nil && len(inner.Entries) > 0 {
			return lastPlainState(inner)
		}
	}
	return nil
}

func (w *writer) writeState(want *state) {
	s := w.sections[want]
	have, base := byOrigin(w.have.states, want.origin), inBase(w.base.states, want.origin)
	isNew := s.entry == nil
	if isNew && s.isNeeded {
		s.open()
	} else if !isNew {
		w.nest(want)
	}
	leaves := want.Parent == "" && s.isNeeded && base != nil
	if leaves || have != nil && have.Parent != want.Parent {
		s.setUnset("parent", leaves)
	}
	writeName(s, have, base, want)
	s.write(have.spell(), base.spell(), want.spell())
	writeSettings(s, "body", have.settings(), base.settings(), want.body)
	if have != nil {
		w.updateStart(s, have.Start, want.Start)
	}
	if isNew && s.entry != nil && w.prefersShortStates() {
		s.shorten()
	}
}

func (s *state) settings() []Setting {
	if s == nil {
		return nil
	}
	return s.body
}

// prefersShortStates reports whether the text writes "Walk: follow_route".
func (w *writer) prefersShortStates() bool {
	for _, s := range w.sections {
		if s.isShort() {
			return true
		}
	}
	return false
}

// nest moves a state's text to where its parent needs it.
func (w *writer) nest(want *state) {
	s := w.sections[want]
	old, holder := s.holder, w.holderFor(want)
	if old == holder || want.Parent != "" && old == w.children[w.sections[w.want.state(want.Parent)]] {
		return
	}
	siblings := holder.open()
	old.open().Take(s.entry)
	if s.entry.NeedsLines() && !siblings.Block && holder != w.states {
		holder.holder.unfold()
		holder.unfold()
	}
	siblings.Insert(len(siblings.Entries), s.entry)
	s.holder = holder
	s.tidy()
	old.tidy()
}

// updateStart keeps a "start" that the text has up to date. Whether another is needed shows only when the text is read.
func (w *writer) updateStart(s *section, have, want string) {
	if s.find("start") != nil {
		s.writeKey("start", spellText(have), nil, spellText(want))
	}
}

// addStarts names each start that the text, read as got, does not have by default.
func (w *writer) addStarts(got *model) {
	if !strings.EqualFold(got.start, w.want.start) {
		w.top.set("start", spellItem(w.want.start))
	}
	for i := range w.want.states {
		want := &w.want.states[i]
		s := got.state(want.Name)
		if s != nil && !strings.EqualFold(s.Start, want.Start) {
			w.sections[want].set("start", spellItem(want.Start))
		}
	}
}
