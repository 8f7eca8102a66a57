package brain_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// A plainBrain is a second, simple account of what each edit means. It knows no
// text and no inheritance. The brain itself is the state "".
type plainBrain struct {
	name, side string
	look       map[string]string
	states     map[string]*plainState
	groups     map[string][]string
	vars       map[string]fsm.Var
	rules      []fsm.Rule
}

type plainState struct {
	fsm.State
	body  map[string]string
	place *geom.Vec
}

// anyChild is a start that an edit is free to choose, since the old one has left.
const anyChild = "?"

func figures(settings []brain.Setting) map[string]string {
	all := map[string]string{}
	for _, s := range settings {
		all[strings.ToLower(s.Name)] = s.Value
	}
	return all
}

func plainOf(doc *brain.Document) *plainBrain {
	f := doc.File()
	b := &plainBrain{name: f.Name, side: f.Side, look: figures(f.Look), groups: map[string][]string{}, vars: map[string]fsm.Var{}}
	b.states = map[string]*plainState{"": {State: fsm.State{Start: f.Start}, body: figures(f.Body)}}
	for _, s := range f.States {
		s.Places = nil
		b.states[s.Name] = &plainState{State: s, body: figures(f.StateBodies[strings.ToLower(s.Name)])}
		if place, ok := f.Layout[strings.ToLower(s.Name)]; ok {
			b.states[s.Name].place = &place
		}
	}
	for _, s := range f.States {
		if parent := b.states[s.Parent]; parent.Start == "" {
			parent.Start = s.Name
		}
		for _, outer := range b.states {
			if strings.EqualFold(outer.Start, s.Name) {
				outer.Start = s.Name
			}
		}
	}
	for _, g := range f.Groups {
		b.groups[g.Name] = slices.Clone(g.Members)
	}
	for _, v := range f.Vars {
		v.Places = nil
		b.vars[v.Name] = v
	}
	for i := range f.Rules {
		r, _ := doc.Rule(i)
		b.rules = append(b.rules, r)
	}
	return b
}

func keysOf[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (b *plainBrain) stateNames() []string { return keysOf(b.states)[1:] }

func ruleText(r fsm.Rule) string {
	chance := r.Chance
	r.Chance, r.Places, r.To = nil, nil, slices.Clone(r.To)
	if len(r.To) == 1 {
		r.To[0].Weight = 1
	}
	return fmt.Sprintf("rule %+v %v", r, chance)
}

func (b *plainBrain) stateText(name string) string {
	s := b.states[name]
	return fmt.Sprintf("state %+v %v", s.State, s.body)
}

func (b *plainBrain) groupText(name string) string {
	return fmt.Sprintf("group %q %q", name, slices.Compact(slices.Sorted(slices.Values(b.groups[name]))))
}

func (b *plainBrain) lines() []string {
	lines := []string{fmt.Sprintf("%q %q %v", b.name, b.side, b.look)}
	for _, name := range keysOf(b.states) {
		lines = append(lines, fmt.Sprint(b.stateText(name), b.states[name].place))
	}
	for _, name := range keysOf(b.groups) {
		lines = append(lines, b.groupText(name))
	}
	for _, name := range keysOf(b.vars) {
		lines = append(lines, fmt.Sprintf("%+v", b.vars[name]))
	}
	for i, r := range b.rules {
		lines = append(lines, fmt.Sprint(i, ruleText(r)))
	}
	return lines
}

func (b *plainBrain) holds(outer, inner string) bool {
	for inner != "" && b.states[inner] != nil {
		inner = b.states[inner].Parent
		if inner == outer {
			return true
		}
	}
	return false
}

func (b *plainBrain) children(parent string) []string {
	return slices.DeleteFunc(b.stateNames(), func(name string) bool { return b.states[name].Parent != parent })
}

// mendStarts runs after each edit.
func (b *plainBrain) mendStarts() {
	for name, s := range b.states {
		if len(b.children(name)) == 0 {
			s.Start = ""
		} else if !b.holds(name, s.Start) {
			s.Start = anyChild
		}
	}
}

// adoptStarts takes the free choices from what the edit gave, if they are allowed.
func (b *plainBrain) adoptStarts(got *plainBrain) {
	for name, s := range b.states {
		if twin := got.states[name]; s.Start == anyChild && twin != nil && slices.Contains(b.children(name), twin.Start) {
			s.Start = twin.Start
		}
	}
}

// replaced puts some names in the place of one, unless they are in the list already.
func replaced(names []string, old string, with ...string) (all []string) {
	for _, name := range names {
		if name != old {
			all = append(all, name)
			continue
		}
		for _, added := range with {
			if !slices.Contains(names, added) {
				all = append(all, added)
			}
		}
	}
	return all
}

func (b *plainBrain) replaceSource(old string, with ...string) {
	var emptied []string
	for name, members := range b.groups {
		b.groups[name] = replaced(members, old, with...)
		if len(members) > 0 && len(b.groups[name]) == 0 {
			emptied = append(emptied, name)
		}
	}
	for i := range b.rules {
		b.rules[i].From = replaced(b.rules[i].From, old, with...)
	}
	b.rules = slices.DeleteFunc(b.rules, func(r fsm.Rule) bool { return len(r.From) == 0 })
	for _, name := range emptied {
		delete(b.groups, name)
		b.replaceSource(name)
	}
}

func (b *plainBrain) renameState(old, name string) {
	rename := func(mention *string) {
		if *mention == old {
			*mention = name
		}
	}
	b.states[name] = b.states[old]
	delete(b.states, old)
	for _, s := range b.states {
		rename(&s.Name)
		rename(&s.Parent)
		rename(&s.Start)
	}
	for _, r := range b.rules {
		for i := range r.To {
			rename(&r.To[i].State)
		}
	}
	b.replaceSource(old, name)
}

func (b *plainBrain) deleteState(name string) {
	for _, child := range b.children(name) {
		b.deleteState(child)
	}
	delete(b.states, name)
	b.replaceSource(name)
	var kept []fsm.Rule
	for _, r := range b.rules {
		wasReaction := len(r.To) == 0
		r.To = slices.DeleteFunc(r.To, func(o fsm.Outcome) bool { return o.State == name })
		if wasReaction || len(r.To) > 0 {
			kept = append(kept, r)
		}
	}
	b.rules = kept
}

func termAbout(name string) *regexp.Regexp {
	return regexp.MustCompile(`^(not )?` + regexp.QuoteMeta(name) + `($|[ <>=])`)
}

func (b *plainBrain) renameVar(old, name string) {
	v := b.vars[old]
	v.Name = name
	delete(b.vars, old)
	b.vars[name] = v
	about := termAbout(old)
	for _, r := range b.rules {
		for i := range r.When {
			r.When[i] = about.ReplaceAllString(r.When[i], "${1}"+name+"${2}")
		}
		for _, amounts := range [][]fsm.Amount{r.Set, r.Add, r.Rate} {
			for i := range amounts {
				if amounts[i].Var == old {
					amounts[i].Var = name
				}
			}
		}
	}
}

func (b *plainBrain) deleteVar(name string) {
	delete(b.vars, name)
	does := func(r fsm.Rule) bool { return len(r.To)+len(r.Set)+len(r.Add)+len(r.Rate)+len(r.Send)+len(r.Say) > 0 }
	its := func(a fsm.Amount) bool { return a.Var == name }
	var kept []fsm.Rule
	for _, r := range b.rules {
		did := does(r)
		r.Set, r.Add, r.Rate = slices.DeleteFunc(r.Set, its), slices.DeleteFunc(r.Add, its), slices.DeleteFunc(r.Rate, its)
		if does(r) == did && !slices.ContainsFunc(r.When, termAbout(name).MatchString) {
			kept = append(kept, r)
		}
	}
	b.rules = kept
}

// lineage returns a state's name and those of its parents.
func (b *plainBrain) lineage(name string) (names []string) {
	for ; name != "" && b.states[name] != nil; name = b.states[name].Parent {
		names = append(names, name)
	}
	return names
}

func (b *plainBrain) count(r fsm.Rule) (count int) {
	text := ruleText(r)
	for _, other := range b.rules {
		if slices.Equal(r.From, other.From) && ruleText(other) == text {
			count++
		}
	}
	return count
}
