package fsm

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// ErrTooLarge says that a definition is past the limits.
var ErrTooLarge = fmt.Errorf("too large: the limits are %d states, %[1]d groups, %d rules and %d variables", MaxStates, MaxRules, MaxVars)

func (d *Definition) tooLarge() bool {
	return len(d.States) > MaxStates || len(d.Rules) > MaxRules || len(d.Groups) > MaxStates || len(d.Vars) > MaxVars
}

// Compile checks a definition and builds its machine. The error is a
// [problem.List] of everything that is wrong. Doubts that do not stop a machine
// from running are in its Warnings.
func Compile[T any](def Definition, vocabulary Vocabulary[T]) (*Machine[T], error) {
	machine, problems := compile(def, vocabulary)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	machine.Warnings, machine.blank.machine = problems.Sorted(), machine.fingerprint()
	return machine, nil
}

// Sketch is Compile for an editor: it gives a table to draw even if the definition has
// errors, without the terms and arrows that are wrong. No mind may use it. It is nil
// only if there are no states, or too many.
func Sketch[T any](def Definition, vocabulary Vocabulary[T]) *Table {
	machine, _ := compile(def, vocabulary)
	if machine == nil {
		return nil
	}
	return machine.Table
}

func compile[T any](def Definition, vocabulary Vocabulary[T]) (*Machine[T], problem.List) {
	switch {
	case len(def.States) == 0:
		return nil, problem.List{def.Places.Of("states", "").Errorf("there are no states; add some under \"states\"")}
	case def.tooLarge():
		return nil, problem.List{def.Places.Of("", "").Errorf("%v", ErrTooLarge)}
	}
	machine := &Machine[T]{Table: &Table{Name: def.Name}}
	c := linker[T]{compiler{Table: machine.Table, groups: def.Groups, bits: map[question]Facts{}}, machine, &machine.vocabulary, nil}
	c.setVocabulary(vocabulary)
	c.addVars(&def)
	c.addStates(&def)
	c.checkGroups()
	c.addRules(def.Rules)
	c.linkNodes()
	c.linkStates()
	c.linkEvents()
	c.lint()
	return machine, c.problems
}

// A compiler does the part of the work that is the same for every type of agent.
type compiler struct {
	*Table
	senses     []traits // of the vocabulary's
	groups     []Group
	members    [][]int // by group, as lookUp gives them
	stateNames []string

	bits       map[question]Facts
	givenFacts Facts
	usedBits   Facts

	timers, histories, reactions uint8 // how many so far

	sound      []*Transition // the rules without errors, which alone are worth linting
	lostArrows bool          // a name was not found, so what is reachable is unknown
	effort     int           // spent on linting
	problems   problem.List
}

// A linker does the rest, which joins the table to the vocabulary's functions.
type linker[T any] struct {
	compiler
	machine    *Machine[T]
	vocabulary *Vocabulary[T] // the machine's
	probes     []probe[T]
}

func (c *linker[T]) setVocabulary(v Vocabulary[T]) {
	v.Senses = slices.Concat(v.Senses, v.eventSenses())
	v.Senses, v.Actions = latest(v.Senses, v.senseNames()), latest(v.Actions, v.actionNames())
	for _, s := range v.Senses {
		if (s.Given == 0 || v.Given == nil) && s.Holds == nil && !s.isFigure() && !s.takesArg() {
			c.problems.Add(problem.Place{}.Errorf("the sense %q has no function to answer it", s.Name))
		}
		c.givenFacts |= s.Given
	}
	*c.vocabulary, c.usedBits = v, c.givenFacts
}

// linkStates gives each state its rules, and the senses that a tick in it asks.
func (c *linker[T]) linkStates() {
	var always Facts
	for _, rule := range c.chancy {
		if rule.retry == 0 { // it sleeps in any state until its condition is false
			always |= rule.asks
		}
	}
	for id := range c.machine.states {
		state := &c.machine.states[id]
		reactions, exits := c.rulesIn(StateID(id))
		needs := always
		for _, rule := range slices.Concat(reactions, exits) {
			state.rules = append(state.rules, c.foresee(rule, StateID(id)))
			needs |= rule.asks | rule.Wants
		}
		state.reactions, state.exits = state.rules[:len(reactions)], state.rules[len(reactions):]
		state.timed = slices.DeleteFunc(exits, func(r *Transition) bool { return r.timer == 0 })
		state.counts = len(state.reactions)+len(state.timed) > 0
		state.questions = c.questions(needs)
	}
	c.compare(&c.blank)
	c.machine.passing = c.questions(c.machine.passing.needs)
}

func (c *compiler) state(name string, at problem.Place) (StateID, bool) {
	if id, found := c.Lookup(name); found {
		return id, true
	}
	message := problem.Unknown("state", name, c.stateNames)
	if problem.Find(name, c.groupNames()) >= 0 {
		message = fmt.Sprintf("%q is a group; name one state here", name)
	}
	c.problems.Add(at.Errorf("%s", message))
	c.lostArrows = true
	return 0, false
}

func (c *compiler) groupNames() []string {
	return names(c.groups, func(g Group) string { return g.Name })
}

func (c *compiler) checkGroups() {
	for i, group := range c.groups {
		at := group.Places.Of("", "")
		state, found := c.Lookup(group.Name)
		if stateAt := c.States[state].Places.Of("", ""); found && stateAt.File != at.File {
			c.problems.Add(stateAt.Errorf("the state %q has the name of a group in %s; choose another name or, if it takes the group's place, write \"remove: {group: %s}\"",
				c.NameOf(state), at.File, group.Name))
		} else if found || problem.Find(group.Name, append(c.groupNames()[:i], Any)) >= 0 {
			c.problems.Add(at.Errorf("the name of the group %q is taken; letter case does not tell names apart", group.Name))
		}
	}
	for _, group := range c.groups {
		c.members = append(c.members, c.lookUp(group.Members, group.Places, "members"))
	}
}

// lookUp returns the indexes of some names among the states and, after those,
// the groups.
func (c *compiler) lookUp(members []string, places Places, key string) (found []int) {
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
func (c *compiler) expand(members []int, marked *[2 * MaxStates]bool) {
	for _, i := range members {
		was := marked[i]
		marked[i] = true
		if !was && i >= len(c.States) {
			c.expand(c.members[i-len(c.States)], marked)
		}
	}
}
