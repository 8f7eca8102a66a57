package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// Distances in ems.
const (
	stepLength = 0.6 // between the points of a curve
	rimGap     = 0.2 // between an arrow and its pills
	headLength = 0.62
	headWidth  = 0.52
	pairGap    = 0.36 // from each of two opposite arrows to their midline, at the ends
	pairBow    = 0.04 // and what the middle adds to that, for each em of length
	loopRadius = 0.8
)

// A shape is one way to draw a link.
type shape struct {
	shift [2]float64 // of each end, to the right
	bend  [2]float64 // to the right, near each end
}

// midline returns a cubic Bézier curve from within one pill to within the other.
func (s shape) midline(from, to *Node, step float64) []geom.Vec {
	ahead := to.Center.Sub(from.Center).Unit()
	right := ahead.Right()
	p, q := from.anchor(ahead, right.Scale(s.shift[0])), to.anchor(ahead.Scale(-1), right.Scale(s.shift[1]))
	a, b := p.Lerp(q, 0.28).Add(right.Scale(s.bend[0])), p.Lerp(q, 0.72).Add(right.Scale(s.bend[1]))

	points := make([]geom.Vec, max(int((p.Dist(a)+a.Dist(b)+b.Dist(q))/step), 6)+1)
	for i := range points {
		t := float64(i) / float64(len(points)-1)
		u := 1 - t
		points[i] = p.Scale(u * u * u).Add(a.Scale(3 * u * u * t)).Add(b.Scale(3 * u * t * t)).Add(q.Scale(t * t * t))
	}
	return points
}

// anchor returns the point in a pill that a line starts from. Leaning the way
// that the line goes fans the arrows out along the rim.
func (n *Node) anchor(ahead, shift geom.Vec) geom.Vec {
	lean := geom.V(0.4*ahead.X*(n.Size.X-pillHeight), 0)
	return n.spine(n.Center.Add(lean).Add(shift)).Add(geom.V(0, clamp(shift.Y, -pillHeight/4, pillHeight/4)))
}

// loop returns a circle that leaves a pill on one side and comes back to it.
func loop(n *Node, out geom.Vec) []geom.Vec {
	const steps = 24
	center := n.spine(n.Center.Add(out.Scale(n.Size.X / 2))).Add(out.Scale(pillHeight/2 + 0.7*loopRadius))
	points := make([]geom.Vec, steps+1)
	for i := range points {
		points[i] = center.Sub(out.Rotate(geom.Heading(float64(i) * 360 / steps)).Scale(loopRadius))
	}
	return points
}

// arrows turns a midline into one arrow, or into two that bow apart.
func arrows(midline []geom.Vec, from, to *Node, count int) [][]geom.Vec {
	if count == 1 {
		return [][]geom.Vec{trim(midline, from, to)}
	}
	last := len(midline) - 1
	bow := min(pairBow*midline[0].Dist(midline[last]), pairGap)
	forth, back := make([]geom.Vec, last+1), make([]geom.Vec, last+1)
	for i, p := range midline {
		t := float64(i) / float64(last)
		right := midline[min(i+1, last)].Sub(midline[max(i-1, 0)]).Unit().Right().Scale(pairGap + bow*4*t*(1-t))
		forth[i], back[last-i] = p.Add(right), p.Sub(right)
	}
	return [][]geom.Vec{trim(forth, from, to), trim(back, to, from)}
}

// trim cuts off the ends of a line that lie in its pills.
func trim(points []geom.Vec, from, to *Node) []geom.Vec {
	first, last := 0, len(points)-1
	for first+1 < last && from.distance(points[first+1]) < rimGap {
		first++
	}
	for last-1 > first && to.distance(points[last-1]) < rimGap {
		last--
	}
	points[first], points[last] = from.rim(points[first], points[first+1]), to.rim(points[last], points[last-1])
	return points[first : last+1]
}

// rim finds where the line from a point inside the pill comes out of it.
func (n *Node) rim(inside, outside geom.Vec) geom.Vec {
	for range 3 {
		inside = inside.Add(outside.Sub(inside).Unit().Scale(rimGap - n.distance(inside)))
	}
	spine := n.spine(inside)
	return spine.Add(inside.Sub(spine).Unit().Scale(pillHeight/2 + rimGap))
}

func head(points []geom.Vec) [3]geom.Vec {
	tip, behind := points[len(points)-1], points[0]
	for _, p := range slices.Backward(points) {
		if !p.Within(0.8*headLength, tip) {
			behind = p
			break
		}
	}
	back := behind.Sub(tip).Unit()
	base, wing := tip.Add(back.Scale(headLength)), back.Right().Scale(headWidth/2)
	return [3]geom.Vec{tip, base.Add(wing), base.Sub(wing)}
}
