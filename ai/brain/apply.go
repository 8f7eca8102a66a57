package brain

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// apply lays one file's fields over what its ancestors said. It reports false
// for a file too large to go on with.
func (r *reader) apply(fields map[string]yamlread.Value) bool {
	for key, v := range fields {
		r.places[fsm.Part{Key: key}] = v.Place()
	}
	if v, ok := fields["kind"]; ok {
		r.applyKind(v)
	}
	r.unsetKeys(fields["unset"])
	r.name = cmp.Or(fields["name"].Text(), r.name)
	r.side = cmp.Or(fields["side"].Text(), r.side)
	r.body = r.applySettings(r.body, fields["body"])
	r.look = r.applySettings(r.look, fields["look"])

	states, fits := declaredStates(fields["states"])
	vars, groups, rules, unwanted := fields["vars"].Pairs(), fields["groups"].Pairs(), fields["rules"].List(), unwantedParts(fields["remove"])
	if !fits || len(vars) > fsm.MaxVars || len(groups) > fsm.MaxStates || len(rules) > fsm.MaxRules || len(unwanted) > mostParts {
		return r.refuseSize()
	}
	r.removed = r.findUnwanted(unwanted)
	gone := r.remove(r.removed)
	r.applyStates(states)
	r.applyVars(vars)
	r.declareGroups(groups)
	r.forget(gone.lackedBy(&r.model))
	r.applyMembers(groups)
	r.applyRules(rules)
	r.dropLostRules()
	if v, ok := fields["start"]; ok {
		r.start = v.Text()
	}
	if r.tooLarge() {
		return r.refuseSize()
	}
	r.applyLayout(fields["layout"])
	return true
}

const mostParts = fsm.MaxRules + 2*fsm.MaxStates + fsm.MaxVars

func (r *reader) refuseSize() bool {
	r.problems.Add(r.places.Of("", "").Errorf("%v", fsm.ErrTooLarge))
	return false
}

func (r *reader) applyKind(v yamlread.Value) {
	kinds := []string{string(Soldier), string(Level)}
	if r.source.Kind != "" {
		kinds = []string{string(r.source.Kind)}
	}
	if i := problem.Find(v.Text(), kinds); i >= 0 {
		r.kind = Kind(kinds[i])
	} else {
		v.Errorf("%s", problem.Unknown("kind", v.Text(), kinds))
	}
}

// unset returns the keys that an "unset" names, as they are spelt in known, and forgets their places.
func unset(v yamlread.Value, known []string, places fsm.Places) (keys []string) {
	for _, item := range v.List() {
		i := problem.Find(item.Text(), known)
		if i < 0 {
			item.Errorf("unset: %s", problem.Unknown("key", item.Text(), known))
			continue
		}
		keys = append(keys, known[i])
		maps.DeleteFunc(places, func(part fsm.Part, at problem.Place) bool { return part.Key == known[i] && at.File != v.Place().File })
	}
	return keys
}

func (r *reader) unsetKeys(v yamlread.Value) {
	for _, key := range unset(v, []string{"side", "body", "look", "layout"}, r.places) {
		switch key {
		case "side":
			r.side = ""
		case "body":
			r.body = nil
		case "look":
			r.look = nil
		case "layout":
			r.clearLayout()
		}
	}
}

func (m *model) clearLayout() {
	for i := range m.states {
		m.states[i].place = nil
	}
}

func (r *reader) applySettings(inherited []Setting, v yamlread.Value) []Setting {
	var own []Setting
	for _, pair := range v.Pairs() {
		if !strings.EqualFold(pair.Key.Text(), "unset") {
			own = append(own, Setting{pair.Key.Text(), pair.Value.Text(), pair.Key.Place()})
			continue
		}
		const mostUnset = 64
		items := pair.Value.List()
		if len(items) > mostUnset {
			pair.Key.Errorf("too many figures to unset: the limit is %d", mostUnset)
			continue
		}
		for _, item := range items {
			if names := mapped(inherited, func(s Setting) string { return s.Name }); !among(item.Text(), names) {
				r.problems.Add(item.Place().Warnf("unset: %s", problem.Unknown("inherited figure", item.Text(), names)))
			}
			inherited = withoutSetting(inherited, item.Text())
		}
	}
	return slices.Concat(inherited, own)
}

func withoutSetting(settings []Setting, name string) []Setting {
	return without(settings, func(s Setting) bool { return strings.EqualFold(s.Name, name) })
}

func (r *reader) applyLayout(v yamlread.Value) {
	pairs := v.Pairs()
	for _, pair := range pairs[:min(len(pairs), mostParts)] {
		name, xy := pair.Key.Text(), pair.Value.List()
		if pair.Value.IsMap() {
			fields := pair.Value.Fields("x", "y")
			xy = slices.DeleteFunc([]yamlread.Value{fields["x"], fields["y"]}, yamlread.Value.IsEmpty)
		}
		switch s := r.state(name); {
		case len(xy) != 2:
			pair.Key.Errorf("the place of %q is two numbers, such as [120, 40]", name)
		case s == nil:
			r.problems.Add(pair.Key.Place().Warnf("layout: %s", problem.Unknown("state", name, r.stateNames())))
		default:
			s.place = new(geom.V(yamlread.Read(xy[0], yamlread.Number), yamlread.Read(xy[1], yamlread.Number)))
		}
	}
}
