package ui

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// A rule's card has two lines for each part of its condition: the part, and the
// fact behind it. A spacing gives their heights, in points.
type spacing struct{ part, gap float64 }

var (
	roomy = spacing{31, 9}
	tight = spacing{27.5, 6}
)

func (sp spacing) card(rule *fsm.Transition) float64 {
	parts := len(rule.Terms)
	if rule.After.Max > 0 || parts == 0 {
		parts++
	}
	return float64(parts)*sp.part + sp.gap
}

// tallest leaves room for any state's rules, so that the panel does not
// jump about as he changes state.
func (sp spacing) tallest(table *fsm.Table) float64 {
	heights := make([]float64, len(table.States))
	for i := range table.Rules {
		for _, state := range table.Rules[i].From {
			heights[state] += sp.card(&table.Rules[i])
		}
	}
	return max(slices.Max(heights), 18)
}

func (u *UI) drawVerdicts(area paint.Rect, s *session.Session, table *fsm.Table, sp spacing) {
	w := s.World()
	u.section(&area, pronoun(s, "WHAT WOULD MOVE HIM", "WHAT WOULD MOVE IT"))
	if s.Inspected != world.TheLevel && w.Squad.Guard(int(s.Inspected)).Dead {
		u.c.Text("Nothing. He is dead.", area.Top(18), paint.Left, small)
		return
	}
	verdicts := w.Explain(s.Inspected)
	if len(verdicts) == 0 {
		u.c.Text("Nothing. No rule leaves this state.", area.Top(18), paint.Left, small)
	}
	for _, v := range verdicts {
		card := area.Top(sp.card(v.Rule)).Inset(0, sp.gap/6)
		if !u.clip.Overlaps(u.pixels(card)) {
			continue
		}
		u.c.Round(card, 8, paint.Card)
		if v.Applies {
			u.c.Shape(card, 8, paint.Outline(1.5), paint.Good)
		}
		u.drawVerdict(card.Inset(9, sp.gap/3), v, table, w.Mode(), sp.part)
	}
}

func (u *UI) drawVerdict(card paint.Rect, v fsm.Verdict, table *fsm.Table, mode fsm.Mode, partHeight float64) {
	first := true
	part := func(holds bool, text string) (below paint.Rect) {
		below = card.Top(partHeight)
		row := below.Top(partHeight * 0.53)
		u.mark(row.Left(17).At(0.3, 0.5), holds)
		below.Left(17)
		if first {
			u.drawTargets(&row, v.Rule, table, mode)
		}
		u.c.Text(text, row, paint.Left, plain)
		first = false
		return below
	}
	for i, term := range v.Terms {
		why := map[bool]string{true: "yes", false: "no"}[term.Holds]
		if term.Why != "" {
			why += ": " + term.Why
		}
		if v.Asleep && i == 0 && v.Rule.Chance.OnMiss == "" {
			why = "it missed, and sleeps until this is false"
			if v.SleepLeft > 0 {
				why = "it missed, and sleeps for " + fsm.Seconds(v.SleepLeft)
			}
		}
		u.c.Text(why, part(term.Holds, term.Term), paint.Left, small)
	}
	if v.Rule.After.Max > 0 {
		row := part(v.Waited >= v.Wait, "after "+fsm.Seconds(v.Wait))
		u.c.Text(fmt.Sprintf("%.1f s so far", float64(world.Tenths(min(v.Waited, v.Wait)))/10), row.Left(100), paint.Left, small)
		u.meter(row, float64(v.Waited)/float64(max(v.Wait, 1)), paint.Good)
	} else if first {
		part(!v.Asleep, "always")
	}
}

// drawTargets names where a rule can lead in this mode.
func (u *UI) drawTargets(row *paint.Rect, rule *fsm.Transition, table *fsm.Table, mode fsm.Mode) {
	room := *row
	room.Left(row.W * 0.38)
	targets := rule.Outcomes(mode)
	if len(targets) == 0 && !rule.IsReaction() {
		u.textFromRight(&room, "never, without dice", small, 0)
	}
	for i, target := range slices.Backward(targets) {
		lead, ink := "or ", paint.Ink
		if target.State != fsm.Previous {
			ink = paint.Legible(table.States[target.State].Color)
		}
		if i == 0 {
			lead = "→ "
		}
		if len(targets) == 1 && target.Share < 1 {
			u.textFromRight(&room, percent(target.Share), small, 5)
		}
		u.textFromRight(&room, lead+table.NameOf(target.State), strong.In(ink), 4)
	}
	row.W = room.X + room.W - row.X - 4
}
