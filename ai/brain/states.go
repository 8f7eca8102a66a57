package brain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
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
		kinds := []string{string(Soldier), string(Level)}
		if i := problem.Find(v.Text(), kinds); i >= 0 {
			f.Kind = Kind(kinds[i])
		} else {
			v.Errorf("%s", problem.Unknown("kind", v.Text(), kinds))
		}
	}
	f.Name = cmp.Or(fields["name"].Text(), f.Name)
	f.Side = cmp.Or(fields["side"].Text(), f.Side)
	if v, ok := fields["start"]; ok {
		f.Start = v.Text()
	}
	f.Body = append(f.Body, settings(fields["body"].Pairs())...)
	f.Look = append(f.Look, settings(fields["look"].Pairs())...)

	states, groups, rules := fields["states"].Pairs(), fields["groups"].Pairs(), fields["rules"].List()
	if len(states) > fsm.MaxStates || len(groups) > fsm.MaxStates || len(rules) > fsm.MaxRules {
		f.Problems.Add(f.Places.Of("", "").Errorf("%v", fsm.ErrTooLarge))
		return false
	}
	for _, pair := range states {
		f.applyState(pair)
	}
	for _, pair := range groups {
		f.applyGroup(pair)
	}
	f.applyRules(rules)
	return true
}

func settings(pairs []yamlread.Pair) (all []Setting) {
	for _, p := range pairs {
		all = append(all, Setting{p.Key.Text(), p.Value.Text(), p.Key.Place()})
	}
	return all
}

func (f *File) applyState(pair yamlread.Pair) {
	name := pair.Key.Text()
	i := slices.IndexFunc(f.States, func(s fsm.State) bool { return strings.EqualFold(s.Name, name) })
	if i < 0 {
		i = len(f.States)
		f.States = append(f.States, fsm.State{Name: name, Places: fsm.Places{}})
	}
	state := &f.States[i]
	state.Places[fsm.Part{}] = pair.Key.Place()

	fields := map[string]yamlread.Value{"do": pair.Value} // "Walk: follow_route" needs no braces
	if pair.Value.IsMap() || pair.Value.IsEmpty() {
		fields = pair.Value.Fields("do", "alert", "color", "sign", "say", "goal")
	}
	for key, v := range fields {
		switch key {
		case "do":
			state.Do = calls(v, state.Places)
		case "alert":
			state.Alert = yamlread.Read(v, yamlread.Bool)
		case "color":
			state.Color = yamlread.Read(v, yamlread.Color)
		case "sign":
			state.Sign = v.Text()
		case "say":
			state.Say = texts(v, key, state.Places)
		case "goal":
			state.Goal = v.Text()
		}
	}
}

func calls(v yamlread.Value, places fsm.Places) (all []fsm.Call) {
	add := func(action yamlread.Value, arg string) {
		all = append(all, fsm.Call{Action: action.Text(), Arg: arg})
		places[fsm.Part{Key: "do", Name: action.Text()}] = action.Place()
	}
	for _, item := range v.List() {
		if !item.IsMap() {
			add(item, "")
			continue
		}
		for _, pair := range item.Pairs() {
			if pair.Value.IsEmpty() {
				add(pair.Key, "")
			}
			for _, arg := range pair.Value.List() {
				add(pair.Key, arg.Text())
			}
		}
	}
	return all
}

func (f *File) applyGroup(pair yamlread.Pair) {
	name := pair.Key.Text()
	i := slices.IndexFunc(f.Groups, func(g fsm.Group) bool { return strings.EqualFold(g.Name, name) })
	if i < 0 {
		i = len(f.Groups)
		f.Groups = append(f.Groups, fsm.Group{Name: name, Places: fsm.Places{{}: pair.Key.Place()}})
	}
	group := &f.Groups[i]
	group.Members = append(group.Members, texts(pair.Value, "members", group.Places)...)
}

// texts reads a list of names, and notes where each stands.
func texts(v yamlread.Value, key string, places fsm.Places) (all []string) {
	for _, item := range v.List() {
		all = append(all, item.Text())
		places[fsm.Part{Key: key, Name: item.Text()}] = item.Place()
	}
	return all
}
