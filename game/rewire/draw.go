package rewire

import (
	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/ui"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

// The groups of the keys' cursor.
const (
	graphGroup = "graph"
	panelGroup = "panel"
)

// places is how the window is shared out. It depends on nothing that the player does, so the graph stays still.
type places struct{ top, preview, graph, panel, buttons paint.Rect }

func share(window paint.Rect) (p places) {
	const barHeight, lowWindow, buttonsWidth = 46, 500, 290
	p.top = window.Top(barHeight)
	switch {
	case window.H > window.W:
		p.buttons = window.Bottom(barHeight + 4)
		p.panel = window.Bottom(min(126, 0.22*window.H))
		p.preview = window.Top(0.3 * window.H)
	case window.H < lowWindow:
		p.buttons = p.top.Right(buttonsWidth)
		p.preview = window.Left(0.43 * window.W)
		p.panel = p.preview.Bottom(0.36 * window.H)
	default:
		p.panel = window.Bottom(116)
		p.buttons = p.panel.Right(buttonsWidth)
		p.preview = window.Left(0.45 * window.W)
	}
	p.graph = window
	return p
}

// Draw fills a window, and returns the part in which a notice may go.
func (s *Screen) Draw(window paint.Rect) paint.Rect {
	const openFrames = 10
	c, p := s.canvas, share(window)
	s.Kit.Begin(window)
	s.preview.view.Calm = s.Calm
	s.preview.draw(c, p.preview, s.DrawMap)
	s.drawGraph(p.graph)
	s.drawPanel(p.panel)
	s.drawButtons(p.buttons)
	s.drawTop(p.top)
	s.Kit.End()
	if frames := s.Graph.Wiring.Frames; frames < openFrames {
		c.Flush()
		c.Fill(window, paint.Panel.Fade(1-float64(frames)/openFrames))
	}
	return p.preview
}

func (s *Screen) drawTop(bar paint.Rect) {
	c, state := s.canvas, s.plain.State(s.who)
	c.Fill(bar, paint.Panel)
	row := bar.Inset(14, 0)
	ui.DrawPicks(c, row.Right(ui.PicksWidth(c, s.session.World())), s.session.World())
	title := paint.Style{Size: 18, Bold: true, Color: paint.Ink}
	stateStyle := paint.Style{Size: 13, Bold: true, Color: paint.Panel}
	width := min(c.Width(state.Name, stateStyle)+18, row.W/2)
	name := row
	name.Right(width + 40)
	row.Left(c.Text(session.Name(s.plain, s.who), name, paint.Left, title) + 6)
	row.Left(c.Text("is in", row, paint.Left, widget.Quiet) + 6)
	pill := paint.Around(row.Left(width).Center(), width, 22)
	c.Round(pill, 11, paint.Legible(state.Color))
	c.Text(state.Name, pill.Inset(4, 0), paint.Center, stateStyle)
}

func (s *Screen) drawGraph(area paint.Rect) {
	table, mind := s.plain.Mind(s.who)
	s.Graph.Place(area)
	s.Graph.Reflow()
	s.Graph.Draw(graph.Live{Table: table, Mind: mind, Calm: s.Calm})
	s.Kit.Group(graphGroup)
	s.canvas.Within(area, func() {
		switch {
		case s.committed > 0:
		case s.wire.Rule != nil && !s.wire.Rule.IsReaction() && s.isLoose(s.wire.Rule):
			s.stopAtStates(table)
		default:
			s.stopAtWires(table)
		}
	})
}

// stopAtWires lets the keys' cursor visit the loose wires: at their labels or, where a rule forks, at their heads.
func (s *Screen) stopAtWires(table *fsm.Table) {
	for i := range table.Rules {
		rule := &table.Rules[i]
		for head := 0; head < max(len(rule.Targets), 1) && s.isLoose(rule); head++ {
			wire := graph.Wire{Rule: rule, Head: head}
			r, shown := s.Graph.Where(brain.Subject{Kind: brain.RuleSubject, Index: i})
			if len(rule.Targets) > 1 {
				r, shown = s.Graph.Knob(wire)
			}
			if shown {
				s.stop(r, wireName(s.who, table, wire), func() { s.selectWire(wire) })
			}
		}
	}
}

func (s *Screen) stopAtStates(table *fsm.Table) {
	const barHeight = 28 // of a box, which the cursor visits at its title
	for i, state := range table.States {
		r, shown := s.Graph.Where(brain.Subject{Kind: brain.StateSubject, Index: i})
		if table.Children(fsm.StateID(i)) != nil {
			r = r.Top(barHeight)
		}
		if shown {
			s.stop(r, state.Name, func() { s.leadTo(fsm.StateID(i)) })
		}
	}
}

func (s *Screen) stop(r paint.Rect, name string, press func()) {
	s.Kit.Stop(r, widget.Stop{Name: name, Press: press, Arrive: func() { s.Graph.Reveal(r) }})
}

func wireName(who world.Actor, table *fsm.Table, wire graph.Wire) string {
	name := session.RuleWords(who, table, wire.Rule)
	if len(wire.Rule.Targets) > 1 {
		name += " The way to " + table.NameOf(wire.Rule.Targets[wire.Head].State) + "."
	}
	return name
}
