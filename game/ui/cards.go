package ui

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
)

// Parts of a rule's card, in points.
const (
	cardPadding = 8
	numberWidth = 18
	markWidth   = 16
	wordsHeight = 15
	factHeight  = 13.5
	cardGap     = 6
)

// A ruleCard is a rule in words, broken into lines. Each part of its condition
// takes some lines, and then one for the fact behind it.
type ruleCard struct {
	parts   [][]string // its terms, its "for" and its "after"
	outcome []span     // at the right of the first line
	more    []string   // below: what had no room there
}

// A span is some words in one style.
type span struct {
	text  string
	style paint.Style
}

func (c ruleCard) height() float64 {
	height := cardGap + float64(len(c.more))*wordsHeight
	for _, lines := range c.parts {
		height += float64(len(lines))*wordsHeight + factHeight
	}
	return height
}

// A deck holds the cards of all of a brain's rules. It is laid out once, since there may be hundreds.
type deck struct {
	deckKey
	cards   []ruleCard // by the rule's index
	tallest float64    // of any one state's cards together, with the reactions' title
	signals []signalUse
}

type deckKey struct {
	table        *fsm.Table
	mode         fsm.Mode
	width, scale float64
}

func (u *UI) layDeck(table *fsm.Table, mode fsm.Mode, width float64) *deck {
	d, key := &u.inspector.deck, deckKey{table, mode, width, u.c.Scale}
	if d.deckKey == key {
		return d
	}
	*d = deck{deckKey: key, signals: signalUses(table)}
	heights := make([]float64, len(table.States))
	for i := range table.Rules {
		card := u.layCard(&table.Rules[i], key)
		d.cards = append(d.cards, card)
		for _, state := range table.Rules[i].From {
			heights[state] += card.height()
		}
	}
	d.tallest = max(slices.Max(heights), lineHeight)
	if slices.ContainsFunc(table.Rules, func(r fsm.Transition) bool { return r.IsReaction() }) {
		d.tallest += sectionHeight
	}
	return d
}

func (u *UI) layCard(rule *fsm.Transition, key deckKey) (card ruleCard) {
	width := key.width - 2*cardPadding - numberWidth - markWidth
	effects := effectWords(rule)
	if rule.IsReaction() {
		card.outcome, effects = []span{{effects, strong.In(paint.Gold)}}, ""
	} else {
		card.outcome = targetSpans(rule, key.table, key.mode)
	}
	var outcome []string
	firstWidth := width - 4
	for _, s := range card.outcome {
		outcome = append(outcome, s.text)
		firstWidth -= u.c.Width(s.text, s.style) + 4
	}
	if firstWidth < 0.4*width {
		card.outcome, firstWidth = nil, width
		card.more = u.c.Wrap(strings.Join(outcome, " "), width, small)
	}
	if effects != "" {
		card.more = append(card.more, u.c.Wrap("and "+effects, width, small)...)
	}
	for _, words := range partWords(rule) {
		card.parts = append(card.parts, u.c.Wrap(words, firstWidth, plain))
		firstWidth = width
	}
	return card
}

// partWords says each part of a rule's condition.
func partWords(rule *fsm.Transition) (parts []string) {
	for _, term := range rule.Terms {
		parts = append(parts, term.Words(fsm.Present))
	}
	if rule.For > 0 {
		parts = append(parts, "for "+fsm.Figure(rule.For.Seconds())+" s without a break")
	}
	if rule.After.Max > rule.After.Min {
		parts = append(parts, "after "+fsm.Figure(rule.After.Min.Seconds())+" to "+fsm.Figure(rule.After.Max.Seconds())+" s")
	} else if rule.After.Max > 0 {
		parts = append(parts, "after "+fsm.Figure(rule.After.Max.Seconds())+" s")
	}
	if parts == nil {
		return []string{"always"}
	}
	return parts
}

func effectWords(rule *fsm.Transition) string {
	effects := rule.Effects()
	if rule.IsReaction() && rule.Say != nil {
		effects = append(effects, "say a line")
	}
	if rule.IsReaction() && rule.Chance != nil {
		effects = append(effects, percent(rule.Chance.Odds))
	}
	return strings.Join(effects, ", ")
}

// targetSpans names where a rule can lead in a mode.
func targetSpans(rule *fsm.Transition, table *fsm.Table, mode fsm.Mode) (spans []span) {
	targets := rule.Outcomes(mode)
	if len(targets) == 0 {
		return []span{{"never, without dice", small}}
	}
	lead := "→ "
	if rule.History {
		lead = "→ back in "
	}
	for _, target := range targets {
		if target.State == fsm.Previous {
			spans = append(spans, span{lead + "the last state", strong})
		} else {
			state := &table.States[target.State]
			spans = append(spans, span{lead + state.Name, strong.In(paint.Legible(state.Color))})
		}
		lead = "or "
	}
	if len(targets) == 1 && targets[0].Share < 1 {
		spans = append(spans, span{percent(targets[0].Share), small})
	}
	return spans
}
