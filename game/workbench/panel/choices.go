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

// first chooses the words before the first item of a list, or before a later one.
func first(i int, words, later string) string {
	if i == 0 {
		return words
	}
	return later
}
