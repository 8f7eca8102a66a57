package fsm

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// traits are what the checks need to know of a sense.
type traits struct {
	variable *variable
	excludes []string

	figure, whole, event  bool
	passes                bool // it is unlikely to go on holding
	setByCode, readByCode bool // a variable that some sense or action names
}

func (v Vocabulary[T]) traits(sense int) traits {
	s := &v.Senses[sense]
	return traits{
		variable: s.variable, excludes: s.Excludes, figure: s.isFigure(), whole: s.Whole, event: s.event, passes: s.Momentary || s.Spent || s.PerState,
		setByCode: s.variable != nil && v.setsVar(s.Name), readByCode: s.variable != nil && v.readsVar(s.Name),
	}
}

// lintVars warns of variables that do no work.
func (c *compiler) lintVars() {
	for _, sense := range c.senses {
		if sense.variable == nil {
			continue
		}
		v := c.Vars[sense.variable.index]
		changes := func(r Transition) bool {
			return slices.ContainsFunc(slices.Concat(r.Set, r.Add, r.Rate), func(a Amount) bool { return a.Var == v.Name })
		}
		if !slices.ContainsFunc(c.Rules, changes) && !sense.setByCode {
			c.problems.Add(v.Places.Of("", "").Warnf("the variable %q is never changed; make a rule set it, or add to it", v.Name))
		}
		if !c.Uses(v.Name) && !sense.readByCode {
			c.problems.Add(v.Places.Of("", "").Warnf("the variable %q is never read; make a rule ask about it in its condition", v.Name))
		}
	}
}

// lintThresholds warns of comparisons that a variable's range settles beforehand,
// and reports whether one of them stops the rule from ever firing.
func (c *compiler) lintThresholds(r *Transition) (never bool) {
	for _, term := range r.Terms {
		sense := &c.senses[term.sense]
		if sense.variable == nil {
			continue
		}
		opposite, v := term, c.Vars[sense.variable.index]
		opposite.Negated = !term.Negated
		const because = "%q stays between %s and %s"
		switch {
		case !c.someReadingFits([]Term{term}, term, false):
			c.problems.Add(term.at.Warnf("rule %s never fires: %s is out of range, since "+because, r.Label, term.Text, v.Name, exactly(v.Min), exactly(v.Max)))
			never = true
		case !c.someReadingFits([]Term{opposite}, term, false):
			c.problems.Add(term.at.Warnf("%s always holds, since "+because, term.Text, v.Name, exactly(v.Min), exactly(v.Max)))
		}
	}
	return never
}

// possible reports whether all these terms can hold at once.
func (c *compiler) possible(terms []Term) bool {
	c.effort += 1 + len(terms)*len(terms)
	for i, a := range terms {
		sense := &c.senses[a.sense]
		first := slices.IndexFunc(terms, a.sameFigure) == i
		if first && sense.figure && !c.someReadingFits(terms, a, sense.whole) {
			return false
		}
		for _, b := range terms {
			opposed := a.bit == b.bit && a.Negated != b.Negated
			if opposed || !a.Negated && !b.Negated && problem.Find(b.Sense, sense.excludes) >= 0 {
				return false
			}
		}
	}
	return true
}

func (t Term) sameFigure(other Term) bool { return t.sense == other.sense && t.Arg == other.Arg }

// someReadingFits reports whether the figure that one term asks about can satisfy all
// the terms. It tries the readings on and beside each threshold, since only there can
// a comparison change its answer.
func (c *compiler) someReadingFits(terms []Term, about Term, whole bool) bool {
	least, most := math.Inf(-1), math.Inf(1)
	if v := c.senses[about.sense].variable; v != nil {
		least, most = c.Vars[v.index].Min, c.Vars[v.index].Max
	} else if whole {
		least = 0
	}
	fits := func(reading float64) bool {
		reading = min(max(reading, least), most)
		return !slices.ContainsFunc(terms, func(t Term) bool {
			return about.sameFigure(t) && accepts(t.compare, reading, t.Figure) == t.Negated
		})
	}
	return fits(0) || slices.ContainsFunc(terms, func(t Term) bool {
		if whole {
			floor := math.Floor(t.Figure)
			return fits(floor-1) || fits(floor) || fits(floor+1)
		}
		return fits(math.Nextafter(t.Figure, math.Inf(-1))) || fits(t.Figure) || fits(math.Nextafter(t.Figure, math.Inf(1)))
	})
}
