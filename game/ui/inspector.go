package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// inspector is what the panel remembers.
type inspector struct {
	graphs   map[graphKey]*graph
	deck     deck
	scrolled float64 // points
	die      int     // the slider that the keys move, from 1
	reveal   bool    // that slider is to be scrolled into view
	dragged  int     // the slider under the pointer, from 1
	dragOdds float64
}

// Heights, in points.
const (
	sectionHeight = 24
	leastGraph    = 160
)

func (u *UI) drawInspector(l Layout, scene Scene) {
	s, in, panel := scene.Session, &u.inspector, l.Panel
	u.c.Fill(panel, paint.Panel)
	u.c.Fill(paint.Rect{X: panel.X, Y: panel.Y, W: 1, H: panel.H}, paint.Rule)
	u.spot(panel, spot{scroll: func(pixels float64) { in.scrolled += pixels / u.c.Scale }})
	area := panel.Inset(14, 0)
	u.drawWho(area.Top(barHeight), s, l.cramped())
	u.drawTools(area.Bottom(40), scene)
	if s.Inspected == world.ThePlayer {
		u.paragraph(&area, "There is nobody here whose mind could be read.", paint.Center, small)
		return
	}

	dice := s.Dice()
	page := u.mindBlock(s, dice, area)
	height := page.height
	if in.reveal {
		below := height - float64(len(dice)-in.die)*dieHeight
		in.scrolled, in.reveal = min(max(in.scrolled, below-area.H), below-dieHeight), false
	}
	in.scrolled = max(min(in.scrolled, height-area.H), 0)

	window := u.clip
	u.clip = u.c.Pixels(area)
	u.c.Within(area.Inset(-12, 0), func() { page.draw(area.Shift(0, -in.scrolled)) })
	u.clip = window
	if height > area.H+0.5 {
		u.c.Round(paint.Rect{X: panel.X + panel.W - 6, Y: area.Y + area.H*in.scrolled/height, W: 3, H: area.H * area.H / height}, 2, paint.Muted.Fade(0.6))
	}
}

// mindBlock is all that the panel says of a mind. The graph takes what room the rest leaves in an area.
func (u *UI) mindBlock(s *session.Session, dice []session.Die, area paint.Rect) block {
	r := read(s)
	d := u.layDeck(r.table, r.world.Mode(), area.W)
	where, signals := u.whereBlock(r, area.W), u.signalsBlock(r, d.signals)
	variables := u.titled("VARIABLES", block{u.VariablesHeight(r.table, area.W), func(area paint.Rect) { u.DrawVariables(area, r.table, r.mind) }})
	rules, sliders := u.rulesBlock(r, d), u.diceBlock(s, dice)

	// The graph's height does not depend on his state, or it would be laid out again and again.
	room, tallestRules := area.H-variables.height-signals.height-sliders.height, sectionHeight+d.tallest
	spare, states := room-pathHeight-usualLines*lineHeight-tallestRules, float64(len(r.table.States))
	graph := block{min(max(spare, leastGraph, 20*states), 140+24*states, 440), func(area paint.Rect) {
		u.drawGraph(area, r)
	}}
	if len(dice) > 0 {
		rules.height = steadyHeight(rules.height, tallestRules, room-graph.height-where.height)
	}
	return u.stack(graph, where, variables, signals, rules, sliders)
}

// steadyHeight gives the rules the height of the tallest state's, so that the sliders under
// them stay still. It does not push those out of sight for that, or leave a long gap.
func steadyHeight(own, tallest, room float64) float64 {
	const longestGap = 140
	if own <= room {
		return max(own, min(tallest, room))
	}
	return max(own, min(tallest, own+longestGap))
}

// Steer works the inspector's keys.
func (u *UI) Steer(s *session.Session, pressed input.Control) {
	const page, step = 60, 0.05
	in := &u.inspector
	switch {
	case pressed.Has(input.ScrollUp):
		in.scrolled -= page
	case pressed.Has(input.ScrollDown):
		in.scrolled += page
	case pressed.Has(input.NextDie):
		in.die, in.reveal = in.die%max(len(s.Dice()), 1)+1, true
	case pressed.Has(input.LowerOdds):
		u.changeOdds(s, -step)
	case pressed.Has(input.RaiseOdds):
		u.changeOdds(s, step)
	}
}

func (u *UI) drawWho(row paint.Rect, s *session.Session, cramped bool) {
	w := s.World()
	next := Chip{Label: "next", Control: input.NextMind}
	row.W += 6
	if cramped { // the bar may have no room for the chip that opened it
		shut := Chip{Label: "close", Control: input.Inspector, Keyless: true}
		u.chip(row.Right(u.chipWidth(shut)), shut, paint.Card)
	}
	u.chip(row.Right(u.chipWidth(next)), next, paint.Color{})
	if s.Pinned {
		pinned := Chip{Label: "unpin", Press: s.Unpick}
		u.chip(row.Right(u.chipWidth(pinned)), pinned, paint.Card)
	}
	name, kind := "Nobody", ""
	if s.Inspected == world.TheLevel {
		name, kind = "The level", "its own brain"
	} else if s.Inspected != world.ThePlayer {
		g := w.Squad.Guard(int(s.Inspected))
		name, kind = g.Name(), g.Brain().Name
		if len(w.Squad.Sides()) > 1 {
			kind += " · " + g.Side()
		}
		place, all := placeInSquad(w, s.Inspected)
		counted := fmt.Sprintf("%s · %d of %d", kind, place, all)
		if u.c.Width(name, heading)+u.c.Width(counted, small)+14 < row.W {
			kind = counted
		}
	}
	u.textFromLeft(&row, name, heading, 9)
	u.aside(row.Shift(0, 2), paint.Left, small, kind)
}

// placeInSquad counts the soldiers up to one of them, and in all, without those who were removed.
func placeInSquad(w *world.World, who world.Actor) (place, all int) {
	for i := range w.Squad.Len() {
		if !w.Squad.Guard(i).Gone {
			all++
		}
		if world.Actor(i) == who {
			place = all
		}
	}
	return place, all
}

func (u *UI) drawTools(row paint.Rect, scene Scene) {
	chips := []Chip{
		{Label: "futures", Control: input.Futures, Lit: scene.Session.Futures != nil},
		{Label: "save run", Control: input.Record},
		{Label: "edit brain", Control: input.Editor},
	}
	for _, chip := range chips {
		u.chip(row.Left(u.chipWidth(chip)), chip, paint.Card)
		row.Left(6)
	}
}

func (u *UI) section(area *paint.Rect, title string) paint.Rect {
	row := area.Top(sectionHeight).Shift(0, 1)
	u.textFromLeft(&row, title, capital, 10)
	return row
}
