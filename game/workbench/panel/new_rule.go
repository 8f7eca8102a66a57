package panel

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

// AskForRule asks when a new rule should fire, in a list beside a rectangle. It
// then adds the rule, and selects it.
func AskForRule(k *widget.Kit, anchor paint.Rect, s Subject, from, to string) {
	k.Pick(anchor, *newEditor(k, s).newRulePicker(from, to))
}

func (e *editor) newRulePicker(from, to string) *widget.Picker {
	rule := fsm.Rule{From: []string{from}, To: fsm.To(to)}
	return picker("Go from "+from+" to "+to+" when…", func() []widget.Choice {
		timed := widget.Choice{Title: "some time has passed", Word: "after", Meaning: "It counts the time in " + from + ".", Pick: func() {
			rule.After = fsm.Span{Min: usualTime, Max: usualTime}
			e.addRule(e.Document, rule)
		}}
		senses := e.conditionChoices(term{}, func(text string) {
			rule.When = []string{text}
			e.addRule(e.Document, rule)
		})
		if !e.allows(trial.After) {
			return senses
		}
		return append([]widget.Choice{timed}, senses...)
	})
}

// newReactionPicker asks when a new reaction should fire, and then what it does.
func (e *editor) newReactionPicker(from string) *widget.Picker {
	return picker("React when…", func() []widget.Choice {
		return e.conditionChoices(term{}, func(text string) {
			e.k.PickNext(*e.firstEffectPicker(fsm.Rule{From: []string{from}, When: []string{text}}, e.addRule))
		})
	})
}

func (e *editor) addRule(d *brain.Document, rule fsm.Rule) {
	index := len(e.file.Rules)
	d, err := d.AddRule(index, rule)
	e.applyAndSelect(Rule(index), d, err)
}

// ruleButton shows a rule in a list, and selects it.
func (e *editor) ruleButton(rule *fsm.Transition) widget.Button {
	var outcomes []string
	for _, target := range rule.Targets {
		outcomes = append(outcomes, e.Table.NameOf(target.State))
	}
	outcome := " → " + strings.Join(outcomes, " or ")
	if rule.IsReaction() {
		outcome = ": " + strings.Join(rule.Effects(), ", ")
	}
	number, words := fmt.Sprint(rule.Order), strings.Fields(rule.Caption())
	button := widget.Button{Name: "Rule " + number, Label: number + "  " + rule.Caption() + outcome, Press: func() { *e.Selection = Rule(rule.Index) }}
	for len(words) > 1 && button.Width(e.k) > e.flow.Width() { // the outcome matters more than the end of the condition
		words = words[:len(words)-1]
		button.Label = number + "  " + strings.Join(words, " ") + "…" + outcome
	}
	return button
}

// drawRuleButtons lists some of the rules, in the order in which they are tried.
func (e *editor) drawRuleButtons(listed func(*fsm.Transition) bool) {
	for _, reactions := range []bool{true, false} {
		for i := range e.Table.Rules {
			rule := &e.Table.Rules[i]
			if rule.IsReaction() == reactions && listed(rule) {
				e.flow.Add(e.ruleButton(rule))
			}
		}
	}
}
