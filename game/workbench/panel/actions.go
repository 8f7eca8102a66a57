package panel

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
)

// drawCalls shows a list of actions.
func (e *editor) drawCalls(name string, calls []fsm.Call, offered func(fsm.Word) bool, set func([]fsm.Call)) {
	pickerFor := func(i int) *widget.Picker {
		return picker(e.either("What does he do?", "What does the level do?"), func() (choices []widget.Choice) {
			var present fsm.Call
			if i < len(calls) {
				present, choices = calls[i], []widget.Choice{removal(func() { set(removed(calls, i)) })}
			}
			fresh := func(word fsm.Word) bool {
				call := fsm.Call{Action: word.Name}
				return offered(word) && (call == present || !slices.Contains(calls, call))
			}
			return append(choices, e.actionChoices(fresh, present, func(call fsm.Call) { set(replaced(calls, i, call)) })...)
		})
	}
	if len(calls) == 0 {
		e.flow.Add(widget.Button{Name: name, Label: "does nothing", Ink: paint.Muted, Picker: pickerFor(0)})
		return
	}
	for i, call := range calls {
		label, ink := e.callWords(call)
		e.flow.Phrase(first(i, "", "and"), widget.Button{Name: name, Label: label, Ink: ink, Picker: pickerFor(i)})
	}
	e.flow.Add(adder("+ and", pickerFor(len(calls))))
}

// callWords says a call. One of an action that does not exist is red.
func (e *editor) callWords(call fsm.Call) (string, paint.Color) {
	word, known := findWord(e.Words.Actions, call.Action)
	if !known {
		return call.Action, paint.Heart
	}
	return phrase(word, call.Arg), paint.Ink
}

func (e *editor) actionChoices(offered func(fsm.Word) bool, present fsm.Call, pick func(fsm.Call)) (choices []widget.Choice) {
	for _, word := range e.Words.Actions {
		if !offered(word) || !usable(word) {
			continue
		}
		choice := widget.Choice{Title: phrase(word, ""), Word: word.Name, Meaning: meaning(word), Chosen: strings.EqualFold(word.Name, present.Action)}
		if word.Color.A > 0 {
			choice.Ink = paint.Legible(word.Color)
		}
		arg := ""
		if choice.Chosen {
			arg = present.Arg
		}
		choice.Pick = func() { e.withArgument(word, arg, func(arg string) { pick(fsm.Call{Action: word.Name, Arg: arg}) }) }
		choices = append(choices, choice)
	}
	return choices
}
