package brain

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// apply lays one file's fields over what its ancestors said. It reports false
// for a file too large to go on with.
func (f *File) apply(fields map[string]yamlread.Value) bool {
	for key, v := range fields {
		f.Places[fsm.Part{Key: key}] = v.Place()
	}
	if v, ok := fields["kind"]; ok {
		f.applyKind(v)
	}
	f.Name = cmp.Or(fields["name"].Text(), f.Name)
	f.Side = cmp.Or(fields["side"].Text(), f.Side)
	f.Body = append(f.Body, settings(fields["body"])...)
	f.Look = append(f.Look, settings(fields["look"])...)

	vars, groups, rules, unwanted := fields["vars"].Pairs(), fields["groups"].Pairs(), fields["rules"].List(), fields["remove"].List()
	if len(vars) > fsm.MaxVars || len(groups) > fsm.MaxStates || len(rules) > fsm.MaxRules || len(unwanted) > fsm.MaxRules+fsm.MaxStates {
		return f.refuseSize()
	}
	f.keepStart()
	removed := f.remove(unwanted)
	if !f.applyStates(fields["states"], "", map[string]int{}) {
		return f.refuseSize()
	}
	if v, ok := fields["start"]; ok {
		f.Start = v.Text()
	}
	for _, pair := range vars {
		f.applyVar(pair)
	}
	for _, pair := range groups {
		f.applyGroup(pair)
	}
	f.applyRules(rules)
	f.forget(removed)
	f.applyLayout(fields["layout"])
	if f.TooLarge() {
		return f.refuseSize()
	}
	return true
}

func (f *File) refuseSize() bool {
	f.Problems.Add(f.Places.Of("", "").Errorf("%v", fsm.ErrTooLarge))
	return false
}

func (f *File) applyKind(v yamlread.Value) {
	kinds := []string{string(Soldier), string(Level)}
	if i := problem.Find(v.Text(), kinds); i >= 0 {
		f.Kind = Kind(kinds[i])
	} else {
		v.Errorf("%s", problem.Unknown("kind", v.Text(), kinds))
	}
}

// keepStart names the inherited start state, which would change if it were put inside a new one.
func (f *File) keepStart() {
	first := slices.IndexFunc(f.States, func(s fsm.State) bool { return s.Parent == "" })
	if f.Start == "" && first >= 0 {
		f.Start = f.States[first].Name
	}
}

func settings(v yamlread.Value) (all []Setting) {
	for _, p := range v.Pairs() {
		all = append(all, Setting{p.Key.Text(), p.Value.Text(), p.Key.Place()})
	}
	return all
}

func (f *File) applyLayout(v yamlread.Value) {
	pairs := v.Pairs()
	for _, pair := range pairs[:min(len(pairs), fsm.MaxStates)] {
		name, xy := pair.Key.Text(), pair.Value.List()
		if pair.Value.IsMap() {
			fields := pair.Value.Fields("x", "y")
			xy = slices.DeleteFunc([]yamlread.Value{fields["x"], fields["y"]}, yamlread.Value.IsEmpty)
		}
		switch {
		case len(xy) != 2:
			pair.Key.Errorf("the place of %q is two numbers, such as [120, 40]", name)
		case f.state(name) < 0:
			f.Problems.Add(pair.Key.Place().Warnf("layout: %s", problem.Unknown("state", name, f.stateNames())))
		default:
			f.Layout[problem.Fold(name)] = geom.V(yamlread.Read(xy[0], yamlread.Number), yamlread.Read(xy[1], yamlread.Number))
		}
	}
}
