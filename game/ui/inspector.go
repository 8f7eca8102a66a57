package ui

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

// inspector is what the panel remembers.
type inspector struct {
	graphs   map[graphKey]*graph
	scrolled float64 // points
	die      int     // the slider that the keys move, from 1
	reveal   bool    // that slider is to be scrolled into view
	dragged  int     // the slider under the pointer, from 1
	dragOdds float64
}

// Heights, in points.
const (
	sectionHeight = 24
	whyHeight     = sectionHeight + 2*18 + 2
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

	table, mind := s.World().Mind(s.Inspected)
	dice := s.Dice()
	sp, diceHeight := roomy, sectionHeight+max(float64(len(dice))*dieHeight, 18)
	if leastGraph+whyHeight+sectionHeight+sp.tallest(table)+diceHeight > area.H {
		sp = tight
	}
	rulesHeight := sectionHeight + sp.tallest(table)
	states := float64(len(table.States))
	graphHeight := min(max(area.H-whyHeight-rulesHeight-diceHeight, leastGraph, 20*states), 140+24*states, 440)
	height := graphHeight + whyHeight + rulesHeight + diceHeight
	if in.reveal {
		below := height - float64(len(dice)-in.die)*dieHeight
		in.scrolled, in.reveal = min(max(in.scrolled, below-area.H), below-dieHeight), false
	}
	in.scrolled = max(min(in.scrolled, height-area.H), 0)

	window := u.clip
	u.clip = u.pixels(area)
	u.c.Within(area.Inset(-12, 0), func() {
		page := area.Shift(0, -in.scrolled)
		journal := replay.UpTo(s.Run.Journal(s.Inspected), s.World().Tick)
		u.drawGraph(page.Top(graphHeight), s.World(), table, mind, lastTransition(journal))
		u.drawWhy(page.Top(whyHeight), s, table, mind, journal)
		u.drawVerdicts(page.Top(rulesHeight), s, table, sp)
		u.drawDice(page.Top(diceHeight), s, dice)
	})
	u.clip = window
	if height > area.H+0.5 {
		u.c.Round(paint.Rect{X: panel.X + panel.W - 6, Y: area.Y + area.H*in.scrolled/height, W: 3, H: area.H * area.H / height}, 2, paint.Muted.Fade(0.6))
	}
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
		name, kind = w.Name(s.Inspected), w.Squad.Guard(int(s.Inspected)).Brain().Name
		place, all := placeInSquad(w, s.Inspected)
		counted := fmt.Sprintf("%s · %d of %d", kind, place, all)
		if u.c.Width(name, heading)+u.c.Width(counted, small)+14 < row.W {
			kind = counted
		}
	}
	u.run(&row, name, heading, 9)
	if u.c.Width(kind, small) < row.W {
		u.c.Text(kind, row.Shift(0, 2), paint.Left, small)
	}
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
	chips := []Chip{{Label: "futures", Control: input.Futures, Lit: scene.Session.Futures != nil}, {Label: "save run", Control: input.Record}}
	if scene.CanEdit {
		chips = append(chips, Chip{Label: "edit brain", Control: input.Editor})
	}
	for _, chip := range chips {
		u.chip(row.Left(u.chipWidth(chip)), chip, paint.Card)
		row.Left(6)
	}
}

func (u *UI) section(area *paint.Rect, title string) paint.Rect {
	row := area.Top(sectionHeight).Shift(0, 1)
	u.run(&row, title, capital, 10)
	return row
}

func lastTransition(journal []replay.Entry) *replay.Entry {
	for i := len(journal) - 1; i >= 0; i-- {
		if journal[i].Moves() {
			return &journal[i]
		}
	}
	return nil
}

// pronoun words a sentence about a soldier or about the level.
func pronoun(s *session.Session, his, its string) string {
	if s.Inspected == world.TheLevel {
		return its
	}
	return his
}

func (u *UI) drawWhy(area paint.Rect, s *session.Session, table *fsm.Table, mind *fsm.Mind, journal []replay.Entry) {
	row := u.section(&area, pronoun(s, "WHY HE IS HERE", "WHY IT IS HERE"))
	u.c.Text(fmt.Sprintf("for %.1f s", float64(mind.Age)/fsm.TickRate), row, paint.Right, small)
	state, last := table.States[mind.State].Name, lastTransition(journal)
	first, second := pronoun(s, "He", "It")+" began in "+state+".", ""
	if last != nil && last.Table.States[last.To].Name == state {
		first = fmt.Sprintf("At %s in %s: %s.", Clock(last.Tick), last.Table.States[last.From].Name, last.Rule.Condition())
		second = rollInWords(last)
	} else if last != nil {
		first = "A new brain began in " + state + "."
	}
	n := len(journal) - 1
	if n >= 0 && journal[n].Missed {
		second = rollInWords(&journal[n])
	}
	for _, line := range []string{first, second} {
		u.c.Text(line, area.Top(18), paint.Left, u.shrunk(plain, 11, line, area.W))
	}
}

func rollInWords(e *replay.Entry) string {
	rule := e.Rule
	switch {
	case e.Missed && e.Chance.Thrown():
		return fmt.Sprintf("At %s rolled %d, over %d: %s missed.", Clock(e.Tick), e.ChanceFace().Pips, e.ChanceFace().Low-1, rule.Name())
	case e.Missed:
		return fmt.Sprintf("No die: at %.3g%%, %s always misses.", 100*rule.Chance.Odds, rule.Name())
	case e.Pick.Thrown():
		face := e.PickFace()
		return fmt.Sprintf("Rolled %d of 100; %d to %d means %s.", face.Pips, face.Low, face.High, e.Table.NameOf(e.Target))
	case e.Chance.Thrown():
		return fmt.Sprintf("Rolled %d of 100; up to %d fires %s.", e.ChanceFace().Pips, e.ChanceFace().High, rule.Name())
	case e.Wait.Thrown():
		return fmt.Sprintf("Rolled %d of 100 for how long to wait.", e.Wait.Face(0, 1).Pips)
	case rule.Chance != nil || len(rule.Targets) > 1:
		return "No die: " + rule.Name() + " took its likeliest way."
	}
	return "That fires " + rule.Name() + ", which has no die."
}

func pointAt(r paint.Rect, p geom.Vec) geom.Vec { return r.At(0, 0).Add(p) }
