package fsm

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// ErrTooLarge says that a definition is past the limits.
var ErrTooLarge = fmt.Errorf("too large: the limits are %d states, %[1]d groups and %d rules", MaxStates, MaxRules)

// Compile checks a definition and builds its machine. The error is a
// [problem.List] of everything that is wrong. Doubts that do not stop a machine
// from running are in its Warnings.
func Compile[T any](def Definition, vocabulary Vocabulary[T]) (*Machine[T], error) {
	switch {
	case len(def.States) == 0:
		return nil, problem.List{def.Places.Of("states", "").Errorf("there are no states; add some under \"states\"")}
	case len(def.States) > MaxStates || len(def.Rules) > MaxRules || len(def.Groups) > MaxStates:
		return nil, problem.List{def.Places.Of("", "").Errorf("%v", ErrTooLarge)}
	}
	c := compiler[T]{
		Machine:    &Machine[T]{Table: &Table{Name: def.Name}, senses: vocabulary.Senses},
		vocabulary: vocabulary,
		groups:     def.Groups,
		bits:       map[question]Facts{},
	}
	c.checkVocabulary()
	for _, state := range def.States {
		c.addState(state)
	}
	c.checkGroups()
	if def.Start != "" {
		c.Start, _ = c.state(def.Start, def.Places.Of("start", ""))
	}
	c.Rules = make([]Transition, len(def.Rules))
	for i, rule := range def.Rules {
		c.addRule(i, rule)
	}
	c.linkStates()
	c.lint()
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	c.Warnings = c.problems.Sorted()
	return c.Machine, nil
}

type compiler[T any] struct {
	*Machine[T]
	vocabulary Vocabulary[T]
	groups     []Group
	members    [][]int // by group, as lookUp gives them
	stateNames []string
	bits       map[question]Facts
	givenFacts Facts
	usedBits   Facts
	probes     []probe[T]
	sound      []*Transition // the rules without errors, which alone are worth linting
	lostArrows bool          // a name was not found, so what is reachable is unknown
	effort     int           // spent on linting
	problems   problem.List
}

func (c *compiler[T]) checkVocabulary() {
	for _, all := range [][]string{c.vocabulary.senseNames(), c.vocabulary.actionNames()} {
		for i, name := range all {
			if problem.Find(name, all) != i {
				c.problems.Add(problem.Place{}.Errorf("the vocabulary has %q twice", name))
			}
		}
	}
	for _, s := range c.senses {
		if (s.Given == 0 || c.vocabulary.Given == nil) && s.Holds == nil && s.Count == nil && s.HoldsFor == nil {
			c.problems.Add(problem.Place{}.Errorf("the sense %q has no function to answer it", s.Name))
		}
		c.givenFacts |= s.Given
	}
	c.usedBits = c.givenFacts
}

// spareColors go to states that neither have a colour nor can borrow an
// action's.
var spareColors = []color.RGBA{
	{0x9d, 0xb4, 0xff, 0xff}, {0xff, 0x9e, 0xc4, 0xff}, {0xc3, 0xe0, 0x6a, 0xff},
	{0xff, 0xd9, 0x66, 0xff}, {0x7a, 0xe0, 0xe6, 0xff}, {0xd9, 0xb3, 0x8c, 0xff},
}

func (c *compiler[T]) addState(state State) {
	switch at := state.Places.Of("", ""); {
	case strings.TrimSpace(state.Name) == "":
		c.problems.Add(at.Errorf("a state needs a name"))
	case strings.EqualFold(state.Name, Any):
		c.problems.Add(at.Errorf("a state cannot be called %q, which stands for every state", state.Name))
	case problem.Find(state.Name, c.stateNames) >= 0:
		c.problems.Add(at.Errorf("there are two states called %q", state.Name))
	}
	var onEntry, eachTick []func(T)
	users := map[string]string{}
	for _, call := range state.Do {
		at := state.Places.Of("do", call.Action)
		action, arg := c.action(call, at)
		c.lintAction(action, users, at)
		if action.Enter != nil {
			onEntry = append(onEntry, func(agent T) { action.Enter(agent, arg) })
		}
		if action.Tick != nil {
			eachTick = append(eachTick, action.Tick)
		}
		state.Color, state.Sign = cmp.Or(state.Color, action.Color), cmp.Or(state.Sign, action.Sign)
	}
	state.Color = cmp.Or(state.Color, spareColors[len(c.States)%len(spareColors)])
	c.States, c.stateNames = append(c.States, state), append(c.stateNames, state.Name)
	c.states = append(c.states, compiledState[T]{onEntry: onEntry, eachTick: eachTick})
}

// linkStates gives each state its rules, and the senses that a tick in it asks.
func (c *compiler[T]) linkStates() {
	var always Facts
	for _, rule := range c.chancy {
		if rule.retry == 0 { // it sleeps in any state until its condition is false
			always |= rule.asks
		}
	}
	for id := range c.states {
		state := &c.states[id]
		state.exits = c.exits(StateID(id))
		needs := always
		for _, rule := range state.exits {
			needs |= rule.asks | rule.wants
		}
		state.questions = c.questions(needs)
	}
	c.passing = c.questions(c.passing.needs)
}

func (c *compiler[T]) questions(needs Facts) questions[T] {
	q := questions[T]{needs: needs, given: c.vocabulary.Given}
	if q.given == nil {
		q.given = func(T, Facts) Facts { return 0 }
	}
	q.probes = slices.DeleteFunc(slices.Clone(c.probes), func(p probe[T]) bool { return needs&p.fact == 0 })
	return q
}

// action returns the action that a call names, and its argument as the
// vocabulary spells it.
func (c *compiler[T]) action(call Call, at problem.Place) (Action[T], string) {
	i := problem.Find(call.Action, c.vocabulary.actionNames())
	if i < 0 {
		c.problems.Add(at.Errorf("%s", problem.Unknown("action", call.Action, c.vocabulary.actionNames())))
		return Action[T]{}, ""
	}
	action := c.vocabulary.Actions[i]
	switch arg := problem.Find(call.Arg, action.Args); {
	case action.Arg == "" && call.Arg != "":
		c.problems.Add(at.Errorf("the action %q takes no argument", action.Name))
	case action.Arg != "" && call.Arg == "":
		c.problems.Add(at.Errorf("the action %q needs a %s; write {%[1]s: %[3]s}", action.Name, action.Arg, strings.ToUpper(action.Arg)))
	case arg >= 0:
		return action, action.Args[arg]
	case action.Arg != "" && !action.FreeText:
		c.problems.Add(at.Errorf("%s", problem.Unknown(action.Arg, call.Arg, action.Args)))
	}
	return action, call.Arg
}

func (c *compiler[T]) state(name string, at problem.Place) (StateID, bool) {
	if i := problem.Find(name, c.stateNames); i >= 0 {
		return StateID(i), true
	}
	message := problem.Unknown("state", name, c.stateNames)
	if problem.Find(name, c.groupNames()) >= 0 {
		message = fmt.Sprintf("%q is a group; name one state here", name)
	}
	c.problems.Add(at.Errorf("%s", message))
	c.lostArrows = true
	return 0, false
}

func (c *compiler[T]) groupNames() []string {
	return names(c.groups, func(g Group) string { return g.Name })
}

func (c *compiler[T]) checkGroups() {
	for i, group := range c.groups {
		if problem.Find(group.Name, slices.Concat(c.stateNames, c.groupNames()[:i], []string{Any})) >= 0 {
			c.problems.Add(group.Places.Of("", "").Errorf("the name of the group %q is taken; letter case does not tell names apart", group.Name))
		}
	}
	for _, group := range c.groups {
		c.members = append(c.members, c.lookUp(group.Members, group.Places, "members"))
	}
}

// lookUp returns the indexes of some names among the states and, after those,
// the groups.
func (c *compiler[T]) lookUp(members []string, places Places, key string) (found []int) {
	known := slices.Concat(c.stateNames, c.groupNames())
	for _, name := range members {
		if i := problem.Find(name, known); i >= 0 {
			found = append(found, i)
			continue
		}
		c.problems.Add(places.Of(key, name).Errorf("%s", problem.Unknown("state", name, known)))
		c.lostArrows = true
	}
	return found
}

// expand marks some states and groups, and all that those groups hold.
func (c *compiler[T]) expand(members []int, marked *[2 * MaxStates]bool) {
	for _, i := range members {
		was := marked[i]
		marked[i] = true
		if !was && i >= len(c.States) {
			c.expand(c.members[i-len(c.States)], marked)
		}
	}
}
