package diagram

import (
	"math"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
)

const (
	lineHeight    = 1.2 * labelHeight
	labelGap      = 0.2 // ems between a label and its arrow
	farthestLabel = 3.0 // ems from the middle of its arrow
	coverCost     = 2.0 // for each em of line under a label
	mostRetries   = 3
	mostLabels    = 600 // edges in a graph, past which no label could be read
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
		if e.Label = text(e.Edge); e.Label != "" {
			for line := range strings.SplitSeq(e.Label, "\n") {
				e.LabelSize = geom.V(max(e.LabelSize.X, measure(line)*labelHeight+labelGap), e.LabelSize.Y+lineHeight)
			}
			labelled = append(labelled, e)
		}
	}
	// Short arrows have the fewest places to choose from.
	slices.SortStableFunc(labelled, func(a, b *PlacedEdge) int { return len(a.Points) - len(b.Points) })
	for i, retries := 0, 0; i < len(labelled); i++ {
		switch e := labelled[i]; {
		case s.placeLabel(e, labelled[:i]):
		case retries < mostRetries: // begin again, and let this one choose first
			copy(labelled[1:], labelled[:i])
			labelled[0], i, retries = e, -1, retries+1
		case s.squeezeLabel(e, labelled[:i]):
		default:
			e.Label, e.LabelSize = "", geom.Vec{}
		}
	}
	return !slices.ContainsFunc(labelled, func(e *PlacedEdge) bool { return e.Label == "" || s.covers(e, e.LabelAt) })
}

// placeLabel tries all along the arrow: on either side of it, and on it.
func (s sketch) placeLabel(e *PlacedEdge, placed []*PlacedEdge) bool {
	s.draw(e.Points, -1)
	defer s.draw(e.Points, 1)
	best, size := math.Inf(1), e.LabelSize
	for i := 1; i < len(e.Points); i++ {
		p, right := e.Points[i-1].Lerp(e.Points[i], 0.5), e.Points[i].Sub(e.Points[i-1]).Unit().Right()
		aside := beside(size, right)
		offCenter := math.Abs((float64(i)-0.5)/float64(len(e.Points)-1) - 0.5)
		for _, side := range [...]float64{1, -1, 0} {
			at := p.Add(aside.Scale(side))
			// A wide label beside a slanting arrow is far from it, and may seem another's.
			cost := 2*offCenter + 0.25*aside.Len()*math.Abs(side) + 1.5*(1-math.Abs(side))
			if cost >= best || !s.free(at, size, placed) {
				continue
			}
			if overlap(at, size, e.Head[0].Lerp(e.Head[1].Lerp(e.Head[2], 0.5), 0.5), geom.V(headLength, headLength)) {
				cost += 4 * coverCost
			}
			corner := at.Add(geom.V(cellSize/2, cellSize/2)) // ink is kept at the corners of cells
			s.eachCell(corner, size, func(cell int) { cost += coverCost * s.ink[cell] })
			s.eachCell(corner, size.Add(geom.V(1, 1)), func(cell int) { cost += coverCost / 8 * s.ink[cell] })
			if cost < best && s.covers(e, at) {
				cost += 2 * coverCost
			}
			if cost < best {
				best, e.LabelAt = cost, at
			}
		}
	}
	return !math.IsInf(best, 1)
}

// squeezeLabel takes the free spot nearest to the arrow, whatever lies under it.
func (s sketch) squeezeLabel(e *PlacedEdge, placed []*PlacedEdge) (found bool) {
	middle, nearest := e.Points[len(e.Points)/2], farthestLabel
	s.eachCell(middle, geom.V(2*nearest, 2*nearest), func(cell int) {
		if at := s.middle(cell); at.Dist(middle) < nearest && s.free(at, e.LabelSize, placed) {
			e.LabelAt, nearest, found = at, at.Dist(middle), true
		}
	})
	return found
}

// beside returns the offset that stands a box next to a line with this normal:
// by its corner if the line slants, and otherwise by the middle of its side.
func beside(size, normal geom.Vec) geom.Vec {
	offset := geom.V(clamp(3*normal.X, -1, 1)*size.X/2, clamp(3*normal.Y, -1, 1)*size.Y/2)
	needed := (math.Abs(normal.X)*size.X+math.Abs(normal.Y)*size.Y)/2 + labelGap
	return offset.Add(normal.Scale(needed - offset.Dot(normal)))
}

func (s sketch) free(at, size geom.Vec, placed []*PlacedEdge) bool {
	roomy := size.Add(geom.V(2*labelGap, labelGap))
	return s.holds(at, size) &&
		!slices.ContainsFunc(s.nodes, func(n Node) bool { return overlap(at, roomy, n.Center, n.Size) }) &&
		!slices.ContainsFunc(placed, func(e *PlacedEdge) bool { return e.Label != "" && overlap(at, roomy, e.LabelAt, e.LabelSize) })
}

// covers reports whether an edge's label, put somewhere, hides part of another arrow.
func (s sketch) covers(e *PlacedEdge, at geom.Vec) bool {
	under := func(p geom.Vec) bool { return overlap(at, e.LabelSize, p, geom.Vec{}) }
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
