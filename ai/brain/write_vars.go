package brain

func (w *writer) writeVars() {
	vars := w.top.block("vars")
	sections := mapped(w.want.vars, func(v variable) *section { return varSection(vars, v.origin, v.Name) })
	deleteUnwanted(vars, w.have.vars, w.want.vars)
	for i, s := range sections {
		want := &w.want.vars[i]
		have, base := byOrigin(w.have.vars, want.origin), inBase(w.base.vars, want.origin)
		s.keys, s.mainKey, s.isNeeded = varKeys, "start", base == nil
		isNew := s.entry == nil
		writeName(s, have, base, want)
		s.write(have.spell(), base.spell(), want.spell())
		if isNew {
			s.shorten()
		}
	}
}

// varSection returns the section of a variable, under the name that it has in the text or else is to have.
func varSection(holder *section, o origin, name string) *section {
	s := holder.inner(name)
	s.entry = nil
	if o.written != "" {
		s.entry = holder.find(o.written)
	}
	return s
}
