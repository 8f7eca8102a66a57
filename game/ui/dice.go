package ui

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
)

const dieHeight = 36

func (u *UI) diceBlock(s *session.Session, dice []session.Die) block {
	if len(dice) == 0 {
		return block{}
	}
	return block{sectionHeight + float64(len(dice))*dieHeight, func(area paint.Rect) { u.drawDice(area, s, dice) }}
}

func (u *UI) drawDice(area paint.Rect, s *session.Session, dice []session.Die) {
	in, locked := &u.inspector, s.World().Mode() == fsm.Deterministic
	row := u.section(&area, "THE DICE")
	switch {
	case locked:
		u.c.Text("locked while deterministic", row, paint.Right, small)
	case u.devices.Last != input.Touch:
		for _, chip := range []Chip{{Label: "more", Control: input.RaiseOdds}, {Label: "less", Control: input.LowerOdds}, {Label: "pick", Control: input.NextDie}} {
			u.chip(row.Right(u.chipWidth(chip)).Shift(8, -1), chip, paint.Color{})
		}
	}
	for i, die := range dice {
		r, ink, odds := area.Top(dieHeight), paint.Ink, die.Odds
		if locked {
			ink = paint.Muted.Fade(0.7)
		} else if in.die == i+1 {
			ink = paint.Gold
		}
		if in.dragged == i+1 {
			odds = in.dragOdds
		}
		row := r.Top(17)
		count := die.Count
		if count.Rolls > 0 {
			u.textFromRight(&row, fmt.Sprintf("%d of %d, %.0f%%", count.Seen, count.Rolls, 100*float64(count.Seen)/float64(count.Rolls)), small, 8)
		} else {
			u.textFromRight(&row, "no rolls yet", small, 8)
		}
		row.W -= 42
		u.textFromLeft(&row, die.Label, plain.In(ink), 7)
		row.W += 49
		u.c.Text(percent(odds), row, paint.Left, strong.In(ink))

		track := r.Inset(7, 0).Shift(0, -1)
		u.meter(track, odds, ink)
		u.c.Disc(track.At(odds, 0.5), 7, ink.Mix(paint.Panel, 1-float64(ink.A)))
		if in.die == i+1 && !locked {
			u.c.Ring(track.At(odds, 0.5), 9.5, 1.2, ink)
		}
		u.spot(track.Inset(0, -4), spot{drag: func(across float64, done bool) {
			in.dragged, in.dragOdds = i+1, math.Round(across*100)/100
			if done || locked {
				in.dragged = 0
				u.setOdds(s, die, in.dragOdds)
			}
		}})
	}
}

func (u *UI) changeOdds(s *session.Session, by float64) {
	dice := s.Dice()
	if len(dice) > 0 {
		u.inspector.die, u.inspector.reveal = min(max(u.inspector.die, 1), len(dice)), true
		die := dice[u.inspector.die-1]
		u.setOdds(s, die, math.Round((die.Odds+by)*100)/100)
	}
}

func (u *UI) setOdds(s *session.Session, die session.Die, odds float64) {
	if s.World().Mode() == fsm.Deterministic {
		u.OnHint(u.withKeys("No die is thrown in this mode. Switch to Randomized{mode} to change the odds."))
	} else if math.Abs(min(max(odds, 0), 1)-die.Odds) > 1e-9 {
		u.OnOdds(die, odds)
	}
}
