package panel

import (
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

// A change is one of the ways in which a rule can change a variable.
type change struct {
	key          string
	verb, joiner string // before and after the variable's name
	meaning      string
	unit         string
	usual        float64
	of           func(*fsm.Rule) *[]fsm.Amount
}

var changes = []change{
	{"set", "set", "to", "Gives it a value.", "", 0, func(r *fsm.Rule) *[]fsm.Amount { return &r.Set }},
	{"add", "raise", "by", "Adds to it once. A figure under 0 lowers it.", "", 1, func(r *fsm.Rule) *[]fsm.Amount { return &r.Add }},
	{"rate", "keep raising", "by", "Adds so much a second, for as long as the rule applies.", "a second", 1, func(r *fsm.Rule) *[]fsm.Amount { return &r.Rate }},
}

// A store puts a rule in a document, which may be newer than the one drawn, and applies the result.
type store func(d *brain.Document, rule fsm.Rule)

func (r *ruleEditor) store(d *brain.Document, rule fsm.Rule) { r.apply(d.SetRule(r.index, rule)) }

func (r *ruleEditor) drawEffects() {
	if firesOnce(r.rule) || len(r.rule.Rate) > 0 || r.allowsReactions() && (len(r.rule.To) != 1 || r.isNarrow()) {
		r.flow.Row("and")
	}
	for _, c := range changes {
		for i := range *c.of(&r.rule) {
			r.drawChange(c, i)
		}
	}
	for i := range r.rule.Send {
		r.drawSignal(i)
	}
	if r.isLevel() && len(r.rule.Send) > 0 || r.rule.Reveal {
		r.flow.Add(widget.Toggle{Label: "tell where the player is", On: r.rule.Reveal, Set: func(on bool) {
			r.edit(func(rule *fsm.Rule) { rule.Reveal = on })
		}})
	}
	if len(r.rule.Say) > 0 {
		r.flow.Words("say", widget.Quiet)
		r.drawLines(r.rule.Say, r.setLines)
	}
	r.drawEvery()
	if r.allows(trial.Variables) {
		r.flow.Add(adder("+ set a variable", picker("Change a variable", func() []widget.Choice { return r.changeChoices(r.rule, r.store) })))
	}
	if r.allows(trial.Signals) {
		r.flow.Add(adder("+ send a signal", picker("Send a signal", func() []widget.Choice { return r.signalChoices(r.rule, len(r.rule.Send), r.store) })))
	}
	if !r.isLevel() && !r.inLesson() && len(r.rule.Say) == 0 {
		r.drawLines(nil, r.setLines)
	}
}

func (r *ruleEditor) setLines(lines []string) { r.edit(func(rule *fsm.Rule) { rule.Say = lines }) }

func (r *ruleEditor) drawChange(c change, i int) {
	a := (*c.of(&r.rule))[i]
	drop := func(rule *fsm.Rule) { *c.of(rule) = removed(*c.of(rule), i) }
	chip := widget.Button{Name: c.key + " " + a.Var, Label: c.verb + " " + a.Var, Picker: picker("Change a variable", func() []widget.Choice {
		others := r.rule
		drop(&others)
		others.Every = r.changed(drop).Every
		choices := r.changeChoices(others, r.store)
		for i := range choices {
			if choices[i].Title == c.verb+" "+a.Var {
				choices[i].Chosen, choices[i].Pick = true, nil
			}
		}
		return append([]widget.Choice{removal(func() { r.edit(drop) })}, choices...)
	})}
	r.flow.Add(chip)
	r.flow.Phrase(c.joiner, amount(c.key, a.Value, func(value float64) {
		r.edit(func(rule *fsm.Rule) { (*c.of(rule))[i].Value = value })
	}))
	r.flow.Words(c.unit, widget.Quiet)
}

// changeChoices offers each change to a variable that a rule does not make yet.
func (e *editor) changeChoices(rule fsm.Rule, store store) (choices []widget.Choice) {
	with := func(c change, name string) fsm.Rule {
		longer := rule
		*c.of(&longer) = append(slices.Clip(*c.of(&rule)), fsm.Amount{Var: name, Value: c.usual})
		return longer
	}
	for _, v := range e.Table.Vars {
		for _, c := range changes {
			made := slices.ContainsFunc(*c.of(&rule), func(a fsm.Amount) bool { return strings.EqualFold(a.Var, v.Name) })
			if made || c.key == "rate" && len(rule.To) > 0 {
				continue
			}
			choices = append(choices, widget.Choice{
				Title: c.verb + " " + v.Name, Word: c.key, Meaning: c.meaning, Pick: func() { store(e.Document, with(c, v.Name)) },
			})
		}
	}
	if len(e.Table.Vars) == fsm.MaxVars {
		return choices
	}
	return append(choices, widget.Choice{Title: "A new variable…", Meaning: variableMeaning, Ink: paint.Gold, Pick: func() {
		e.askForVariable(func(d *brain.Document, name string) { store(d, with(changes[1], name)) })
	}})
}

func (r *ruleEditor) drawSignal(i int) {
	r.flow.Add(widget.Button{Name: "send", Label: "send " + r.rule.Send[i], Picker: picker("Send a signal", func() []widget.Choice {
		remove := removal(func() { r.edit(func(rule *fsm.Rule) { rule.Send = removed(rule.Send, i) }) })
		return append([]widget.Choice{remove}, r.signalChoices(r.rule, i, r.store)...)
	})})
}

// signalChoices changes one of a rule's signals or, past the last, adds one.
func (e *editor) signalChoices(rule fsm.Rule, i int, store store) []widget.Choice {
	word, _ := findWord(e.Words.Senses, fsm.SignalName)
	word.Doc = "Every soldier and the level can hear it, in the next tick."
	present := ""
	if i < len(rule.Send) {
		present = rule.Send[i]
	}
	return without(e.argumentChoices(word, present, func(signal string) {
		rule.Send = replaced(rule.Send, i, signal)
		store(e.Document, rule)
	}), rule.Send)
}

// firstEffectPicker asks what a reaction that has no effect yet should do.
func (e *editor) firstEffectPicker(rule fsm.Rule, store store) *widget.Picker {
	return picker("What happens then?", func() (choices []widget.Choice) {
		if e.allows(trial.Variables) {
			choices = e.changeChoices(rule, store)
		}
		if e.allows(trial.Signals) {
			choices = append(choices, widget.Choice{Title: "Send a signal…", Word: "send", Pick: func() {
				e.k.PickNext(*picker("Send a signal", func() []widget.Choice { return e.signalChoices(rule, 0, store) }))
			}})
		}
		if e.isLevel() || e.inLesson() {
			return choices
		}
		return append(choices, widget.Choice{Title: "Say a line…", Word: "say", Pick: func() {
			e.askForLine(func(line string) {
				rule.Say = []string{line}
				store(e.Document, rule)
			})
		}})
	})
}

func (r *ruleEditor) drawEvery() {
	set := func(d time.Duration) { r.edit(func(rule *fsm.Rule) { rule.Every = d }) }
	if r.rule.Every > 0 {
		r.flow.Phrase("again every", seconds("every", r.rule.Every, shortestTime, fsm.MaxAfter, set), remover("every", func() { set(0) }))
	} else if len(r.rule.To) == 0 && firesOnce(r.rule) && r.allows(trial.After) {
		r.flow.Add(faint("+ repeat", func() { set(usualTime) }))
	}
}
