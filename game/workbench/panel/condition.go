package panel

import (
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/widget"
)

const (
	usualTime    = time.Second
	usualRange   = 4 * time.Second // wide enough that a thief cannot count on it
	shortestTime = 10 * time.Millisecond
)

func (r *ruleEditor) drawTerms() {
	when := r.rule.When
	answers, opening := r.answers(when), "when"
	if r.isNarrow() {
		r.flow.Row(opening)
		opening = ""
	}
	for i, text := range when {
		chip := widget.Button{Name: "when", Label: text, Ink: paint.Heart, Picker: r.termPicker(i, term{})}
		whole, err := r.Table.Term(text)
		if err != nil {
			r.flow.Phrase(first(i, opening, "and"), chip)
			continue
		}
		t := split(whole)
		chip.Label, chip.Ink, chip.Picker = whole.Words(fsm.Present), paint.Ink, r.termPicker(i, t)
		if answers != nil && answers[i].Holds {
			chip.Ink = paint.Good
		}
		if t.comparison == "" {
			r.flow.Phrase(first(i, opening, "and"), chip)
			continue
		}
		word, _ := findWord(r.senses(), t.sense)
		chip.Label = phrase(word, t.arg)
		r.flow.Phrase(first(i, opening, "and"), chip)
		r.drawComparison(i, t)
	}
	r.flow.Add(adder(first(len(when), "+ a condition", "+ and"), r.termPicker(len(when), term{})))
}

func (r *ruleEditor) setTerm(i int, text string) {
	r.edit(func(rule *fsm.Rule) { rule.When = replaced(rule.When, i, text) })
}

// termPicker changes one of the rule's terms or, past the last, adds one.
func (r *ruleEditor) termPicker(i int, present term) *widget.Picker {
	return picker("When…", func() (choices []widget.Choice) {
		if present.sense != "" && present.comparison == "" {
			choices = r.variations(i, present)
		}
		if i < len(r.rule.When) {
			choices = append(choices, removal(func() { r.edit(func(rule *fsm.Rule) { rule.When = removed(rule.When, i) }) }))
		}
		return append(choices, without(r.conditionChoices(present, func(text string) { r.setTerm(i, text) }), r.rule.When)...)
	})
}

// variations offers the opposite of a yes or a no and, if it is really a figure, a comparison.
func (r *ruleEditor) variations(i int, t term) []widget.Choice {
	opposite := t
	opposite.negated = !t.negated
	whole, _ := r.Table.Term(opposite.String())
	choices := []widget.Choice{{
		Title: "The opposite: " + whole.Words(fsm.Present), Word: opposite.String(), Pick: func() { r.setTerm(i, opposite.String()) },
	}}
	word, _ := findWord(r.senses(), t.sense)
	if word.Figure {
		compared := term{sense: t.sense, arg: t.arg, comparison: ">=", figure: 2}
		choices = append(choices, widget.Choice{Title: "Compare it with a number", Pick: func() { r.setTerm(i, compared.String()) }})
	}
	return choices
}

func (r *ruleEditor) drawComparison(i int, t term) {
	set := func(sign string, figure float64) {
		r.setTerm(i, term{sense: t.sense, arg: t.arg, comparison: sign, figure: figure}.String())
	}
	var choices []widget.Choice
	chip := widget.Button{Name: "comparison", Picker: picker("Compare", func() []widget.Choice { return choices })}
	for _, c := range comparisons {
		choices = append(choices, widget.Choice{Title: c.words, Value: c.sign, Chosen: c.sign == t.comparison, Pick: func() { set(c.sign, t.figure) }})
		if c.sign == t.comparison {
			chip.Label = c.words
		}
	}
	r.flow.Phrase("", chip, amount("figure", t.figure, func(figure float64) { set(t.comparison, figure) }))
}

func (r *ruleEditor) drawTimes() {
	setFor := func(d time.Duration) { r.edit(func(rule *fsm.Rule) { rule.For = d }) }
	if r.rule.For > 0 {
		r.flow.Phrase("for", seconds("for", r.rule.For, shortestTime, fsm.MaxAfter, setFor), remover("for", func() { setFor(0) }))
	} else if len(r.rule.When) > 0 && r.allows(trial.For) {
		r.flow.Add(faint("+ for", func() { setFor(usualTime) }))
	}

	least, most := r.rule.After.Min, max(r.rule.After.Min, r.rule.After.Max)
	setAfter := func(least, most time.Duration) {
		r.edit(func(rule *fsm.Rule) { rule.After = fsm.Span{Min: least, Max: most} })
	}
	switch {
	case most == 0 && !r.allows(trial.After):
	case most == 0:
		r.flow.Add(faint("+ after", func() { setAfter(usualTime, usualTime) }))
	case least == most:
		r.flow.Phrase("after", seconds("after", least, shortestTime, fsm.MaxAfter, func(d time.Duration) { setAfter(d, d) }),
			remover("after", func() { setAfter(0, 0) }))
		if r.allows(trial.Dice) {
			r.flow.Add(faint("+ up to", func() { setAfter(0, min(max(2*least, usualRange), fsm.MaxAfter)) }))
		}
	default:
		r.flow.Phrase("after", seconds("after", least, 0, most, func(d time.Duration) { setAfter(d, most) }))
		r.flow.Phrase("to", seconds("up to", most, least, fsm.MaxAfter, func(d time.Duration) { setAfter(least, d) }),
			remover("up to", func() { setAfter(least, least) }))
	}
}
