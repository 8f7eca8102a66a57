package ui

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

const (
	foldScale  = 0.85 // a graph that would be smaller folds the boxes that he is not in
	leastScale = 0.7  // one that would be smaller still shows only the part where he is
)

// A graph is laid out once, since that takes many milliseconds.
type graph struct {
	diagram.Graph
	diagram.Layout
}

type graphKey struct {
	table   *fsm.Table
	unwired *fsm.Table // the same, unless the player has rewired it
	graphView
}

type graphView struct {
	mode   fsm.Mode
	room   geom.Vec
	folded bool
	open   string // the innermost box that stays open then
}

// graphFor returns a graph that shows a state, in a room of about that size.
func (u *UI) graphFor(room paint.Rect, table, unwired *fsm.Table, mode fsm.Mode, state fsm.StateID) *graph {
	const step = 10 // resizing a window lays it out again only every so many points
	size := geom.V(max(math.Floor(room.W/step), 1), max(math.Floor(room.H/step), 1)).Scale(step)
	key := graphKey{table, unwired, graphView{mode: mode, room: size}}
	g := u.layGraph(key)
	if !slices.Contains(g.States, state) { // such as a search that outlasts the dice
		key.mode = fsm.Randomized
		g = u.layGraph(key)
	}
	foldable := slices.ContainsFunc(g.Nodes, func(n diagram.Node) bool { return n.Open && !table.Contains(n.State, state) })
	if foldable && g.Fit(size) < foldScale {
		key.folded, key.open = true, table.States[state].Parent
		g = u.layGraph(key)
	}
	return g
}

func (u *UI) layGraph(key graphKey) *graph {
	const most = 32
	if g, ok := u.inspector.graphs[key]; ok {
		return g
	}
	g := &graph{Graph: diagram.New(key.table, key.mode)}
	open, anyOpen := key.table.Lookup(key.open)
	options := diagram.Options{
		Size: key.room, Brief: true,
		Measure: func(text string, f diagram.Font) float64 {
			return u.c.Width(text, paint.Style{Size: f.Size, Bold: f.Bold})
		},
		Folded: func(box fsm.StateID) bool { return key.folded && (!anyOpen || !key.table.Contains(box, open)) },
	}
	// Each move of a slider makes a new table, in which the states can stay where they are.
	for old, drawn := range u.inspector.graphs {
		if old.graphView == key.graphView && drawn.SameShape(g.Graph) {
			options.Pins = drawn.Pins()
			break
		}
	}
	// A rewiring moves no state, and hides none that it has cut off.
	if key.unwired != key.table {
		before := u.layGraph(graphKey{key.unwired, key.unwired, key.graphView})
		g.States = slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.States, before.States))))
		options.Pins = before.Pins()
	}
	g.Layout = g.Graph.Layout(options)
	if u.inspector.graphs == nil || len(u.inspector.graphs) >= most {
		u.inspector.graphs = map[graphKey]*graph{}
	}
	u.inspector.graphs[key] = g
	return g
}

// A transform maps the points of a graph to the screen.
type transform struct {
	scale float64
	shift geom.Vec
}

// transform puts the graph in the middle of a room or, if it is too large, a state.
func (g *graph) transform(room paint.Rect, state fsm.StateID) transform {
	size := geom.V(room.W, room.H)
	scale, focus := max(g.Fit(size), leastScale), g.Bounds.Center()
	if i := slices.IndexFunc(g.Nodes, func(n diagram.Node) bool { return n.State == state }); i >= 0 {
		slack := paint.Around(focus, max(g.Bounds.W-size.X/scale, 0), max(g.Bounds.H-size.Y/scale, 0))
		focus = slack.Clamp(g.Nodes[i].Rect.Center())
	}
	return transform{scale, room.Center().Sub(focus.Scale(scale))}
}

func (l transform) point(p geom.Vec) geom.Vec { return l.shift.Add(p.Scale(l.scale)) }

func (l transform) rect(r diagram.Rect) paint.Rect {
	return paint.Around(l.point(r.Center()), r.W*l.scale, r.H*l.scale)
}
