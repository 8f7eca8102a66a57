package ui

import (
	"fmt"
	"math"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// A graph is laid out once, since that takes milliseconds.
type graph struct {
	diagram.Layout
	top, bottom float64 // of what it draws
}

type graphKey struct {
	table         *fsm.Table
	mode          fsm.Mode
	width, height float64
}

func (u *UI) layGraph(r paint.Rect, table *fsm.Table, mode fsm.Mode) *graph {
	const step, most = 10, 32 // resizing a window lays it out again only every so many points
	key := graphKey{table, mode, math.Floor(r.W/step) * step, math.Floor(r.H/step) * step}
	if g, ok := u.inspector.graphs[key]; ok {
		return g
	}
	if u.inspector.graphs == nil || len(u.inspector.graphs) >= most {
		u.inspector.graphs = map[graphKey]*graph{}
	}
	g := &graph{top: key.height, Layout: diagram.New(table, mode).Layout(diagram.Options{
		Width: max(key.width, step), Height: max(key.height, step), TextHeight: strong.Size,
		Measure: func(text string) float64 { return u.c.Width(text, strong) },
	})}
	reach := func(y, margin float64) { g.top, g.bottom = min(g.top, y-margin), max(g.bottom, y+margin) }
	for _, node := range g.Nodes {
		reach(node.Center.Y, node.Size.Y/2)
	}
	for _, e := range g.Edges {
		for _, p := range e.Points {
			reach(p.Y, 0)
		}
		if e.Label != "" {
			reach(e.LabelAt.Y, e.LabelSize.Y/2)
		}
	}
	u.inspector.graphs[key] = g
	return g
}

func (u *UI) drawGraph(r paint.Rect, w *world.World, table *fsm.Table, mind *fsm.Mind, last *replay.Entry) {
	const flashTicks = 70
	c, g := u.c, u.layGraph(r, table, w.Mode())
	if !g.shows(mind.State) { // such as a search that outlasts the dice
		g = u.layGraph(r, table, fsm.Randomized)
	}
	r = r.Shift(0, (r.H-g.top-g.bottom)/2)
	color := func(state fsm.StateID) paint.Color { return paint.Legible(table.States[state].Color) }
	flash := 0.0
	if last != nil {
		flash = max(1-float64(w.Tick-last.Tick)/flashTicks, 0)
	}
	taken := func(e *diagram.PlacedEdge) bool {
		return last != nil && e.To == mind.State && table.States[e.From].Name == last.Table.States[last.From].Name
	}

	// The ways out of his state stand out from the rest, and the way he came most of all.
	for pass := range 3 {
		for i := range g.Edges {
			e := &g.Edges[i]
			switch {
			case taken(e):
				if pass == 2 {
					u.arrow(r, e, 2+2*flash, color(e.To).Mix(paint.White, 0.7*flash))
				}
			case e.From == mind.State:
				if pass == 1 {
					u.arrow(r, e, 1.5, paint.Muted.Mix(paint.Ink, 0.4))
				}
			case pass == 0:
				u.arrow(r, e, 1.2, paint.Hex(0x46516f))
			}
		}
	}
	for _, e := range g.Edges {
		if e.Label != "" {
			c.Round(paint.Around(pointAt(r, e.LabelAt), e.LabelSize.X, e.LabelSize.Y), 4, paint.Panel.Fade(0.85))
			c.TextAt(e.Label, pointAt(r, e.LabelAt), paint.Style{Size: g.LabelHeight, Color: color(e.From)})
		}
	}
	for _, node := range g.Nodes {
		pill, ink := paint.Around(pointAt(r, node.Center), node.Size.X, node.Size.Y), color(node.State)
		if node.State == mind.State {
			c.Shape(pill.Inset(-3, -3), pill.H, paint.Blurred(20), ink.Fade(0.6+0.4*flash))
			c.Round(pill, pill.H, ink)
			ink = paint.Panel
		} else {
			c.Round(pill, pill.H, paint.Card)
			c.Shape(pill, pill.H, paint.Outline(1.4), ink)
		}
		c.TextAt(node.Text, pill.Center(), paint.Style{Size: g.TextHeight, Bold: true, Color: ink})
	}
}

func (g *graph) shows(state fsm.StateID) bool {
	for _, node := range g.Nodes {
		if node.State == state {
			return true
		}
	}
	return false
}

func (u *UI) arrow(r paint.Rect, e *diagram.PlacedEdge, width float64, color paint.Color) {
	var room [48]geom.Vec
	points := room[:0]
	for _, p := range e.Shaft() {
		points = append(points, pointAt(r, p))
	}
	u.c.Path(points, width, color)
	u.c.Triangle(pointAt(r, e.Head[1]), pointAt(r, e.Head[2]), pointAt(r, e.Head[0]), color)
}

func percent(share float64) string { return fmt.Sprintf("%.3g%%", 100*share) }
