package fsm

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Term is one part of a rule's condition.
type Term struct {
	Text    string // in its standard spelling
	Sense   string // or variable
	Negated bool

	question
	bit     Facts
	at      problem.Place
	phrase  Phrase
	written string // its argument, as a reader should see it
}

// A question is what a term asks, whichever answer it wants. Terms that ask
// the same share a bit.
type question struct {
	Arg    string  // as the sense gets it, if it takes one
	Figure float64 // that it is compared with

	sense   int
	compare comparison // zero unless the sense is a figure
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

func accepts[N float64 | fixed](c comparison, reading, figure N) bool {
	return reading < figure && c&below != 0 || reading == figure && c&equal != 0 || reading > figure && c&above != 0
}

var (
	termSyntax = regexp.MustCompile(`(?is)^\s*(not\s+)?([^\s<>=!≤≥]+)\s*(.*?)\s*$`)
	figureRest = regexp.MustCompile(`(?s)^(.*?)\s*(?:([<>=!≤≥]+)\s*(.*))?$`)
	word       = regexp.MustCompile(`^[^\s,<>=!≤≥]+$`)
	joiner     = regexp.MustCompile(`(?i)\s(and|or|&&|\|\|)\s|,\s`)
)

func (v Vocabulary[T]) parseTerm(text string) (Term, error) {
	parts := termSyntax.FindStringSubmatch(text)
	if parts == nil {
		return Term{}, fmt.Errorf(`cannot read the term %q; write "name", "not name" or "name >= 3"`, text)
	}
	name, rest := parts[2], parts[3]
	term := Term{Negated: parts[1] != ""}
	term.sense = problem.Find(name, v.senseNames())
	knownName := term.sense >= 0 && problem.Find(rest, v.Senses[term.sense].Args) >= 0 // such as the area "bed and board"
	takesName := term.sense >= 0 && v.Senses[term.sense].takesArg()
	switch {
	case joiner.MatchString(text) && !knownName, strings.ContainsAny(rest, "&|") && !takesName:
		return term, fmt.Errorf(`%q is more than one term; for "and" write a list, [a, b], and for "or" write two rules`, text)
	case term.sense < 0:
		if meant := name + "_" + strings.ReplaceAll(rest, " ", "_"); problem.Find(meant, v.senseNames()) >= 0 {
			return term, fmt.Errorf("unknown sense %q; did you mean %q?", name+" "+rest, meant)
		}
		return term, errors.New(problem.Unknown("sense", name, v.senseNames()))
	}
	sense := &v.Senses[term.sense]
	term.Sense, term.Text, term.phrase = sense.Name, sense.Name, sense.Phrase
	if term.Negated {
		term.Text = "not " + term.Text
	}
	arg, operator, figure := rest, "", ""
	if !knownName {
		parts = figureRest.FindStringSubmatch(rest)
		arg, operator, figure = parts[1], parts[2], parts[3]
	}
	switch {
	case !sense.isFigure() && (operator != "" || arg != "" && !sense.takesArg()):
		return term, fmt.Errorf(`%q is a yes or a no; write "%[1]s" or "not %[1]s"`, strings.TrimSpace(sense.Name+" "+strings.ToUpper(sense.Arg)))
	case sense.takesArg():
		if err := sense.setArg(&term, arg); err != nil {
			return term, err
		}
	case arg != "":
		operator = arg // which is none
	}
	if sense.isFigure() && !term.setComparison(operator, figure) {
		return term, fmt.Errorf(`cannot read the comparison %q; write it like "%s >= 3", with <, <=, ==, !=, >= or >`, text, strings.TrimSpace(sense.Name+" "+term.Arg))
	}
	return term, nil
}

func (s *Sense[T]) setArg(term *Term, arg string) error {
	switch i := problem.Find(arg, s.Args); {
	case i >= 0:
		term.Arg, arg = s.Args[i], s.Args[i]
	case !s.AnyName:
		return fmt.Errorf("%s: %s", s.Name, problem.Unknown(cmp.Or(s.Arg, "name"), arg, s.Args))
	case arg == "":
		return fmt.Errorf(`%q needs a name; write "%[1]s NAME"`, s.Name)
	case s.Name == SignalName && !isWord(arg):
		return notASignal(arg)
	default:
		term.Arg = problem.Fold(arg)
	}
	term.Text, term.written = term.Text+" "+arg, arg
	return nil
}

// isWord reports whether a name can stand in a term or a script without being misread.
func isWord(name string) bool { return word.MatchString(name) }

func notASignal(name string) error {
	return fmt.Errorf(`a signal cannot be called %q; use one word, such as "all_clear", and for several write a list, [a, b]`, name)
}

func (t *Term) setComparison(operator, figure string) (ok bool) {
	if operator == "" {
		t.compare = above
		return true
	}
	flags := map[string]string{"true": "1", "false": "0"}
	value, err := strconv.ParseFloat(cmp.Or(flags[strings.ToLower(figure)], figure), 64)
	t.compare, t.Figure, t.Text = comparisons[operator], value, strings.Join([]string{t.Text, operator, figure}, " ")
	return t.compare != 0 && err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

func (s Sense[T]) probe(q question) func(T) bool {
	switch {
	case s.Count != nil:
		return func(agent T) bool { return accepts(q.compare, s.Count(agent), q.Figure) }
	case s.CountFor != nil:
		return func(agent T) bool { return accepts(q.compare, s.CountFor(agent, q.Arg), q.Figure) }
	case s.HoldsFor != nil:
		return func(agent T) bool { return s.HoldsFor(agent, q.Arg) }
	}
	return s.Holds
}
