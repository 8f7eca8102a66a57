package diagram

import (
	"cmp"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// What is ugly in an arrow, and how much. A crossing costs about 1.
const (
	inkCost     = 4.0
	headInk     = 0.5 // the ems of line that each corner of a head counts for
	grazeCost   = 3.0 // for each point that all but touches a pill
	bendCost    = 0.5 // for each em
	shiftCost   = 0.2 // for each em
	tiltCost    = 1.5 // for each em off the level or the upright
	blockedCost = 1e4 // for each point in a pill or off the canvas
)

// mostWork, in points tried, bounds the time. Once it is spent, the remaining
// arrows go straight, whatever is in their way.
const mostWork = 6_000_000

var (
	bends  = []float64{0, 0.8, -0.8, 1.6, -1.6, 2.6, -2.6, 3.8, -3.8, 5.2, -5.2, 7, -7}
	shifts = []float64{0, 0.6, -0.6, 1.2, -1.2, 2, -2}
)

// route draws the links, the shortest first, and then draws each again now
// that it can see the rest.
func (s sketch) route(links []link) {
	length := func(l link) float64 { return s.nodes[l.from].Center.Dist(s.nodes[l.to].Center) }
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(length(a), length(b)) })
	for pass := 0; pass < 2 && s.work < mostWork/3; pass++ {
		for _, l := range links {
			for _, e := range l.edges {
				if drawn := s.edges[e].Points; drawn != nil {
					s.draw(drawn, -1)
				}
			}
			for i, points := range s.choose(l) {
				e := &s.edges[l.edges[i]]
				e.Points, e.Head = points, head(points)
				s.draw(points, 1)
			}
		}
	}
}

// A choice keeps the best of the ways tried to draw a link.
type choice struct {
	*canvas
	from, to *Node
	count    int
	best     [][]geom.Vec
	cost     float64
}

func (c *canvas) choose(l link) [][]geom.Vec {
	ch := choice{canvas: c, from: &c.nodes[l.from], to: &c.nodes[l.to], count: len(l.edges), cost: math.Inf(1)}
	switch {
	case l.loops():
		for _, degrees := range []float64{270, 90, 315, 225, 45, 135, 0, 180} {
			ch.try(loop(ch.from, geom.Heading(degrees)), 0)
		}
	case c.work > mostWork:
		return arrows(shape{}.midline(ch.from, ch.to, math.Inf(1)), ch.from, ch.to, ch.count)
	default:
		if ch.tryShapes(); ch.cost >= blockedCost {
			ch.try(c.detour(ch.from, ch.to, ch.count), 0)
		}
	}
	return ch.best
}

// tryShapes varies one thing at a time, keeping whatever helps.
func (c *choice) tryShapes() {
	var best shape
	tilt := 0.0
	if d := c.to.Center.Sub(c.from.Center); d.X == 0 || d.Y == 0 {
		tilt = tiltCost
	}
	vary := func(values []float64, set func(*shape, float64)) {
		for _, value := range values {
			s := best
			set(&s, value)
			cost := bendCost*(math.Abs(s.bend[0]+s.bend[1])/2+math.Abs(s.bend[0]-s.bend[1])) +
				shiftCost*(math.Abs(s.shift[0])+math.Abs(s.shift[1])) + tilt*math.Abs(s.shift[0]-s.shift[1])
			if cost < c.cost && (s != best || c.best == nil) && c.try(s.midline(c.from, c.to, stepLength), cost) {
				best = s
			}
		}
	}
	// Ends are shifted before the line is bent, so that it stays straight if it can.
	for range 2 {
		vary(shifts[:3], func(s *shape, v float64) { s.shift = [2]float64{v, v} })
		for end := range 2 {
			vary(shifts, func(s *shape, v float64) { s.shift[end] = v })
		}
		vary(bends, func(s *shape, v float64) { s.bend = [2]float64{v, v} })
	}
	for end := 0; end < 2 && c.cost > grazeCost; end++ {
		vary(bends, func(s *shape, v float64) { s.bend[end] = v })
	}
}

// try reports whether a midline, with a cost of its own, is the best so far.
func (c *choice) try(midline []geom.Vec, cost float64) bool {
	c.work += len(midline) * c.count
	drawn := arrows(midline, c.from, c.to, c.count)
	for _, points := range drawn {
		for _, corner := range head(points) {
			cost += inkCost * headInk * c.inkAt(corner)
		}
		cost += inkCost * headInk * c.inkAt(points[0])
		for i := 1; i < len(points) && cost < c.cost; i++ {
			p := points[i]
			cost += inkCost * points[i-1].Dist(p) * c.inkAt(points[i-1].Lerp(p, 0.5))
			if !c.holds(p, geom.V(rimGap, rimGap)) {
				cost += blockedCost
			} else if n := c.near[c.cell(p)]; n != nil && n != c.from && n != c.to {
				if gap := n.distance(p); gap < rimGap {
					cost += blockedCost
				} else if gap < clearance {
					cost += grazeCost * (clearance - gap)
				}
			}
		}
	}
	if cost >= c.cost-1e-6 {
		return false
	}
	c.best, c.cost = drawn, cost
	return true
}
