package brain

// Inherits reports whether a subject comes from the brain that this one extends, changed or not.
func Inherits(d *Document, s Subject) bool {
	switch m := &d.reader.model; s.Kind {
	case StateSubject:
		return m.states[s.Index].inherited != ""
	case RuleSubject:
		return m.rules[s.Index].number > 0
	case VarSubject:
		return m.vars[s.Index].inherited != ""
	case GroupSubject:
		return m.groups[s.Index].inherited != ""
	}
	return false
}
