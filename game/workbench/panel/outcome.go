package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

const previousWords = "the previous state"

func (r *ruleEditor) drawTargets() {
	to := r.rule.To
	if len(to) == 0 {
		r.flow.Row("then")
		r.flow.Add(widget.Button{Name: "to", Label: r.stayWords(), Picker: r.targetPicker(0)})
		return
	}
	r.flow.Row("go to")
	for i, outcome := range to {
		chip := widget.Button{Name: "to", Label: outcome.State, Ink: r.inkOf(outcome.State), Picker: r.targetPicker(i)}
		if strings.EqualFold(outcome.State, fsm.PreviousName) && chip.Ink.A == 0 {
			chip.Label = previousWords
		}
		if len(to) == 1 {
			r.flow.Add(chip)
			continue
		}
		r.flow.Phrase(first(i, "", "or"), chip, r.weight(i))
		r.flow.Words(percent(outcome.Weight/totalWeight(to)), widget.Small)
	}
	if r.allows(trial.Dice) {
		r.flow.Add(adder("+ or", r.targetPicker(len(to))))
	}
	if r.rule.History || r.leadsToBox(r.rule) {
		r.flow.Add(widget.Toggle{Label: r.either("where he left off", "where it left off"), On: r.rule.History, Set: func(on bool) {
			r.edit(func(rule *fsm.Rule) { rule.History = on })
		}})
	}
}

func (e *editor) stayWords() string { return e.either("stay where he is", "stay where it is") }

func percent(share float64) string { return fmt.Sprintf("%.3g%%", 100*share) }

func totalWeight(to []fsm.Outcome) (total float64) {
	for _, outcome := range to {
		total += outcome.Weight
	}
	return total
}

func (r *ruleEditor) weight(i int) widget.Number {
	const most, large = 1_000_000, 20
	to := r.rule.To
	limits := widget.Range{Min: min(1, to[i].Weight), Max: most, Step: 1} // for never, remove the target
	if totalWeight(to) > large {
		limits.Step = 5
	}
	return widget.Number{Name: "weight of " + to[i].State, Value: to[i].Weight, Range: limits, Set: func(weight float64) {
		r.edit(func(rule *fsm.Rule) { rule.To[i].Weight = weight })
	}}
}

// leadsToBox reports whether a rule leads to a state with others inside it.
func (e *editor) leadsToBox(rule fsm.Rule) bool {
	return slices.ContainsFunc(rule.To, func(outcome fsm.Outcome) bool {
		id, found := e.Table.Lookup(outcome.State)
		return found && len(e.Table.Children(id)) > 0
	})
}

// targetPicker changes one of the rule's targets or, past the last, adds one.
func (r *ruleEditor) targetPicker(i int) *widget.Picker {
	to := r.rule.To
	present := fsm.Outcome{Weight: 1}
	if i < len(to) {
		present = to[i]
	} else if len(to) > 0 {
		present.Weight = max(to[len(to)-1].Weight, 1)
	}
	pick := func(name string) {
		r.edit(func(rule *fsm.Rule) {
			rule.To = replaced(to, i, fsm.Outcome{State: name, Weight: present.Weight})
			if len(rule.Add) == 0 { // on the way there is no time for a rate
				rule.Add = rule.Rate
			}
		})
	}
	return picker("Go to…", func() (choices []widget.Choice) {
		if i < len(to) && len(to) > 1 {
			choices = append(choices, removal(func() { r.removeTarget(i) }))
		}
		choices = append(choices, r.stateChoices(present.State, pick)...)
		if r.allows(trial.Previous) {
			choices = append(choices, widget.Choice{
				Title: previousWords, Word: fsm.PreviousName, Section: "OR ELSE",
				Chosen: strings.EqualFold(present.State, fsm.PreviousName), Pick: func() { pick(fsm.PreviousName) },
			})
		}
		if i == 0 && len(to) <= 1 && r.allowsReactions() {
			choices = append(choices, widget.Choice{Title: r.stayWords(), Section: "OR ELSE", Chosen: len(to) == 0, Pick: r.stay})
		}
		var taken []string
		for _, outcome := range to {
			taken = append(taken, outcome.State)
		}
		return without(choices, taken)
	})
}

func (r *ruleEditor) removeTarget(i int) {
	r.edit(func(rule *fsm.Rule) {
		rule.To = removed(rule.To, i)
		if len(rule.To) == 1 || totalWeight(rule.To) == 0 {
			rule.To[0].Weight = 1
		}
	})
}

// stay makes the rule a reaction. If it would then do nothing, it asks for an effect.
func (r *ruleEditor) stay() {
	reaction := r.changed(func(rule *fsm.Rule) { rule.To = nil })
	if !doesNothing(reaction) {
		r.apply(r.Document.SetRule(r.index, reaction))
		return
	}
	r.k.PickNext(*r.firstEffectPicker(reaction, r.store))
}
