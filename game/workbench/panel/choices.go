package panel

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// picker makes a list from parts. It is worked out only while it is open.
func picker(title string, choices func() []widget.Choice) *widget.Picker {
	return &widget.Picker{Title: title, Choices: choices}
}

// adder is a faint button that offers something more.
func adder(label string, p *widget.Picker) widget.Button {
	return widget.Button{Label: label, Look: widget.Faint, Picker: p}
}

func faint(label string, press func()) widget.Button {
	return widget.Button{Label: label, Look: widget.Faint, Press: press}
}

// remover is a small cross after what it removes.
func remover(what string, press func()) widget.Button {
	return widget.Button{Label: "×", Name: "remove " + what, Look: widget.Bare, Press: press}
}

func removal(remove func()) widget.Choice {
	return widget.Choice{Title: "Remove this", Ink: paint.Heart, Pick: remove}
}

// without drops the choices that have one of some titles or words, unless they are the present one.
func without(choices []widget.Choice, taken []string) []widget.Choice {
	return slices.DeleteFunc(choices, func(c widget.Choice) bool {
		return !c.Chosen && problem.Find(cmp.Or(c.Word, c.Title), taken) >= 0
	})
}

// inkOf returns the colour of a state, and none for any other name.
func (e *editor) inkOf(name string) paint.Color {
	id, ok := e.Table.Lookup(name)
	if !ok {
		return paint.Color{}
	}
	return paint.Legible(e.Table.States[id].Color)
}

// stateChoices lists the states, each under its parent.
func (e *editor) stateChoices(present string, pick func(name string)) (choices []widget.Choice) {
	var list func(id fsm.StateID, depth int)
	list = func(id fsm.StateID, depth int) {
		name := e.Table.States[id].Name
		choices = append(choices, widget.Choice{
			Title: name, Value: strings.Join(e.Table.Doing(id), ", "), Section: "STATES", Ink: e.inkOf(name), Depth: depth,
			Chosen: strings.EqualFold(name, present), Pick: func() { pick(name) },
		})
		for _, child := range e.Table.Children(id) {
			list(child, depth+1)
		}
	}
	for id := range fsm.StateID(len(e.Table.States)) {
		if len(e.Table.Path(id)) == 1 {
			list(id, 0)
		}
	}
	return choices
}

func (e *editor) groupChoices(present string, pick func(name string)) (choices []widget.Choice) {
	for _, group := range e.file.Groups {
		choices = append(choices, widget.Choice{
			Title: group.Name, Value: strings.Join(group.Members, ", "), Section: "GROUPS",
			Chosen: strings.EqualFold(group.Name, present), Pick: func() { pick(group.Name) },
		})
	}
	return choices
}

// askText asks for a text, which must not be empty.
func (e *editor) askText(title, hint, start string, give func(text string) error) {
	e.k.Ask(widget.Question{Title: title, Text: hint, Typed: true, Start: start, Answers: []widget.Answer{{Label: "OK", Give: notEmpty(give)}}})
}

func notEmpty(give func(text string) error) func(string) error {
	return func(text string) error {
		text = strings.TrimSpace(text)
		if text == "" {
			return errors.New("type something first")
		}
		return give(text)
	}
}

// oneWord makes a name that can stand in a term, such as "all_clear".
func oneWord(text string) (string, error) {
	if strings.ContainsAny(text, ",<>=!≤≥") {
		return "", errors.New("use only letters and digits in this name")
	}
	return strings.Join(strings.Fields(text), "_"), nil
}

// withArgument gets a word's argument, if it takes one, and passes it on.
func (e *editor) withArgument(word fsm.Word, present string, then func(arg string)) {
	switch {
	case word.Arg == "":
		then("")
	case word.FreeText || word.AnyName && len(word.Args) == 0:
		e.askArgument(word, present, then)
	default:
		e.k.PickNext(*picker("Which "+word.Arg+"?", func() []widget.Choice { return e.argumentChoices(word, present, then) }))
	}
}

func (e *editor) argumentChoices(word fsm.Word, present string, then func(arg string)) (choices []widget.Choice) {
	for _, arg := range word.Args {
		choices = append(choices, widget.Choice{Title: arg, Chosen: strings.EqualFold(arg, present), Pick: func() { then(arg) }})
	}
	if word.AnyName {
		choices = append(choices, widget.Choice{Title: "Another " + word.Arg + "…", Ink: paint.Muted, Pick: func() { e.askArgument(word, "", then) }})
	}
	return choices
}

func (e *editor) askArgument(word fsm.Word, start string, then func(arg string)) {
	e.askText("Which "+word.Arg+"?", word.Doc, start, func(arg string) (err error) {
		if word.Name == fsm.SignalName {
			arg, err = oneWord(arg)
		} else if e.isSense(word) {
			_, err = e.Table.Term(word.Name + " " + arg)
		}
		if err == nil {
			then(arg)
		}
		return err
	})
}

// usable reports whether a word can be used in this level, which may have nothing for it to name.
func usable(word fsm.Word) bool {
	return word.Arg == "" || word.AnyName || word.FreeText || len(word.Args) > 0
}

func findWord(words []fsm.Word, name string) (fsm.Word, bool) {
	i := slices.IndexFunc(words, func(w fsm.Word) bool { return strings.EqualFold(w.Name, name) })
	if i < 0 {
		return fsm.Word{Name: name, Phrase: name}, false
	}
	return words[i], true
}

func (e *editor) isSense(word fsm.Word) bool {
	_, found := findWord(e.Words.Senses, word.Name)
	return found
}

// phrase says a word with its argument, or with a gap for one.
func phrase(word fsm.Word, arg string) string {
	if word.Arg != "" && !strings.Contains(word.Phrase, "NAME") {
		word.Phrase += " NAME"
	}
	return strings.Replace(word.Phrase, "NAME", cmp.Or(arg, "…"), 1)
}

// seconds is a control for a time, with steps that grow with it.
func seconds(name string, value, least, most time.Duration, set func(time.Duration)) widget.Number {
	step := 1.0
	if value <= time.Second {
		step = 0.1
	} else if value <= 3*time.Second {
		step = 0.5
	}
	return widget.Number{
		Name: name, Value: value.Seconds(), Unit: " s", Range: widget.Range{Min: least.Seconds(), Max: most.Seconds(), Step: step},
		Set: func(seconds float64) { set(time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)) },
	}
}

// amount is a control for a figure that a variable could have.
func amount(name string, value float64, set func(float64)) widget.Number {
	return widget.Number{Name: name, Value: value, Range: widget.Range{Min: -fsm.MaxValue, Max: fsm.MaxValue, Step: 1}, Set: set}
}

// replaced returns a copy of a list with one item changed or, just past its end, added.
func replaced[T any](list []T, i int, item T) []T {
	return slices.Concat(list[:i], []T{item}, list[min(i+1, len(list)):])
}

// removed returns a copy of a list without one item.
func removed[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }

// drawLines shows the lines that he may say. One that is typed empty is removed.
func (e *editor) drawLines(lines []string, set func([]string)) {
	for i, line := range lines {
		field := widget.Field{Name: "line", Text: line, Set: func(text string) error {
			if strings.TrimSpace(text) == "" {
				set(removed(lines, i))
			} else {
				set(replaced(lines, i, text))
			}
			return nil
		}}
		e.flow.Phrase(first(i, "say", "or"), field, remover("line", func() { set(removed(lines, i)) }))
	}
	button := faint(first(len(lines), "+ say a line", "+ or"), func() {
		e.askForLine(func(line string) { set(replaced(lines, len(lines), line)) })
	})
	button.Name = "+ say a line"
	e.flow.Add(button)
}

func (e *editor) askForLine(then func(line string)) {
	e.askText("What does he say?", "Of several lines, he says one.", "", func(line string) error {
		then(line)
		return nil
	})
}

// first chooses the words before the first item of a list, or before a later one.
func first(i int, words, later string) string {
	if i == 0 {
		return words
	}
	return later
}
