package brain

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/yamlread"
)

func (f *File) applyVar(pair yamlread.Pair) {
	name := pair.Key.Text()
	i := slices.IndexFunc(f.Vars, func(v fsm.Var) bool { return strings.EqualFold(v.Name, name) })
	if i < 0 {
		i = len(f.Vars)
		f.Vars = append(f.Vars, fsm.Var{Name: name, Min: -fsm.MaxValue, Max: fsm.MaxValue, Places: fsm.Places{}})
	}
	v := &f.Vars[i]
	v.Places[fsm.Part{}] = pair.Key.Place()
	fields := map[string]yamlread.Value{"start": pair.Value} // "noises: 0" needs no braces
	if pair.Value.IsMap() || pair.Value.IsEmpty() {
		fields = pair.Value.Fields("start", "min", "max")
	}
	figures := map[string]*float64{"start": &v.Start, "min": &v.Min, "max": &v.Max}
	for key, field := range fields {
		*figures[key], v.Places[fsm.Part{Key: key}] = yamlread.Read(field, value), field.Place()
	}
}

// startVars runs last, since a range may come from any ancestor. A variable with
// no start begins as near to 0 as it can.
func (f *File) startVars() {
	for i := range f.Vars {
		v := &f.Vars[i]
		if _, stated := v.Places[fsm.Part{Key: "start"}]; !stated {
			v.Start = min(max(0, v.Min), v.Max)
		}
		if v.Min == 0 && v.Max == 0 { // which a definition takes for no range at all
			f.Problems.Add(v.Places.Of("min", "").Errorf(`the "min" of %q must be below its "max"`, v.Name))
		}
	}
}

// value reads a number. A variable that is used as a flag may be true or false.
func value(text string) (float64, error) {
	n, err := yamlread.Number(text)
	if yes, notBool := yamlread.Bool(text); err != nil && notBool == nil {
		if yes {
			return 1, nil
		}
		return 0, nil
	}
	return n, err
}

func rate(text string) (float64, error) { return yamlread.Number(strings.TrimSuffix(text, "/s")) }

// amounts reads the figures of a set, an add or a rate.
func amounts(v yamlread.Value, key string, places fsm.Places, read func(string) (float64, error)) (all []fsm.Amount) {
	for _, item := range v.List() {
		if !item.IsMap() {
			item.Errorf("%q needs a variable and a number, such as {noises: 1}", key)
			continue
		}
		for _, pair := range item.Pairs() {
			if pair.Value.IsEmpty() {
				pair.Key.Errorf("%q needs a number, after a colon and a space, such as {noises: 1}", pair.Key.Text())
				continue
			}
			all = append(all, fsm.Amount{Var: pair.Key.Text(), Value: yamlread.Read(pair.Value, read)})
			places[fsm.Part{Key: key, Name: pair.Key.Text()}] = pair.Key.Place()
		}
	}
	return all
}
