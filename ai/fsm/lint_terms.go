package fsm

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// lintVars warns of variables that do no work.
func (c *compiler[T]) lintVars() {
	for _, v := range c.Vars {
		changes := func(r Transition) bool {
			return slices.ContainsFunc(slices.Concat(r.Set, r.Add, r.Rate), func(a Amount) bool { return a.Var == v.Name })
		}
		if !slices.ContainsFunc(c.Rules, changes) && !c.vocabulary.setsVar(v.Name) {
			c.problems.Add(v.Places.Of("", "").Warnf("the variable %q is never changed; make a rule set it, or add to it", v.Name))
		}
		if !c.Uses(v.Name) && !c.vocabulary.readsVar(v.Name) {
			c.problems.Add(v.Places.Of("", "").Warnf("the variable %q is never read; make a rule ask about it in its condition", v.Name))
		}
	}
}

// lintThresholds warns of comparisons that a variable's range settles beforehand,
// and reports whether one of them stops the rule from ever firing.
func (c *compiler[T]) lintThresholds(r *Transition) (never bool) {
	for _, term := range r.Terms {
		sense := &c.vocabulary.Senses[term.sense]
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
func (c *compiler[T]) possible(terms []Term) bool {
	c.effort += 1 + len(terms)*len(terms)
	for i, a := range terms {
		sense := &c.vocabulary.Senses[a.sense]
		first := slices.IndexFunc(terms, a.sameFigure) == i
		if first && sense.isFigure() && !c.someReadingFits(terms, a, sense.Whole) {
			return false
		}
		for _, b := range terms {
			opposed := a.bit == b.bit && a.Negated != b.Negated
			if opposed || !a.Negated && !b.Negated && problem.Find(b.Sense, sense.Excludes) >= 0 {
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
func (c *compiler[T]) someReadingFits(terms []Term, about Term, whole bool) bool {
	least, most := math.Inf(-1), math.Inf(1)
	if v := c.vocabulary.Senses[about.sense].variable; v != nil {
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
