package fsm

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Term is one part of a rule's condition.
type Term struct {
	Text string // in its standard spelling

	question
	bit     Facts
	negated bool
}

// A question is what a term asks, whichever answer it wants. Terms that ask
// the same share a bit.
type question struct {
	sense   int
	arg     int
	compare comparison // zero unless the sense is a count
	figure  float64
}

// A comparison is the set of orderings that satisfy it.
type comparison uint8

const (
	below comparison = 1 << iota
	equal
	above
)

var comparisons = map[string]comparison{
	"<": below, "<=": below | equal, "≤": below | equal,
	">": above, ">=": above | equal, "≥": above | equal,
	"=": equal, "==": equal, "!=": below | above,
}

func (q question) accepts(reading float64) bool {
	return reading < q.figure && q.compare&below != 0 ||
		reading == q.figure && q.compare&equal != 0 ||
		reading > q.figure && q.compare&above != 0
}

var (
	termSyntax = regexp.MustCompile(`(?is)^\s*(not\s+)?([^\s<>=!≤≥]+)\s*([<>=!≤≥]*)\s*(.*?)\s*$`)
	joiner     = regexp.MustCompile(`(?i)\s(and|or|&&|\|\|)\s|,\s`)
)

func (v Vocabulary[T]) parseTerm(text string) (Term, error) {
	parts := termSyntax.FindStringSubmatch(text)
	if parts == nil {
		return Term{}, fmt.Errorf(`cannot read the term %q; write "name", "not name" or "name >= 3"`, text)
	}
	name, operator, rest := parts[2], parts[3], parts[4]
	term := Term{negated: parts[1] != ""}
	term.sense = problem.Find(name, v.senseNames())
	takesArg := term.sense >= 0 && v.Senses[term.sense].HoldsFor != nil
	switch {
	case !takesArg && joiner.MatchString(text):
		return term, fmt.Errorf(`%q is more than one term; for "and" write a list, [a, b], and for "or" write two rules`, text)
	case term.sense < 0:
		return term, fmt.Errorf("%s", problem.Unknown("sense", name, v.senseNames()))
	}

	sense := v.Senses[term.sense]
	term.Text = sense.Name
	switch {
	case takesArg && operator == "":
		term.arg = problem.Find(rest, sense.Args)
		if term.arg < 0 {
			return term, fmt.Errorf("%s: %s", sense.Name, problem.Unknown("name", rest, sense.Args))
		}
		term.Text += " " + sense.Args[term.arg]
	case sense.Count == nil && operator+rest != "":
		return term, fmt.Errorf(`%q is a yes or a no; write "%[1]s" or "not %[1]s"`, sense.Name)
	case sense.Count != nil && operator+rest == "":
		term.compare = above
	case sense.Count != nil:
		figure, err := strconv.ParseFloat(rest, 64)
		if comparisons[operator] == 0 || err != nil || math.IsNaN(figure) || math.IsInf(figure, 0) {
			return term, fmt.Errorf(`cannot read the comparison %q; write it like "%s >= 3", with <, <=, ==, !=, >= or >`, text, sense.Name)
		}
		term.compare, term.figure = comparisons[operator], figure
		term.Text = strings.Join([]string{sense.Name, operator, rest}, " ")
	}
	if term.negated {
		term.Text = "not " + term.Text
	}
	return term, nil
}

func (s Sense[T]) probe(q question) func(T) bool {
	switch {
	case s.Count != nil:
		return func(agent T) bool { return q.accepts(s.Count(agent)) }
	case s.HoldsFor != nil:
		return func(agent T) bool { return s.HoldsFor(agent, q.arg) }
	}
	return s.Holds
}
