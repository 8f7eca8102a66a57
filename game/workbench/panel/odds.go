package panel

import (
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/widget"
)

// certain is what new odds start from. It has a wait: without one, a miss would
// leave him standing for as long as the condition stays true.
var certain = fsm.Chance{Odds: 1, Retry: usualTime}

func (r *ruleEditor) drawOdds() {
	length := min(200, r.flow.Width()/2)
	chance := certain
	if r.rule.Chance != nil {
		chance = *r.rule.Chance
	}
	r.flow.Row("odds")
	r.flow.Add(widget.Slider{
		Name: "odds", Value: chance.Odds, Range: widget.Range{Max: 1, Step: 0.05}, Length: length, Muted: r.rule.Chance == nil,
		Set: func(odds float64, done bool) {
			d, err := r.Document.SetRule(r.index, r.withChance(fsm.Chance{Odds: odds, Retry: chance.Retry, OnMiss: chance.OnMiss}))
			r.slide(d, err, done)
		},
	})
	if r.rule.Chance == nil {
		r.flow.Words("always", widget.Quiet)
		return
	}
	r.flow.Add(widget.Number{Name: "chance", Value: 100 * chance.Odds, Unit: "%", Range: widget.Range{Max: 100, Step: 1}, Set: func(percent float64) {
		r.setChance(fsm.Chance{Odds: percent / 100, Retry: chance.Retry, OnMiss: chance.OnMiss})
	}})
	r.drawMiss(chance)
}

// withChance returns the rule with other odds. One that is certain needs none.
func (r *ruleEditor) withChance(chance fsm.Chance) fsm.Rule {
	return r.changed(func(rule *fsm.Rule) {
		rule.Chance = &chance
		if chance == certain || chance == (fsm.Chance{Odds: 1}) {
			rule.Chance = nil
		}
	})
}

func (r *ruleEditor) setChance(chance fsm.Chance) { r.store(r.Document, r.withChance(chance)) }

func (r *ruleEditor) drawMiss(chance fsm.Chance) {
	const skips = "skips this rule"
	setAction := func(name string) { r.setChance(fsm.Chance{Odds: chance.Odds, Retry: chance.Retry, OnMiss: name}) }
	chip := widget.Button{Name: "on a miss", Label: skips, Picker: picker("After a miss…", func() []widget.Choice {
		nothing := widget.Choice{Title: skips, Chosen: chance.OnMiss == "", Pick: func() { setAction("") }}
		offered := func(word fsm.Word) bool { return word.OnMiss }
		return append([]widget.Choice{nothing}, r.actionChoices(offered, fsm.Call{Action: chance.OnMiss}, func(call fsm.Call) { setAction(call.Action) })...)
	})}
	if chance.OnMiss != "" {
		chip.Label, chip.Ink = r.callWords(fsm.Call{Action: chance.OnMiss})
	}
	r.flow.Phrase(r.either("After a miss he", "After a miss it"), chip)

	setRetry := func(d time.Duration) { r.setChance(fsm.Chance{Odds: chance.Odds, Retry: d, OnMiss: chance.OnMiss}) }
	if chance.Retry > 0 {
		r.flow.Phrase("for", seconds("retry", chance.Retry, shortestTime, fsm.MaxRetry, setRetry), remover("retry", func() { setRetry(0) }))
		return
	}
	if len(r.rule.When) > 0 {
		r.flow.Words("until its condition has been false", widget.Quiet)
	} else {
		r.flow.Words("until the state is entered again", widget.Quiet)
	}
	r.flow.Add(faint("+ try again", func() { setRetry(usualTime) }))
}
