package diagram

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

const (
	lineHeight = 1.2 * labelHeight
	labelGap   = 0.2  // ems between a label and its arrow
	coverCost  = 2.0  // for each em of line under a label
	mostLabels = 1000 // edges in a graph, past which no label could be read
)

// label gives each edge its text, which may have several lines, wherever there
// is room. It reports whether all found a place clear of every other arrow.
func (s sketch) label(text func(Edge) string, measure func(string) float64) (tidy bool) {
	if len(s.edges) > mostLabels {
		return false
	}
	var labelled []*PlacedEdge
	for i := range s.edges {
		e := &s.edges[i]
		if e.Label, e.LabelSize = text(e.Edge), (geom.Vec{}); e.Label != "" {
			labelled = append(labelled, e)
		}
	}
	// Short arrows have the fewest places to choose from.
	slices.SortStableFunc(labelled, func(a, b *PlacedEdge) int { return len(a.Points) - len(b.Points) })
	tidy = true
	for i, e := range labelled {
		for line := range strings.SplitSeq(e.Label, "\n") {
			e.LabelSize = geom.V(max(e.LabelSize.X, measure(line)*labelHeight+labelGap), e.LabelSize.Y+lineHeight)
		}
		if !s.placeLabel(e, labelled[:i]) {
			e.Label, e.LabelSize = "", geom.Vec{}
		}
		tidy = tidy && e.Label != "" && !s.covers(e)
	}
	return tidy
}

// placeLabel tries both sides of the arrow, and the arrow itself, all along it.
func (s sketch) placeLabel(e *PlacedEdge, placed []*PlacedEdge) bool {
	s.draw(e.Points, -1)
	defer s.draw(e.Points, 1)
	best, size := math.Inf(1), e.LabelSize
	for i := 1; i < len(e.Points); i++ {
		p, right := e.Points[i-1].Lerp(e.Points[i], 0.5), e.Points[i].Sub(e.Points[i-1]).Unit().Right()
		aside := (math.Abs(right.X)*size.X+math.Abs(right.Y)*size.Y)/2 + labelGap
		offCenter := math.Abs((float64(i)-0.5)/float64(len(e.Points)-1) - 0.5)
		for _, side := range [...]float64{1, -1, 0} {
			at := p.Add(right.Scale(side * aside))
			// A wide label beside a slanting arrow is far from it, and may seem another's.
			cost := 2*offCenter + 0.4*aside*math.Abs(side) + 1.2*(1-math.Abs(side))
			if cost >= best || !s.free(at, size, placed) {
				continue
			}
			if overlap(at, size, e.Head[0].Lerp(e.Head[1].Lerp(e.Head[2], 0.5), 0.5), geom.V(headLength, headLength)) {
				cost += 4 * coverCost
			}
			corner := at.Add(geom.V(cellSize/2, cellSize/2)) // ink is kept at the corners of cells
			s.eachCell(corner, size, func(cell int) { cost += coverCost * s.ink[cell] })
			s.eachCell(corner, size.Add(geom.V(1, 1)), func(cell int) { cost += coverCost / 8 * s.ink[cell] })
			if cost < best {
				best, e.LabelAt = cost, at
			}
		}
	}
	return !math.IsInf(best, 1)
}

func (s sketch) free(at, size geom.Vec, placed []*PlacedEdge) bool {
	roomy := size.Add(geom.V(2*labelGap, labelGap))
	return s.holds(at, size) &&
		!slices.ContainsFunc(s.nodes, func(n Node) bool { return overlap(at, roomy, n.Center, n.Size) }) &&
		!slices.ContainsFunc(placed, func(e *PlacedEdge) bool { return e.Label != "" && overlap(at, roomy, e.LabelAt, e.LabelSize) })
}

// covers reports whether an edge's label hides part of another arrow.
func (s sketch) covers(e *PlacedEdge) bool {
	under := func(p geom.Vec) bool { return overlap(e.LabelAt, e.LabelSize, p, geom.Vec{}) }
	for i := range s.edges {
		if other := &s.edges[i]; other != e && slices.ContainsFunc(other.Points, under) {
			return true
		}
	}
	return false
}

// overlap takes two boxes by their centres and sizes.
func overlap(a, aSize, b, bSize geom.Vec) bool {
	return 2*math.Abs(a.X-b.X) < aSize.X+bSize.X && 2*math.Abs(a.Y-b.Y) < aSize.Y+bSize.Y
}
