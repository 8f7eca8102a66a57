package diagram

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// Options say where a layout must fit. Any unit will do, such as pixels.
type Options struct {
	Width, Height float64
	TextHeight    float64                   // the font's size; 14 if zero
	Measure       func(text string) float64 // the width of text at TextHeight; a guess if nil
}

// Layout is a picture of a graph, in a box with its top left corner at (0, 0).
type Layout struct {
	Scale       float64 // at most 1: how far the text had to shrink to fit the box
	TextHeight  float64 // for the names of states: the one asked for, times Scale
	LabelHeight float64 // for the labels of edges, which are a little smaller
	Nodes       []Node
	Edges       []PlacedEdge
}

// Node is a state drawn as a pill: a box whose ends are half circles.
type Node struct {
	State        fsm.StateID
	Text         string // the name on one line, cut short if it is very long
	Center, Size geom.Vec
}

// PlacedEdge is an edge drawn as an arrow.
type PlacedEdge struct {
	Edge
	Points []geom.Vec  // from just off the rim of one pill to just off the other's
	Head   [3]geom.Vec // the tip, which is the last of the Points, comes first

	// Label is the edge's Odds, or "" in a picture too crowded to hold them.
	// In a tight spot it lies over a line, so clear its box before writing it.
	Label              string
	LabelAt, LabelSize geom.Vec // the centre and size of that box
}

// Shaft returns the points as far as the base of the head. A thick line drawn
// to the tip would blunt it.
func (e PlacedEdge) Shaft() []geom.Vec {
	base := e.Head[1].Lerp(e.Head[2], 0.5)
	n := len(e.Points)
	for n > 1 && e.Points[n-1].Within(base.Dist(e.Head[0]), e.Head[0]) {
		n--
	}
	return append(slices.Clip(e.Points[:n]), base)
}

// The work is done in ems, the height of the text, and scaled at the end.
const (
	pillHeight  = 2.0
	pillPadding = 0.7 // on each side of the name
	minPill     = 4.4
	maxName     = 7.5
	labelHeight = 0.86
)

// Layout arranges the graph in a box. Pills and labels stay inside it and clear
// of each other. Arrows go round pills, unless there are hundreds of them.
// The same graph and options always give the same picture, and states keep
// their places from one mode to the other unless the modes differ widely.
func (g Graph) Layout(o Options) Layout {
	height := cmp.Or(max(o.TextHeight, 0), 14)
	measure := guessWidth
	if o.Measure != nil {
		measure = func(text string) float64 { return o.Measure(text) / height }
	}
	box := geom.V(max(o.Width, 1), max(o.Height, 1))
	whole, core := g.bothModes()
	s, scale := g.sketch(plan{whole: whole, core: core, box: box.Scale(1 / height), pitch: geom.V(13, 9), measure: measure, effort: 1})
	s.label(Edge.Odds, measure)

	em := height * scale
	l := s.layout(em, box.Sub(s.size.Scale(em)).Scale(0.5))
	l.Scale = scale
	return l
}

// A sketch is a layout in the making.
type sketch struct {
	*canvas
	edges []PlacedEdge
}

// A plan says how to sketch a graph.
type plan struct {
	whole   Graph         // what to find places for: the graph, or more
	core    []fsm.StateID // states that must also look well by themselves
	box     geom.Vec
	apron   geom.Vec // more room on every side of the box, for labels
	pitch   geom.Vec // the most from column to column, and from row to row
	measure func(string) float64
	effort  int // 1 is quick enough for a running game
}

// sketch places the pills and draws the arrows. The scale makes it fit the box.
func (g Graph) sketch(p plan) (s sketch, scale float64) {
	whole, measure := p.whole, p.measure
	nodes := make([]Node, len(whole.States))
	for i, state := range whole.States {
		text := ellipsize(g.name(state), maxName, measure)
		nodes[i] = Node{State: state, Text: text, Size: geom.V(max(measure(text)+2*pillPadding, minPill), pillHeight)}
	}
	links := whole.links()
	grid := chooseGrid(nodes, p.box, p.pitch, slices.ContainsFunc(links, link.loops))
	arrange(nodes, links, grid, slices.Index(whole.States, g.Table.Start), p.core, p.effort)

	nodes = slices.DeleteFunc(nodes, func(n Node) bool { return !slices.Contains(g.States, n.State) })
	for i := range nodes {
		nodes[i].Center = nodes[i].Center.Add(p.apron)
	}
	s = sketch{newCanvas(grid.size.Add(p.apron.Scale(2)), nodes), make([]PlacedEdge, len(g.Edges))}
	for i, e := range g.Edges {
		s.edges[i].Edge = e
	}
	s.route(g.links())
	return s, grid.scale
}

// bothModes keeps room for the states that only dice reach, unless that would
// leave the deterministic picture full of holes.
func (g Graph) bothModes() (whole Graph, core []fsm.StateID) {
	whole = g
	core, _ = g.Table.Arrows(fsm.Deterministic)
	if g.Mode == fsm.Deterministic {
		whole = New(g.Table, fsm.Randomized)
	}
	if 3*len(core) < 2*len(whole.States) {
		return g, g.States
	}
	return whole, mainLine(g.Table)
}

// mainLine returns the states that the first outcomes of rules reach. Unlike the
// likeliest, they stay the same as the odds are changed, and so does the picture.
func mainLine(t *fsm.Table) []fsm.StateID {
	states := []fsm.StateID{t.Start}
	for i := 0; i < len(states); i++ {
		for _, r := range t.Rules {
			if r.IsReaction() || r.Targets[0].State == fsm.Previous {
				continue
			}
			if to := r.Targets[0].State; slices.Contains(r.From, states[i]) && !slices.Contains(states, to) {
				states = append(states, to)
			}
		}
	}
	return states
}

// A link joins two nodes with an edge, or with two opposite ones.
type link struct {
	from, to int   // indices of nodes
	edges    []int // the first leads from "from"
}

func (l link) loops() bool { return l.from == l.to }

func (g Graph) links() (links []link) {
	linkOf := map[[2]int]int{}
	for i, e := range g.Edges {
		from, _ := slices.BinarySearch(g.States, e.From)
		to, _ := slices.BinarySearch(g.States, e.To)
		if back, ok := linkOf[[2]int{to, from}]; ok {
			links[back].edges = append(links[back].edges, i)
			continue
		}
		linkOf[[2]int{from, to}] = len(links)
		links = append(links, link{from, to, []int{i}})
	}
	return links
}

// layout turns ems into the caller's units, and uses the sketch up.
func (s sketch) layout(em float64, origin geom.Vec) Layout {
	place := func(p geom.Vec) geom.Vec { return origin.Add(p.Scale(em)) }
	for i := range s.nodes {
		n := &s.nodes[i]
		n.Center, n.Size = place(n.Center), n.Size.Scale(em)
	}
	for i := range s.edges {
		e := &s.edges[i]
		for _, points := range [][]geom.Vec{e.Points, e.Head[:]} {
			for j, p := range points {
				points[j] = place(p)
			}
		}
		e.LabelAt, e.LabelSize = place(e.LabelAt), e.LabelSize.Scale(em)
	}
	return Layout{Scale: 1, TextHeight: em, LabelHeight: em * labelHeight, Nodes: s.nodes, Edges: s.edges}
}
