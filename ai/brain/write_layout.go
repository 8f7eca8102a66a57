package brain

import (
	"slices"
	"strings"
)

func (w *writer) writeLayout() {
	layout := w.top.block("layout")
	isPlaced := func(s state) bool { return s.place != nil }
	if slices.ContainsFunc(w.have.states, isPlaced) && !slices.ContainsFunc(w.want.states, isPlaced) {
		w.top.delete("layout")
		layout.entry = nil
	}
	for _, have := range w.have.states {
		if byOrigin(w.want.states, have.origin) == nil {
			layout.delete(have.Name)
		}
	}
	for _, want := range w.want.states {
		base := inBase(w.base.states, want.origin)
		if base != nil && base.place != nil && want.place == nil {
			w.top.setUnset("layout", true)
		}
	}
	if w.top.unsets("layout") {
		w.base.clearLayout()
	}
	for _, want := range w.want.states {
		have := byOrigin(w.have.states, want.origin)
		if have == nil || !strings.EqualFold(have.Name, want.Name) {
			layout.delete(want.Name) // left over from a state that is gone
		}
		if have != nil && have.Name != want.Name && layout.find(have.Name) != nil {
			layout.find(have.Name).Rename(want.Name)
		}
		writePlace(layout, have, inBase(w.base.states, want.origin), &want)
	}
}

func writePlace(layout *section, have, base, want *state) {
	if want.place == nil || base == nil && have != nil && have.inherited == "" && samePlace(have, want) {
		return
	}
	entry := layout.find(want.Name)
	switch {
	case entry == nil && !samePlace(base, want):
		layout.add(want.Name, want.spellPlace())
	case entry != nil && !samePlace(have, want):
		entry.Set(restylePlace(entry.Value, want.spellPlace()))
	}
}
