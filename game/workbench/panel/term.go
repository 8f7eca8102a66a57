package panel

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/widget"
)

// A term is a part of a condition, taken to pieces.
type term struct {
	negated    bool
	sense, arg string
	comparison string // as in a file, or "" for a yes or a no
	figure     float64
}

var comparisons = []struct{ sign, words, opposite string }{
	{">=", "is at least", "<"}, {">", "is over", "<="}, {"<=", "is at most", ">"}, {"<", "is under", ">="},
	{"==", "is exactly", "!="}, {"!=", "is not", "=="},
}

var otherSigns = map[string]string{"≥": ">=", "≤": "<=", "=": "=="}

// String returns the term as a file has it.
func (t term) String() string {
	text := strings.TrimSpace(t.sense + " " + t.arg)
	if t.negated {
		text = "not " + text
	}
	if t.comparison != "" {
		text += " " + t.comparison + " " + figure(t.figure)
	}
	return text
}

func figure(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// split takes a term to pieces. A "not" before a comparison becomes the opposite comparison.
func split(whole fsm.Term) term {
	t := term{negated: whole.Negated, sense: whole.Sense, figure: whole.Figure}
	rest := strings.Fields(strings.TrimPrefix(whole.Text, "not "))[1:]
	for _, c := range comparisons {
		at := len(rest) - 2
		if at >= 0 && cmp.Or(otherSigns[rest[at]], rest[at]) == c.sign {
			t.comparison, rest = c.sign, rest[:at]
			if t.negated {
				t.comparison, t.negated = c.opposite, false
			}
			break
		}
	}
	t.arg = strings.Join(rest, " ")
	return t
}

// usualComparisons are those with which a few figures start, for which "at least 1" would say little.
var usualComparisons = map[string]term{
	"health": {comparison: "<=", figure: 1}, "hearts": {comparison: "<=", figure: 1},
	"distance": {comparison: "<=", figure: 3}, "loot_left": {comparison: "==", figure: 0},
}

// newTerm returns a term about a sense that is likely to be of use as it is.
func (e *editor) newTerm(word fsm.Word, arg string) term {
	t := term{sense: word.Name, arg: arg}
	if !word.Figure || e.readsAsYesOrNo(t) {
		return t
	}
	t = cmp.Or(usualComparisons[word.Name], term{comparison: ">=", figure: 1})
	t.sense, t.arg = word.Name, arg
	index, isVariable := e.Table.LookupVar(word.Name)
	if !isVariable {
		return t
	}
	switch v := e.Table.Vars[index]; {
	case v.Start == v.Max:
		t.comparison, t.figure = "<=", max(v.Min, v.Start-1)
	case v.Max < fsm.MaxValue:
		t.figure = v.Max
	default:
		t.figure = v.Start + 1
	}
	return t
}

// readsAsYesOrNo reports whether a figure has words of its own for "over 0", such as "he sees a comrade".
func (e *editor) readsAsYesOrNo(t term) bool {
	whole, err := e.Table.Term(term{sense: t.sense, arg: t.arg}.String())
	return err == nil && !strings.HasSuffix(whole.Caption(), "> 0")
}

// senses returns all that a term can be about: the variables, and then the vocabulary.
func (e *editor) senses() (words []fsm.Word) {
	for _, v := range e.Table.Vars {
		words = append(words, fsm.Word{Name: v.Name, Phrase: v.Name, Figure: true})
	}
	return slices.DeleteFunc(append(words, e.Words.Senses...), func(w fsm.Word) bool { return !usable(w) })
}

// senseChoices lists the senses, each with its value now.
func (e *editor) senseChoices(present term, pick func(text string)) (choices []widget.Choice) {
	words := e.senses()
	var names []string
	for _, word := range words {
		names = append(names, word.Name)
	}
	answers := e.answers(names)
	for i, word := range words {
		isOpposite := present.negated && word.Arg == ""
		choice := widget.Choice{Title: phrase(word, ""), Word: word.Name, Meaning: meaning(word), Section: "SENSES", Chosen: word.Name == present.sense && !isOpposite}
		if i < len(e.Table.Vars) {
			choice.Section, choice.Word = "VARIABLES", ""
		}
		if answers != nil && word.Arg == "" {
			choice.Value, choice.Holds = valueNow(word, answers[i])
		}
		choice.Pick = func() {
			e.withArgument(word, present.arg, func(arg string) {
				t := e.newTerm(word, arg)
				if choice.Chosen {
					t = present
					t.arg = arg
				}
				pick(t.String())
			})
		}
		choices = append(choices, choice)
	}
	return choices
}

// conditionChoices lists the senses. A lesson has few, so there is room for their opposites too.
func (e *editor) conditionChoices(present term, pick func(text string)) []widget.Choice {
	choices := e.senseChoices(present, pick)
	if !e.inLesson() {
		return choices
	}
	for _, word := range e.Words.Senses {
		text := term{negated: true, sense: word.Name}.String()
		opposite, err := e.Table.Term(text)
		if err == nil && !word.Figure && word.Arg == "" && (word.Name != present.sense || present.negated) {
			choices = append(choices, widget.Choice{
				Title: opposite.Words(fsm.Present), Word: text, Section: "THEIR OPPOSITES", Chosen: word.Name == present.sense, Pick: func() { pick(text) },
			})
		}
	}
	return choices
}
