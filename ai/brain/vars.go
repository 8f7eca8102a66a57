package brain

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
)

var varKeys = []string{"was", "unset", "start", "min", "max"}

func newVariable(name string) variable {
	return variable{Var: fsm.Var{Name: name, Min: -fsm.MaxValue, Max: fsm.MaxValue, Places: fsm.Places{}}}
}

func (r *reader) applyVars(pairs []yamlread.Pair) {
	declared := mapped(pairs, func(pair yamlread.Pair) declaration { return declare(pair, varKeys, "start") })
	r.renameVars(newNames(declared, "variable", r.varNames()))
	for _, d := range declared {
		name := d.key.Text()
		if r.variable(name) == nil {
			r.vars = append(r.vars, newVariable(name))
		}
		v := r.variable(name)
		v.written, v.Places[fsm.Part{}] = name, d.key.Place()
		v.apply(d.fields)
	}
}

func (v *variable) apply(fields map[string]yamlread.Value) {
	for _, key := range unset(fields["unset"], []string{"start", "min", "max"}, v.Places) {
		switch key {
		case "start":
			v.hasStart = false
		case "min":
			v.Min = -fsm.MaxValue
		case "max":
			v.Max = fsm.MaxValue
		}
	}
	for key, field := range fields {
		v.Places[fsm.Part{Key: key}] = field.Place()
		switch key {
		case "start":
			v.Start, v.hasStart = yamlread.Read(field, value), true
		case "min":
			v.Min = yamlread.Read(field, value)
		case "max":
			v.Max = yamlread.Read(field, value)
		}
	}
}

// checkRanges runs last, since a range may come from any ancestor.
func (r *reader) checkRanges() {
	for _, v := range r.vars {
		if v.Min == 0 && v.Max == 0 { // which a definition takes for no range at all
			r.problems.Add(v.Places.Of("min", "").Errorf(`the "min" of %q must be below its "max"`, v.Name))
		}
	}
}
