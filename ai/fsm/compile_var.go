package fsm

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// addVars makes each variable a sense, so that terms can compare it like any figure.
func (c *linker[T]) addVars(def *Definition) {
	c.variables = make([]variable, len(def.Vars))
	for i, v := range def.Vars {
		if v.Min == 0 && v.Max == 0 {
			v.Min, v.Max = -MaxValue, MaxValue
		}
		c.checkVar(v)
		c.Vars = append(c.Vars, v)
		c.variables[i] = variable{i, toFixed(v.Min), toFixed(v.Max)}
		c.blank.vars[i] = toFixed(v.Start)
		whole := isCounter(v, def.Rules) && !c.vocabulary.setsVar(v.Name)
		c.vocabulary.Senses = append(c.vocabulary.Senses, Sense[T]{Name: v.Name, Whole: whole, variable: &c.variables[i]})
	}
	c.parseTerm = c.vocabulary.parseTerm
	for i := range c.vocabulary.Senses {
		c.senses = append(c.senses, c.vocabulary.traits(i))
	}
}

func (c *linker[T]) checkVar(v Var) {
	switch at := v.Places.Of("", ""); {
	case !isWord(v.Name) || strings.EqualFold(v.Name, "not"):
		c.problems.Add(at.Errorf("a variable cannot be called %q; use one word, such as \"noises_heard\"", v.Name))
	case problem.Find(v.Name, c.varNames()) >= 0:
		c.problems.Add(at.Errorf("there are two variables called %q", v.Name))
	case problem.Find(v.Name, c.vocabulary.senseNames()) >= 0:
		c.problems.Add(at.Errorf("a variable cannot be called %q, which is a sense; choose another name", v.Name))
	case !inRange(v.Start) || !inRange(v.Min) || !inRange(v.Max):
		c.problems.Add(at.Errorf("the figures of a variable lie between %d and %d", -MaxValue, MaxValue))
	case v.Min >= v.Max:
		c.problems.Add(v.Places.Of("min", "").Errorf("the \"min\" of %q must be below its \"max\"", v.Name))
	case v.Start < v.Min || v.Start > v.Max:
		c.problems.Add(v.Places.Of("start", "").Errorf("%q starts at %s, which is not between its \"min\" and its \"max\"", v.Name, exactly(v.Start)))
	}
}

// needVars refuses a sense or an action whose code would not find its variables.
func (c *compiler) needVars(vars []string, what, word string, at problem.Place) {
	for _, name := range vars {
		if _, found := c.LookupVar(name); !found {
			c.problems.Add(at.Errorf("the %s %q needs the variable %q; declare it at the top, as in \"vars: {%[3]s: 0}\"", what, word, name))
		}
	}
}

// setsVar reports whether the code of some action may set a variable.
func (v Vocabulary[T]) setsVar(name string) bool {
	return slices.ContainsFunc(v.Actions, func(a Action[T]) bool { return problem.Find(name, a.Vars) >= 0 })
}

// readsVar reports whether the code of some sense or action may read a variable.
func (v Vocabulary[T]) readsVar(name string) bool {
	return v.setsVar(name) || slices.ContainsFunc(v.Senses, func(s Sense[T]) bool { return problem.Find(name, s.Vars) >= 0 })
}

func inRange(value float64) bool { return math.Abs(value) <= MaxValue }

// isCounter reports whether a variable is always a whole number.
func isCounter(v Var, rules []Rule) bool {
	whole := func(value float64) bool { return value == math.Trunc(value) }
	its := func(a Amount) bool { return strings.EqualFold(a.Var, v.Name) }
	fraction := func(a Amount) bool { return its(a) && !whole(a.Value) }
	return whole(v.Start) && whole(v.Min) && whole(v.Max) && !slices.ContainsFunc(rules, func(r Rule) bool {
		return slices.ContainsFunc(r.Rate, its) || slices.ContainsFunc(r.Set, fraction) || slices.ContainsFunc(r.Add, fraction)
	})
}

func (c *linker[T]) setEffects(r *Transition, rule *Rule) {
	var adds []change
	r.Set, r.changes = c.changes(r, "set", rule.Set)
	r.Add, adds = c.changes(r, "add", rule.Add)
	r.Rate, r.rates = c.changes(r, "rate", rule.Rate)
	for i := range r.changes {
		r.changes[i].sets = true
	}
	for i := range r.rates {
		r.rates[i].amount /= TickRate
	}
	r.changes = append(r.changes, adds...)
	for _, signal := range rule.Send {
		switch at := r.Places.Of("send", signal); {
		case c.vocabulary.Send == nil:
			c.problems.Add(at.Errorf("this machine cannot send signals: its vocabulary has no Send"))
		case !isWord(signal):
			c.problems.Add(at.Errorf("%v", notASignal(signal)))
		}
		r.Send = append(r.Send, problem.Fold(signal))
	}
	r.Say, r.Reveal = rule.Say, rule.Reveal
	if r.Reveal && r.Send == nil {
		c.problems.Add(r.Places.Of("reveal", "").Errorf("\"reveal\" means nothing without a \"send\""))
	}
}

// changes returns the amounts with their names as they were declared, and compiled.
func (c *compiler) changes(r *Transition, key string, amounts []Amount) (named []Amount, changes []change) {
	for _, a := range amounts {
		at := r.Places.Of(key, a.Var)
		index, found := c.LookupVar(a.Var)
		switch {
		case !found && c.Vars == nil:
			c.problems.Add(at.Errorf("unknown variable %q; declare it at the top, as in \"vars: {%[1]s: 0}\"", a.Var))
		case !found:
			c.problems.Add(at.Errorf("%s", problem.Unknown("variable", a.Var, c.varNames())))
		case !inRange(a.Value):
			c.problems.Add(at.Errorf("the figures of a variable lie between %d and %d", -MaxValue, MaxValue))
		case key == "set" && (a.Value < c.Vars[index].Min || a.Value > c.Vars[index].Max):
			v := c.Vars[index]
			c.problems.Add(at.Errorf("cannot set %q to %s: it stays between %s and %s", v.Name, exactly(a.Value), exactly(v.Min), exactly(v.Max)))
		default:
			named = append(named, Amount{c.Vars[index].Name, a.Value})
			changes = append(changes, change{variable: c.variables[index], amount: toFixed(a.Value)})
		}
	}
	return named, changes
}
