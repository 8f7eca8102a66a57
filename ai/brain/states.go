package brain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// state returns the index of the state with a name, or -1.
func (f *File) state(name string) int {
	return slices.IndexFunc(f.States, func(s fsm.State) bool { return strings.EqualFold(s.Name, name) })
}

func (f *File) stateNames() (names []string) {
	for _, state := range f.States {
		names = append(names, state.Name)
	}
	return names
}

// applyStates reads the states inside a parent, or those at the top, and reports false
// if there are too many. An inherited state that is named inside a parent moves there.
// lines holds those of the states that this file has named so far.
func (f *File) applyStates(v yamlread.Value, parent string, lines map[string]int) bool {
	for _, pair := range v.Pairs() {
		name := pair.Key.Text()
		if line, seen := lines[problem.Fold(name)]; seen {
			pair.Key.Errorf("there are two states called %q; the other is on line %d, and a name must be unique in the whole brain", name, line)
			continue
		}
		lines[problem.Fold(name)] = pair.Key.Place().Line
		if f.state(name) < 0 {
			f.States = append(f.States, fsm.State{Name: name, Places: fsm.Places{}})
		}
		if len(f.States) > fsm.MaxStates {
			return false
		}
		state := &f.States[f.state(name)]
		state.Parent = cmp.Or(parent, state.Parent)
		children := f.applyState(state, pair)
		if !f.applyStates(children, name, lines) {
			return false
		}
	}
	return true
}

func (f *File) applyState(state *fsm.State, pair yamlread.Pair) (children yamlread.Value) {
	state.Places[fsm.Part{}] = pair.Key.Place()
	fields := map[string]yamlread.Value{"do": pair.Value} // "Walk: follow_route" needs no braces
	if pair.Value.IsMap() || pair.Value.IsEmpty() {
		fields = pair.Value.Fields("do", "on_exit", "states", "start", "alert", "body", "color", "sign", "say", "goal")
	}
	hadChildren := slices.ContainsFunc(f.States, func(s fsm.State) bool { return strings.EqualFold(s.Parent, state.Name) })
	if names := fields["states"].Keys(); len(names) > 0 && !hadChildren {
		state.Start = strings.TrimSpace(names[0]) // as written here, although it may be an older state
	}
	for key, v := range fields {
		switch key {
		case "do":
			state.Do = calls(v, key, state.Places)
		case "on_exit":
			state.OnExit = calls(v, key, state.Places)
		case "start":
			state.Start, state.Places[fsm.Part{Key: key}] = v.Text(), v.Place()
		case "alert":
			state.Alert = yamlread.Read(v, yamlread.Bool)
			state.NotAlert = !state.Alert
		case "body":
			name := problem.Fold(state.Name)
			f.StateBodies[name] = append(f.StateBodies[name], settings(v)...)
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
	return fields["states"]
}

func calls(v yamlread.Value, key string, places fsm.Places) (all []fsm.Call) {
	add := func(action yamlread.Value, arg string) {
		all = append(all, fsm.Call{Action: action.Text(), Arg: arg})
		places[fsm.Part{Key: key, Name: action.Text()}] = action.Place()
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
