package panel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

// A ruleEditor shows a rule as a sentence.
type ruleEditor struct {
	*editor
	index    int
	rule     fsm.Rule // as written
	compiled *fsm.Transition
}

func (e *editor) rulePage(index int) page {
	r := &ruleEditor{e, index, e.file.Rules[index], &e.Table.Rules[index]}
	live, applies := r.standing()
	return page{
		title: fmt.Sprint("Rule ", r.compiled.Order), ink: paint.Gold, name: r.nameButton(), remark: r.turn(), live: live, holds: applies,
		actions: []widget.Control{r.mover("Earlier", -1), r.mover("Later", 1), widget.Button{Label: "Delete", Press: r.delete}},
		tabs:    []tab{{draw: r.draw}},
	}
}

func (r *ruleEditor) nameButton() widget.Control {
	switch {
	case r.inLesson():
		return nil
	case r.rule.ID == "":
		return faint("+ name", r.askName)
	}
	return widget.Button{Label: r.rule.ID, Name: "rule's name", Look: widget.Faint, Press: r.askName}
}

func (r *ruleEditor) draw() {
	r.flow.Row("In")
	r.drawSources()
	r.drawTerms()
	r.drawTimes()
	r.drawTargets()
	r.drawEffects()
	if r.allows(trial.Dice) || r.rule.Chance != nil {
		r.drawOdds()
	}
	r.drawProblems(Rule(r.index))
}

// changed returns the rule after a change, without what that has left with no meaning.
func (r *ruleEditor) changed(change func(*fsm.Rule)) fsm.Rule {
	rule, _ := r.Document.Rule(r.index)
	change(&rule)
	if len(rule.To) > 0 {
		rule.Rate, rule.Every = nil, 0
	}
	if !firesOnce(rule) {
		rule.Every = 0
	}
	if len(rule.When) == 0 {
		rule.For = 0
	}
	rule.History = rule.History && r.leadsToBox(rule)
	rule.Reveal = rule.Reveal && len(rule.Send) > 0 && r.isLevel()
	return rule
}

// firesOnce reports whether a rule has an effect that happens in a moment, unlike a rate.
func firesOnce(rule fsm.Rule) bool {
	return len(rule.Set)+len(rule.Add)+len(rule.Send)+len(rule.Say) > 0
}

func doesNothing(rule fsm.Rule) bool { return len(rule.To)+len(rule.Rate) == 0 && !firesOnce(rule) }

func (r *ruleEditor) edit(change func(*fsm.Rule)) {
	rule := r.changed(change)
	if !doesNothing(rule) || doesNothing(r.rule) {
		r.apply(r.Document.SetRule(r.index, rule))
		return
	}
	r.k.Ask(widget.Question{
		Title: "Delete the rule?", Text: "Without this, it would do nothing.",
		Answers: []widget.Answer{{Label: "Delete", Give: func(string) error {
			r.delete()
			return nil
		}}},
	})
}

func (r *ruleEditor) delete() {
	d, err := r.Document.DeleteRule(r.index)
	r.applyAndSelect(Selection{}, d, err)
}

func (r *ruleEditor) askName() {
	rename := func(text string) error {
		id := strings.TrimSpace(text)
		taken := slices.ContainsFunc(r.Table.Rules, func(other fsm.Transition) bool {
			return other.Index != r.index && strings.EqualFold(other.Label, id)
		})
		if id != "" && id != r.rule.ID && strings.Trim(id, fsm.NumberSign+"0123456789") == "" {
			return errors.New("use a word; rules with no name go by their numbers")
		}
		if taken {
			return fmt.Errorf("another rule is called %q", id)
		}
		return r.try(r.Document.SetRule(r.index, r.changed(func(rule *fsm.Rule) { rule.ID = id })))
	}
	r.k.Ask(widget.Question{
		Title: "Name the rule", Text: "Logs show this name, its id. A brain that extends this one can change the rule by it.",
		Typed: true, Start: r.rule.ID, Answers: []widget.Answer{{Label: "OK", Give: rename}},
	})
}

// turn says where the rule comes among those of its first state.
func (r *ruleEditor) turn() string {
	if r.compiled.IsReaction() {
		return "a reaction, tried in every tick"
	}
	if len(r.compiled.From) == 0 {
		return ""
	}
	state, place := r.compiled.From[0], 1
	for _, other := range r.Table.Rules[:r.index] {
		if !other.IsReaction() && slices.Contains(other.From, state) {
			place++
		}
	}
	return "tried " + ordinal(place) + " in " + r.Table.NameOf(state)
}

func ordinal(n int) string {
	words := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	if n <= len(words) {
		return words[n-1]
	}
	return fmt.Sprint("as number ", n)
}

// mover is a button that moves the rule past the next one with which it shares a
// state, since only that changes what he does. With no such rule, it moves by one.
func (r *ruleEditor) mover(label string, step int) widget.Button {
	var past []int
	for i := r.index + step; i >= 0 && i < len(r.Table.Rules); i += step {
		if r.Table.Rules[i].IsReaction() == r.compiled.IsReaction() {
			past = append(past, i)
		}
	}
	if past == nil {
		return widget.Button{Label: label}
	}
	return widget.Button{Label: label, Press: func() {
		rival := slices.IndexFunc(past, func(i int) bool {
			return slices.ContainsFunc(r.Table.Rules[i].From, func(s fsm.StateID) bool { return slices.Contains(r.compiled.From, s) })
		})
		index := past[max(rival, 0)]
		d, err := r.Document.MoveRule(r.index, index)
		r.applyAndSelect(Rule(index), d, err)
	}}
}
