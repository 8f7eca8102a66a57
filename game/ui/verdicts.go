package ui

import (
	"slices"
	"strconv"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// inFile is for a word as the brain's file has it.
var inFile = paint.Style{Size: 11.5, Color: paint.Muted.Fade(0.7)}

// rulesBlock shows how each rule of his state stands: the transitions, then the reactions.
func (u *UI) rulesBlock(r reading, d *deck) block {
	title := r.either("WHAT WOULD MOVE HIM", "WHAT WOULD MOVE THE LEVEL")
	if r.dead() {
		return u.titled(title, u.noteBlock("Nothing. He is dead."))
	}
	var exits, reactions []block
	for _, v := range r.world.Explain(r.who) {
		card := d.cards[v.Rule.Index]
		b := block{card.height(), func(area paint.Rect) { u.drawVerdict(area, card, v) }}
		if v.Rule.IsReaction() {
			reactions = append(reactions, b)
		} else {
			exits = append(exits, b)
		}
	}
	if exits == nil {
		exits = append(exits, u.noteBlock("Nothing. No rule leaves this state."))
	}
	if note := enemyNote(r); note != "" {
		exits = append(exits, u.noteBlock(note))
	}
	return u.stack(u.titled(title, u.stack(exits...)), u.titled(r.either("WHILE HE STAYS", "WHILE IT STAYS"), u.stack(reactions...)))
}

// enemyNote says whom the facts are about, if that need not be the player.
func enemyNote(r reading) string {
	if r.who == world.TheLevel {
		return ""
	}
	if rival, ok := r.world.Squad.Guard(int(r.who)).Rival(); ok {
		return "His enemy is now " + rival.Name() + "."
	}
	if len(r.world.Squad.Sides()) > 1 {
		return "“The enemy” may be another soldier, and not you."
	}
	return ""
}

// atWork reports whether a rule fires now or, as a reaction, goes on having its effect.
func atWork(v fsm.Verdict) bool {
	return v.Applies && (!v.Spent || v.Rule.Rate != nil || v.Rule.Every > 0)
}

func (u *UI) drawVerdict(area paint.Rect, card ruleCard, v fsm.Verdict) {
	area = area.Inset(0, 1)
	u.c.Round(area, 8, paint.Card)
	if atWork(v) {
		u.c.Shape(area, 8, paint.Outline(1.5), paint.Good)
	}
	area = area.Inset(cardPadding, cardGap/2-1)
	number, margin := strconv.Itoa(v.Rule.Order), area.Left(numberWidth).Inset(-3, 0).Shift(-4, 0)
	u.c.Text(number, margin.Top(wordsHeight), paint.Center, capital)
	marks := area.Left(markWidth)
	for i, lines := range card.parts {
		mark := paint.Rect{X: marks.X, Y: area.Y, W: markWidth, H: wordsHeight}.At(0.3, 0.5)
		for j, line := range lines {
			row := area.Top(wordsHeight)
			if i == 0 && j == 0 {
				u.drawFirstLine(row, line, card.outcome, v.Rule)
			} else {
				u.c.Text(line, row, paint.Left, plain)
			}
		}
		row := area.Top(factHeight)
		if i == 0 && v.Rule.IsReaction() && v.Applies {
			words := "done"
			if atWork(v) {
				words = "at work"
			}
			u.textFromRight(&row, words, small.In(paint.Good), 8)
		}
		holds := u.drawFact(row, v, i)
		u.mark(mark, holds)
	}
	u.c.Lines(card.more, &area, wordsHeight, paint.Left, small.In(paint.Gold))
}

func (u *UI) drawFirstLine(row paint.Rect, words string, outcome []span, rule *fsm.Transition) {
	for _, s := range slices.Backward(outcome) {
		u.textFromRight(&row, s.text, s.style, 4)
	}
	u.textFromLeft(&row, words, plain, 8)
	row.Right(4)
	u.aside(row, paint.Left, inFile, world.RuleID(rule))
}

// drawFact draws what lies behind a part of a rule's condition, and reports whether that part holds.
func (u *UI) drawFact(row paint.Rect, v fsm.Verdict, part int) (holds bool) {
	switch {
	case part < len(v.Terms):
		fact := factInWords(v, part)
		u.textFromLeft(&row, fact, u.c.Shrunk(small, 10.5, fact, row.W), 10)
		u.aside(row, paint.Right, inFile, v.Terms[part].Term)
		return v.Terms[part].Holds
	case part == len(v.Terms) && v.Rule.For > 0:
		u.c.Text("held for "+seconds(v.Held), row.Left(100), paint.Left, small)
		u.drawCharge(row, float64(v.Held)/float64(max(v.Hold, 1)))
		return v.Held >= v.Hold
	case v.Rule.After.Max > 0:
		u.c.Text(seconds(min(v.Waited, v.Wait))+" so far", row.Left(100), paint.Left, small)
		u.meter(row, float64(v.Waited)/float64(max(v.Wait, 1)), paint.Good)
		return v.Waited >= v.Wait
	case v.Asleep:
		u.c.Text(sleepInWords(v), row, paint.Left, small)
	}
	return !v.Asleep
}

func factInWords(v fsm.Verdict, term int) string {
	if v.Asleep && term == 0 && v.Rule.Chance.OnMiss == "" {
		return sleepInWords(v)
	}
	answer, words := v.Terms[term], "no"
	if answer.Holds {
		words = "yes"
	}
	if answer.Why != "" {
		words += ": " + answer.Why
	}
	return words
}

func sleepInWords(v fsm.Verdict) string {
	if v.SleepLeft > 0 {
		return "missed; tries again in " + seconds(v.SleepLeft)
	}
	return "missed; tries again the next time"
}

// drawCharge is the meter of a "for". It is in cells, like a battery, since a break empties it.
func (u *UI) drawCharge(r paint.Rect, share float64) {
	const cells = 10
	width := r.W / cells
	for i := range cells {
		u.meter(r.Left(width).Inset(1.5, 0), share*cells-float64(i), paint.Gold)
	}
}
