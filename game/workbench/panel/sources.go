package panel

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/widget"
)

func (r *ruleEditor) drawSources() {
	for i, name := range r.rule.From {
		r.flow.Phrase(first(i, "", "or"), widget.Button{Name: "from", Label: r.sourceWords(name), Ink: r.inkOf(name), Picker: r.sourcePicker(i)})
	}
	if len(r.rule.From) == 0 {
		r.flow.Add(adder("+ a state", r.sourcePicker(0)))
	}
}

// sourceWords says a source. The graph does not show groups, so a small one is spelt out.
func (r *ruleEditor) sourceWords(name string) string {
	const few = 3
	if strings.EqualFold(name, fsm.Any) {
		return "any state"
	}
	i := r.findGroup(name)
	if i >= 0 && len(r.file.Groups[i].Members) <= few {
		return name + " (" + strings.Join(r.file.Groups[i].Members, ", ") + ")"
	}
	return name
}

// sourcePicker changes one of the rule's sources or, past the last, adds one.
func (r *ruleEditor) sourcePicker(i int) *widget.Picker {
	from := r.rule.From
	set := func(names ...string) { r.edit(func(rule *fsm.Rule) { rule.From = names }) }
	pick := func(name string) { set(replaced(from, i, name)...) }
	return picker("In which state does it apply?", func() (choices []widget.Choice) {
		present, everywhere := "", problem.Find(fsm.Any, from) >= 0
		if i < len(from) {
			present = from[i]
		}
		if present != "" && !everywhere {
			choices = append(choices, widget.Choice{Title: "Also in another state…", Pick: func() { r.k.PickNext(*r.sourcePicker(len(from))) }})
		}
		if present != "" && len(from) > 1 {
			choices = append(choices, removal(func() { set(removed(from, i)...) }))
		}
		choices = append(choices, widget.Choice{Title: "any state", Word: fsm.Any, Chosen: everywhere, Pick: func() { set(fsm.Any) }})
		return without(slices.Concat(choices, r.stateChoices(present, pick), r.groupChoices(present, pick)), from)
	})
}
