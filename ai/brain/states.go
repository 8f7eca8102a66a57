package brain

import (
	"image/color"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/ai/yamlread"
)

// stateKeys are in the order in which an editor writes them.
var stateKeys = []string{"was", "unset", "do", "on_exit", "alert", "body", "color", "sign", "say", "goal", "start", "states"}

// A declaration is a state or a variable as one file writes it.
type declaration struct {
	key    yamlread.Value
	fields map[string]yamlread.Value
	parent string // the state in whose "states" it is written
}

// declare reads the keys of a map. Any other value is that of the main key, so
// that "Walk: follow_route" needs no braces.
func declare(pair yamlread.Pair, keys []string, mainKey string) declaration {
	if pair.Value.IsMap() || pair.Value.IsEmpty() {
		return declaration{key: pair.Key, fields: pair.Value.Fields(keys...)}
	}
	return declaration{key: pair.Key, fields: map[string]yamlread.Value{mainKey: pair.Value}}
}

// declaredStates returns a file's states, each before those inside it, or reports that they are too many.
func declaredStates(top yamlread.Value) (all []declaration, fits bool) {
	lines := map[string]int{}
	var add func(states yamlread.Value, parent string)
	add = func(states yamlread.Value, parent string) {
		for _, pair := range states.Pairs() {
			name := pair.Key.Text()
			if line, seen := lines[problem.Fold(name)]; seen {
				pair.Key.Errorf("there are two states called %q; the other is on line %d, and a name must be unique in the whole brain", name, line)
				continue
			}
			if len(all) > fsm.MaxStates {
				return
			}
			lines[problem.Fold(name)] = pair.Key.Place().Line
			d := declare(pair, stateKeys, "do")
			d.parent = parent
			all = append(all, d)
			add(d.fields["states"], name)
		}
	}
	add(top, "")
	return all, len(all) <= fsm.MaxStates
}

func (r *reader) applyStates(declared []declaration) {
	r.renameStates(newNames(declared, "state", r.stateNames()))
	for _, d := range declared {
		name := d.key.Text()
		if r.state(name) == nil {
			r.states = append(r.states, state{State: fsm.State{Name: name, Places: fsm.Places{}}})
		}
		s := r.state(name)
		s.written, s.Places[fsm.Part{}] = name, d.key.Place()
		for _, key := range unset(d.fields["unset"], unsettableStateKeys, s.Places) {
			s.unset(key)
		}
		if d.parent != "" { // an inherited state moves here
			s.Parent = r.state(d.parent).Name
		}
		s.apply(d.fields)
		s.body = r.applySettings(s.body, d.fields["body"])
	}
	for _, d := range declared {
		if s := r.state(d.key.Text()); d.parent != "" && s.inherited != "" && r.isInside(s.Name, s.Name) {
			d.key.Errorf(`%q cannot go inside %q, which is inside it; write "unset: parent" in %[2]q`, s.Name, s.Parent)
			s.Parent = ""
		}
	}
	r.findStarts(declared)
}

// findStarts gives a start to each parent that has none, or whose inherited one has
// left it. That is the first child that this file writes there, or else its first child.
func (r *reader) findStarts(declared []declaration) {
	for i := range r.states {
		s := &r.states[i]
		stated := s.Places[fsm.Part{Key: "start"}].File == r.root.Place().File
		if s.Start != "" && (stated || r.isInside(s.Start, s.Name) || !r.startWasInside(s)) {
			continue
		}
		s.Start = r.firstChild(s.Name)
		if first := find(declared, func(d *declaration) bool { return d.parent != "" && d.parent == s.written }); first != nil {
			s.Start = r.state(first.key.Text()).Name
		}
	}
}

// startWasInside reports whether a state's start was right in the parent brain. If not, that is left to be reported.
func (r *reader) startWasInside(s *state) bool {
	old := r.inherited.state(s.inherited)
	return old != nil && r.inherited.isInside(old.Start, old.Name)
}

func (s *state) apply(fields map[string]yamlread.Value) {
	for key, v := range fields {
		switch key {
		case "do":
			s.Do = calls(v, key, s.Places)
		case "on_exit":
			s.OnExit = calls(v, key, s.Places)
		case "start":
			s.Start, s.Places[fsm.Part{Key: key}] = v.Text(), v.Place()
		case "alert":
			s.Alert = yamlread.Read(v, yamlread.Bool)
			s.NotAlert = !s.Alert
		case "color":
			s.Color = yamlread.Read(v, yamlread.Color)
		case "sign":
			s.Sign = v.Text()
		case "say":
			s.Say = texts(v, key, s.Places)
		case "goal":
			s.Goal = v.Text()
		}
	}
}

var unsettableStateKeys = strings.Fields("parent do on_exit alert body color sign say goal")

func (s *state) unset(key string) {
	switch key {
	case "parent":
		s.Parent = ""
	case "do":
		s.Do = nil
	case "on_exit":
		s.OnExit = nil
	case "alert":
		s.Alert, s.NotAlert = false, false
	case "body":
		s.body = nil
	case "color":
		s.Color = color.RGBA{}
	case "sign":
		s.Sign = ""
	case "say":
		s.Say = nil
	case "goal":
		s.Goal = ""
	}
}

func (r *reader) declareGroups(pairs []yamlread.Pair) {
	for _, pair := range pairs {
		if r.group(pair.Key.Text()) == nil {
			r.groups = append(r.groups, group{Group: fsm.Group{Name: pair.Key.Text(), Places: fsm.Places{{}: pair.Key.Place()}}})
		}
	}
}

func (r *reader) applyMembers(pairs []yamlread.Pair) {
	for _, pair := range pairs {
		g := r.group(pair.Key.Text())
		g.written, g.Members = pair.Key.Text(), slices.Concat(g.Members, texts(pair.Value, "members", g.Places))
	}
}
