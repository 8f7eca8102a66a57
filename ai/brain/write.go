package brain

import (
	"strings"

	"github.com/cudgel/cudgel/ai/internal/yamledit"
)

// A writer changes a brain's own text as little as it can, so that it means another model.
type writer struct {
	top *section

	have   *model // what the text means now
	want   *model
	parent *model
	base   model // what is left of the parent after the removals and renamings that want needs

	states   *section
	sections map[*state]*section // by the states of want
	children map[*section]*section
	rules    ruleList
}

func newWriter(text *yamledit.File, r *reader, want *model) *writer {
	top := &section{entry: yamledit.Item(text.Root), keys: Keys(), capitals: capitalsLike(text.Root.Entries[0].Name())}
	w := &writer{top: top, have: &r.model, want: want, parent: &r.inherited, base: r.inherited.clone()}
	w.writeRemovals(r.removed)
	return w
}

// capitalsLike returns a function that gives a new key the letter case of an old one.
func capitalsLike(old string) func(string) string {
	switch old {
	case strings.ToLower(old):
		return strings.ToLower
	case strings.ToUpper(old):
		return strings.ToUpper
	}
	return func(key string) string { return strings.ToUpper(key[:1]) + key[1:] }
}

func (w *writer) write() {
	if w.want.name != w.have.name {
		w.top.writeKey("name", spellText(w.have.name), nil, spellText(w.want.name))
	}
	w.top.writeKey("side", spellText(w.have.side), spellText(w.base.side), spellText(w.want.side))
	w.updateStart(w.top, w.have.start, w.want.start)
	writeSettings(w.top, "body", w.have.body, w.base.body, w.want.body)
	writeSettings(w.top, "look", w.have.look, w.base.look, w.want.look)
	w.writeVars()
	w.writeStates()
	w.writeGroups()
	w.writeRules()
	w.writeLayout()
}

func writeSettings(holder *section, key string, have, base, want []Setting) {
	if len(have)+len(base)+len(want) == 0 {
		return
	}
	if holder.unsets(key) {
		base = nil
	}
	holder.inner(key).write(spellSettings(have), spellSettings(base), spellSettings(want))
}
