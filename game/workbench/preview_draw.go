package workbench

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/widget"
	"github.com/cudgel/cudgel/game/workbench/graph"
	"github.com/cudgel/cudgel/game/world"
)

func (p *preview) draw(w *levelBench) {
	p.area = paint.Rect{}
	if w.places.game.W == 0 {
		return
	}
	k, rest := w.Kit, w.places.game.Inset(10, 0)
	if !w.places.roomy {
		p.drawSmall(w, rest)
		return
	}
	if rest.W > rest.H {
		rest = rest.Inset(0, 10)
		p.drawMap(w, rest.Left(rest.W-290))
		rest.Left(12)
	} else {
		rest.Top(10)
		p.drawMap(w, rest.Top(0.46*rest.H))
		rest.Top(6)
	}
	k.Left(new(rest.Top(k.RowHeight())), append(p.paceButtons(), p.backButtons()...)...)
	k.Left(new(rest.Top(k.RowHeight())), p.modeButton(fsm.Deterministic, "Deterministic"), p.modeButton(fsm.Randomized, "Randomized"))
	heading := func(text string) {
		rest.Top(10)
		w.canvas.Text(text, rest.Top(22), paint.Left, widget.Capital)
	}
	rest = rest.Inset(4, 0)
	if live := w.live(); live.Mind != nil && len(live.Table.Vars) > 0 {
		heading("VARIABLES")
		rest.Top(p.game.DrawVariables(rest, live.Table, live.Mind))
	}
	if rest.H > 5*graph.LegendRow {
		heading("LEGEND")
		w.Graph.DrawLegend(rest)
	}
}

// drawSmall is for a phone, where the tabs' row has the buttons that play and step.
func (p *preview) drawSmall(w *levelBench, rest paint.Rect) {
	k := w.Kit
	row := rest.Bottom(k.RowHeight() + 4)
	if live := w.live(); live.Mind != nil && len(live.Table.Vars) > 0 {
		strip := rest.Bottom(32)
		w.canvas.Within(strip, func() { p.game.DrawVariables(strip.Shift(0, 5), live.Table, live.Mind) })
	}
	p.drawMap(w, rest)
	randomized := p.game.Session().World().Mode() == fsm.Randomized
	dice := widget.Toggle{Label: "Randomized", On: randomized, Set: func(bool) { p.game.ControlRun(input.ToggleMode) }}
	k.Left(&row, append(p.backButtons(), dice)...)
}

func (p *preview) drawMap(w *levelBench, area paint.Rect) {
	c := w.canvas
	p.area = area
	open := area
	captionRow := open.Bottom(34)
	p.game.FrameMap(area, open, p.center())
	p.game.DrawMap(area, p.bench.who)
	rim := paint.Rule
	if p.steering {
		rim = paint.Gold
	}
	c.Shape(area.Inset(-5, -5), 14, paint.Outline(5.5), paint.Panel) // rounds the corners
	c.Shape(area, 9, paint.Outline(1.5), rim)
	w.Kit.Stop(area, widget.Stop{Name: "map", Press: func() { p.steering = true }})
	if caption := p.caption(); caption != "" {
		r := paint.Around(captionRow.Center(), min(c.Width(caption, widget.Small)+20, area.W-8), 22)
		c.Round(r, 11, paint.Panel.Fade(0.88))
		c.Text(caption, r.Inset(4, 0), paint.Center, widget.Small.In(paint.Ink))
	}
	p.drawMarkers(c, open)
}

func (p *preview) caption() string {
	s := p.game.Session()
	switch now := s.World(); {
	case now.Outcome == world.Lost:
		title, _ := s.Loss()
		return title + ". Rewind or restart."
	case now.Outcome == world.Won:
		return "You have won. Restart to go on."
	case now.Rewired(p.bench.who):
		return "Rewired. The graph is without that change"
	case p.stopped && s.Paused:
		return "Paused, because you are in danger"
	case s.Paused:
		return "Paused"
	case s.Speed() != 1:
		return fmt.Sprintf("Speed ×%g", s.Speed())
	case p.bench.who == world.ThePlayer:
		return "Nobody here has this brain"
	case now.State(p.bench.who) == nil:
		return now.Name(p.bench.who) + " is dead, or not here yet"
	case p.pausesInDanger:
		return "Press on the map to walk"
	}
	return ""
}

func (p *preview) playButton() widget.Button {
	if p.game.Session().Paused {
		return widget.Button{Label: " Play ", Name: "Play", Look: widget.Primary, Press: p.togglePause}
	}
	return widget.Button{Label: "Pause", Name: "Play", Press: p.togglePause}
}

func (p *preview) paceButtons() []widget.Control {
	return []widget.Control{p.playButton(), widget.Button{Label: "Step", Press: func() { p.game.Session().Step(world.Wait) }}}
}

func (p *preview) backButtons() []widget.Control {
	return []widget.Control{
		widget.Button{Label: "Rewind", Press: p.rewind},
		widget.Button{Label: "Restart", Press: p.restart},
	}
}

func (p *preview) modeButton(mode fsm.Mode, label string) widget.Button {
	s := p.game.Session()
	return widget.Button{Label: label, Look: lit(s.World().Mode() == mode), Press: func() { s.SetMode(mode) }}
}
