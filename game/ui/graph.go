package ui

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
)

const (
	flashTicks   = 70
	legendHeight = 16
	roomyGraph   = 190 // the height from which a graph has a legend
)

// An emphasis says how much an arrow stands out.
type emphasis int

const (
	idleArrow  emphasis = iota
	exitArrow           // a way out of his state
	takenArrow          // the way he came
)

// A graphPainter draws the inspector's small graph for one frame.
type graphPainter struct {
	*graph
	transform
	c       *paint.Canvas
	room    paint.Rect
	state   fsm.StateID
	last    *replay.Entry // the transition that brought him there, if any
	rewired []string      // the labels of the rules that the player has changed
	flash   float64       // from 1 at that moment down to 0
}

func (u *UI) drawGraph(r paint.Rect, read reading) {
	w, table, mind, last := read.world, read.table, read.mind, read.arrival
	var legend paint.Rect
	if r.H >= roomyGraph {
		legend = r.Bottom(legendHeight)
	}
	r = r.Inset(0, 4)
	g := u.graphFor(r, table, read.unwired(), w.Mode(), mind.State)
	p := graphPainter{graph: g, transform: g.transform(r, mind.State), c: u.c, room: r.Inset(-8, -4), state: mind.State, last: last}
	for _, change := range read.rewirings() {
		p.rewired = append(p.rewired, change.Rule)
	}
	if last != nil && read.firstOfRepeats() == nil {
		p.flash = max(1-float64(w.Tick-last.Tick)/flashTicks, 0)
	}
	u.c.Within(p.room, p.draw)
	if legend.H > 0 {
		p.legend(legend)
	}
}

func (p *graphPainter) draw() {
	for _, n := range p.Nodes {
		if n.Open {
			p.box(n)
		}
	}
	for _, layer := range []emphasis{idleArrow, exitArrow, takenArrow} {
		for i := range p.Arrows {
			if a := &p.Arrows[i]; p.emphasis(a) == layer {
				p.arrow(a, layer)
			}
		}
	}
	for _, n := range p.Nodes {
		if !n.Open {
			p.pill(n)
		}
	}
	for _, start := range p.Starts {
		p.line(start.Line, 1.2, paint.Muted)
		p.c.Disc(p.point(start.Points[0]), 3*p.scale, paint.Muted)
	}
	for _, m := range p.Marks {
		p.mark(m)
	}
	for _, l := range p.Labels {
		p.label(l)
	}
}

func (p *graphPainter) emphasis(a *diagram.Arrow) emphasis {
	// An edit may have made a new table since the last transition, so go by names.
	if e := p.last; e != nil && e.Rule != nil && e.Rule.Label == a.Rule.Label && e.Table.NameOf(e.Target) == p.Table.NameOf(a.To) {
		from, found := p.Table.Lookup(e.Table.NameOf(e.From))
		if found && p.Table.Contains(a.From, from) {
			return takenArrow
		}
	}
	if p.Table.Contains(a.From, p.state) {
		return exitArrow
	}
	return idleArrow
}

// applies reports whether a rule can lead out of his state.
func (p *graphPainter) applies(r *fsm.Transition) bool { return slices.Contains(r.From, p.state) }

// legend explains as many of the graph's signs as fit in one line.
func (p *graphPainter) legend(r paint.Rect) {
	style, line := paint.Style{Size: 10.5, Color: paint.Muted.Fade(0.8)}, ""
	explain := func(used bool, words string) {
		if line != "" {
			words = line + "  ·  " + words
		}
		if used && p.c.Width(words, style) <= r.W {
			line = words
		}
	}
	explain(len(p.rewired) > 0, "gold: rewired")
	explain(len(p.Arrows) > 0, "1, 2, 3: the order of the rules")
	explain(slices.ContainsFunc(p.Arrows, func(a diagram.Arrow) bool { return a.Rule.History }), "H: where he left off")
	explain(slices.ContainsFunc(p.Arrows, func(a diagram.Arrow) bool { return a.To == fsm.Previous }), "back: to the state before")
	explain(len(p.Starts) > 0, "dot: the start")
	p.c.Text(line, r, paint.Center, style)
}

func percent(share float64) string { return fmt.Sprintf("%.3g%%", 100*share) }
