package brain_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// A user makes random edits, to a document and to a plain brain alike.
type user struct {
	*rand.Rand
	doc   *brain.Document
	plain *plainBrain
	did   string
}

// Some are awkward in YAML, and some come back after they were deleted.
var (
	someNames = []string{"Flee", "Walk", "Chase", "Search", "Calm", "Ring", "Idle", "calm", "notice", "null", "a: b", "#1", "*x", "😀", "007",
		"yes", "a, b", "[x]", "it's", `say "hi"`, "~", "<<", "- x", "why?", "a #b", "Погоня", "unset", "was", "3", `\n`, "!x", "&y", "%z", "|"}
	someVars  = []string{"noises", "doubt", "fear", "n", "Ring", "true", "count", "1"}
	someIDs   = []string{"notice", "arrive", "count", "run", "Search", "x y", "2", "3", "null"}
	someLines = append([]string{"two\nlines", "tab\there", "a\u2028b"}, someNames...)
)

func oneOf[T any](u *user, items []T) T { return items[u.IntN(len(items))] }

func someOf[T any](u *user, items []T, most int) (some []T) {
	for _, i := range u.Perm(len(items))[:min(u.IntN(most+1), len(items))] {
		some = append(some, items[i])
	}
	return some
}

func maybe[T any](u *user, value T) (result T) {
	if u.IntN(2) == 0 {
		return value
	}
	return result
}

func (u *user) unused(names []string, taken ...[]string) string {
	name := oneOf(u, names)
	for slices.ContainsFunc(slices.Concat(taken...), func(other string) bool { return strings.EqualFold(name, other) }) {
		name += "2"
	}
	return name
}

func (u *user) newName() string {
	return u.unused(someNames, u.plain.stateNames(), keysOf(u.plain.groups))
}
func (u *user) state() string { return oneOf(u, u.plain.stateNames()) }
func (u *user) sources() []string {
	return slices.Concat(u.plain.stateNames(), keysOf(u.plain.groups))
}

func (u *user) note(parts ...any) { u.did = fmt.Sprintln(parts...) }

func (u *user) changeState(s *fsm.State) {
	calls := []fsm.Call{{Action: "stand"}, {Action: "shout"}, {Action: "run_to", Arg: "bell"}, {Action: "show", Arg: oneOf(u, someLines)}}
	switch u.IntN(8) {
	case 0, 1:
		s.Do = someOf(u, calls, 3)
	case 2:
		s.OnExit = someOf(u, calls, 2)
	case 3:
		s.Alert = maybe(u, true)
		s.NotAlert = maybe(u, !s.Alert)
	case 4:
		s.Color = maybe(u, color.RGBA{uint8(u.IntN(256)), 2, 3, 255})
	case 5:
		s.Sign = maybe(u, oneOf(u, someLines))
	case 6:
		s.Say = append(someOf(u, s.Say, 3), someOf(u, someLines, 2)...)
	case 7:
		s.Goal = maybe(u, oneOf(u, someLines))
	}
}

func (u *user) changeRule(r *fsm.Rule) {
	span := time.Duration(1+u.IntN(5000)) * time.Millisecond
	terms := []string{"sees_enemy", "not tired", "health <= 1", "in_area a: b"}
	var amounts []fsm.Amount
	for _, name := range someOf(u, keysOf(u.plain.vars), 2) {
		terms, amounts = append(terms, name+" >= 3"), append(amounts, fsm.Amount{Var: name, Value: float64(u.IntN(9)-4) / 2})
	}
	switch u.IntN(13) {
	case 0:
		r.From = slices.Compact(slices.Sorted(slices.Values(append(someOf(u, r.From, 2), oneOf(u, append(u.sources(), fsm.Any))))))
	case 1:
		r.When = append(someOf(u, r.When, 2), someOf(u, terms, 2)...)
	case 2:
		r.After = maybe(u, fsm.Span{Min: span, Max: span + maybe(u, time.Second)})
	case 3:
		r.For, r.Every = maybe(u, span), maybe(u, span)
	case 4, 5:
		r.To = nil
		for _, name := range someOf(u, append(u.plain.stateNames(), fsm.PreviousName), 3) {
			r.To = append(r.To, fsm.Outcome{State: name, Weight: oneOf(u, []float64{50, 25, 0.5})})
		}
	case 6:
		r.History, r.Reveal = maybe(u, true), maybe(u, true)
	case 7, 8:
		r.Chance = maybe(u, &fsm.Chance{Odds: float64(u.IntN(101)) / 100, Retry: maybe(u, 3*time.Second), OnMiss: maybe(u, "daydream")})
	case 9:
		*oneOf(u, []*[]fsm.Amount{&r.Set, &r.Add, &r.Rate}) = amounts
	case 10:
		r.Send = someOf(u, []string{"alarm", "no"}, 2)
	case 11:
		r.Say = someOf(u, someLines, 2)
	case 12:
		var ids []string
		for _, rule := range u.plain.rules {
			ids = append(ids, rule.ID)
		}
		r.ID = maybe(u, u.unused(someIDs, ids))
	}
}

// An edit returns neither a document nor an error if it does not fit the brain.
type edit func() (*brain.Document, error)

func (u *user) edits() []edit {
	return []edit{u.addState, u.setState, u.renameState, u.moveState, u.wrapStates, u.deleteState, u.setStart,
		u.addRule, u.addRule, u.setRule, u.setRule, u.setRule, u.moveRule, u.moveRule, u.deleteRule, u.dragArrow,
		u.setVar, u.renameVar, u.deleteVar, u.setGroup, u.deleteGroup, u.setFigure, u.setNameOrSide, u.setPlaces}
}

func (u *user) isDeep() bool {
	return slices.ContainsFunc(u.plain.stateNames(), func(name string) bool { return len(u.plain.lineage(name)) > fsm.MaxDepth/2 })
}

func (u *user) addState() (*brain.Document, error) {
	s := fsm.State{Name: u.newName(), Parent: maybe(u, u.state())}
	if u.isDeep() {
		s.Parent = ""
	}
	u.changeState(&s)
	u.note("add state", s)
	u.plain.states[s.Name] = &plainState{State: s}
	return u.doc.AddState(s)
}

func (u *user) setState() (*brain.Document, error) {
	s := u.plain.states[u.state()]
	u.changeState(&s.State)
	u.note("set state", s.State)
	return u.doc.SetState(s.Name, s.State)
}

func (u *user) renameState() (*brain.Document, error) {
	old, name := u.state(), u.newName()
	u.note("rename", old, "to", name)
	u.plain.renameState(old, name)
	return u.doc.RenameState(old, name)
}

func (u *user) moveState() (*brain.Document, error) {
	name, parent := u.state(), maybe(u, u.state())
	if name == parent || u.plain.holds(name, parent) || u.isDeep() {
		parent = ""
	}
	u.note("move", name, "into", parent)
	u.plain.states[name].Parent = parent
	return u.doc.MoveState(name, parent)
}

func (u *user) wrapStates() (*brain.Document, error) {
	outer := u.plain.states[u.plain.states[u.state()].Parent]
	names := someOf(u, u.plain.children(outer.Name), 3)
	if names == nil || u.isDeep() {
		return nil, nil
	}
	wrapper := &plainState{State: fsm.State{Name: u.newName(), Parent: outer.Name}}
	u.note("wrap", names, "in", wrapper.Name)
	u.plain.states[wrapper.Name] = wrapper
	for _, name := range names {
		u.plain.states[name].Parent = wrapper.Name
	}
	if slices.Contains(names, outer.Start) {
		wrapper.Start, outer.Start = outer.Start, wrapper.Name
	}
	return u.doc.WrapStates(wrapper.Name, names...)
}

func (u *user) deleteState() (*brain.Document, error) {
	name := u.state()
	if slices.Equal(u.plain.children(""), []string{name}) {
		return nil, nil
	}
	u.note("delete state", name)
	u.plain.deleteState(name)
	return u.doc.DeleteState(name)
}

func (u *user) setStart() (*brain.Document, error) {
	start := u.state()
	parent := maybe(u, u.plain.states[start].Parent)
	u.note("start", parent, "at", start)
	u.plain.states[parent].Start = start
	return u.doc.SetStart(parent, start)
}

func (u *user) addRule() (*brain.Document, error) {
	index, r := u.IntN(len(u.plain.rules)+1), fsm.Rule{From: []string{u.state()}, To: fsm.To(u.state())}
	u.changeRule(&r)
	u.changeRule(&r)
	u.note("add at", index, ruleText(r))
	u.plain.rules = slices.Insert(u.plain.rules, index, r)
	return u.doc.AddRule(index, r)
}

func (u *user) onRule(edit func(index int) (*brain.Document, error)) (*brain.Document, error) {
	if len(u.plain.rules) == 0 {
		return nil, nil
	}
	return edit(u.IntN(len(u.plain.rules)))
}

func (u *user) setRule() (*brain.Document, error) {
	return u.onRule(func(index int) (*brain.Document, error) {
		u.changeRule(&u.plain.rules[index])
		u.note("set", index, ruleText(u.plain.rules[index]))
		return u.doc.SetRule(index, u.plain.rules[index])
	})
}

func (u *user) moveRule() (*brain.Document, error) {
	return u.onRule(func(index int) (*brain.Document, error) {
		to, r := u.IntN(len(u.plain.rules)), u.plain.rules[index]
		u.note("move rule", index, "to", to)
		u.plain.rules = slices.Insert(slices.Delete(u.plain.rules, index, index+1), to, r)
		return u.doc.MoveRule(index, to)
	})
}

func (u *user) deleteRule() (*brain.Document, error) {
	return u.onRule(func(index int) (*brain.Document, error) {
		u.note("delete rule", index)
		u.plain.rules = slices.Delete(u.plain.rules, index, index+1)
		return u.doc.DeleteRule(index)
	})
}

// dragArrow takes rules that name only states. Groups and "any" have a test of their own.
func (u *user) dragArrow() (*brain.Document, error) {
	return u.onRule(func(index int) (*brain.Document, error) {
		r := &u.plain.rules[index]
		arrow, end := brain.Arrow{Rule: index, From: oneOf(u, r.From)}, u.state()
		if end == arrow.From || slices.ContainsFunc(r.From, func(name string) bool { return u.plain.states[name] == nil }) {
			return nil, nil
		}
		u.note("drag", arrow, "to", end)
		if others := replaced(r.From, arrow.From); others != nil {
			split := *r
			split.ID, split.From, r.From = "", []string{arrow.From}, others
			u.plain.rules = slices.Insert(u.plain.rules, index+1, split)
			r = &u.plain.rules[index+1]
		}
		if u.IntN(2) == 0 {
			r.From = []string{end}
			return u.doc.MoveTail(arrow, end)
		}
		r.To = fsm.To(end)
		return u.doc.MoveHead(arrow, end)
	})
}

func (u *user) setVar() (*brain.Document, error) {
	v := fsm.Var{Name: oneOf(u, someVars), Start: maybe(u, 2.5), Min: oneOf(u, []float64{0, -1, -fsm.MaxValue}), Max: oneOf(u, []float64{100, fsm.MaxValue})}
	u.note("set variable", v)
	_, exists := u.plain.vars[v.Name]
	if !exists && len(u.plain.vars) == fsm.MaxVars {
		return nil, nil
	}
	u.plain.vars[v.Name] = v
	if exists {
		return u.doc.SetVar(v.Name, v)
	}
	return u.doc.AddVar(v)
}

func (u *user) renameVar() (*brain.Document, error) {
	for _, old := range someOf(u, keysOf(u.plain.vars), 1) {
		name := u.unused(someVars, keysOf(u.plain.vars))
		u.note("rename variable", old, "to", name)
		u.plain.renameVar(old, name)
		return renameVar(u.doc, old, name)
	}
	return nil, nil
}

func (u *user) deleteVar() (*brain.Document, error) {
	for _, name := range someOf(u, keysOf(u.plain.vars), 1) {
		u.note("delete variable", name)
		u.plain.deleteVar(name)
		return u.doc.DeleteVar(name)
	}
	return nil, nil
}

func (u *user) setGroup() (*brain.Document, error) {
	name := oneOf(u, append(keysOf(u.plain.groups), u.newName()))
	members := slices.Compact(slices.Sorted(slices.Values(append(someOf(u, u.plain.groups[name], 4), someOf(u, u.plain.stateNames(), 2)...))))
	u.note("set group", name, members)
	u.plain.groups[name] = members
	return u.doc.SetGroup(name, members...)
}

func (u *user) deleteGroup() (*brain.Document, error) {
	for _, g := range someOf(u, u.doc.File().Groups, 1) {
		u.note("delete group", g.Name)
		delete(u.plain.groups, g.Name)
		u.plain.replaceSource(g.Name, g.Members...)
		return u.doc.DeleteGroup(g.Name)
	}
	return nil, nil
}

func (u *user) setFigure() (*brain.Document, error) {
	name, value := oneOf(u, []string{"memory", "health", "sight_angle", "coat"}), maybe(u, oneOf(u, []string{"4", "2s", "#fa2"}))
	owner := maybe(u, u.state())
	u.note("set figure", name, "of", owner, "to", value)
	set := func(figures map[string]string) {
		figures[name] = value
		if value == "" {
			delete(figures, name)
		}
	}
	if name == "coat" {
		set(u.plain.look)
		return u.doc.SetLook(name, value)
	}
	set(u.plain.states[owner].body)
	if owner == "" {
		return u.doc.SetBody("", name, value)
	}
	return u.doc.SetBody(owner, name, value)
}

func (u *user) setNameOrSide() (*brain.Document, error) {
	text := oneOf(u, someLines)
	u.note("set the name or the side", text)
	if u.IntN(2) == 0 {
		u.plain.name = text
		return u.doc.SetName(text)
	}
	u.plain.side = maybe(u, text)
	return u.doc.SetSide(u.plain.side)
}

func (u *user) setPlaces() (*brain.Document, error) {
	places := map[string]geom.Vec{}
	for _, name := range someOf(u, u.plain.stateNames(), 4) {
		places[name] = geom.V(float64(u.IntN(900)), -0.5)
		u.plain.states[name].place = new(places[name])
	}
	u.note("set places", places)
	if len(places) > 0 {
		return u.doc.SetPlaces(places)
	}
	for _, s := range u.plain.states {
		s.place = nil
	}
	return u.doc.ClearLayout()
}
