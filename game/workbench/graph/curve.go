package graph

import (
	"math"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

func withHead(points []geom.Vec) diagram.Line {
	const length, halfWidth = 2, 1 // the knob hides it
	tip := points[len(points)-1]
	way := tip.Sub(points[len(points)-2]).Unit()
	base, side := tip.Sub(way.Scale(length)), way.Right().Scale(halfWidth)
	return diagram.Line{Points: points, Tip: [3]geom.Vec{tip, base.Add(side), base.Sub(side)}}
}

// bestCurve returns the curve from a place to the rim of a state that crosses least.
func (p *picture) bestCurve(from geom.Vec, to *diagram.Node) (best []geom.Vec) {
	r, least := paint.Rect(to.Rect), math.Inf(1)
	ways := []geom.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	for _, side := range ways {
		for _, across := range []float64{0, -0.3, 0.3} {
			share := geom.V(0.5, 0.5).Add(side.Scale(0.5)).Add(side.Right().Scale(across))
			end, outward := r.At(share.X, share.Y), side
			if r.Contains(from) { // it is a box, and the arrow comes from within
				outward = side.Scale(-1)
			}
			for _, start := range ways {
				for _, bulge := range []float64{50, 90, 150} {
					curve := bezier(from, from.Add(start.Scale(bulge)), end.Add(outward.Scale(bulge)), end)
					if cost := p.costOf(curve, to); cost < least {
						best, least = curve, cost
					}
				}
			}
		}
	}
	return best
}

// costOf counts a curve's length, and more where it hides something or bends sharply.
func (p *picture) costOf(curve []geom.Vec, to *diagram.Node) (cost float64) {
	const overState, overLabel, bend, crowdedEnd, knobRoom = 24, 16, 400, 200, 24
	zoom := min(p.room.X/p.bounds.W, p.room.Y/p.bounds.H, mostFitted)
	seen := paint.Around(p.bounds.Center(), p.room.X/zoom, p.room.Y/zoom)
	for i := 1; i < len(curve)-1; i++ {
		at, weight := curve[i], 1.0
		if n := p.nodeAt(at, 2); n != nil && !n.Open {
			weight += overState
		}
		for _, l := range p.layout.Labels {
			if l.Rule != p.tentative.wire.Rule && paint.Rect(l.Rect).Inset(-3, -3).Contains(at) {
				weight += overLabel
			}
		}
		if !seen.Contains(at) {
			weight += overState
		}
		cost += weight*at.Dist(curve[i-1]) + bend*(1-at.Sub(curve[i-1]).Unit().Dot(curve[i+1].Sub(at).Unit()))
	}
	end := curve[len(curve)-1]
	if agePlace(paint.Rect(to.Rect)).Inset(-knobRoom/2, -knobRoom/2).Contains(end) {
		cost += 2 * crowdedEnd
	}
	for _, a := range p.tentative.arrows {
		if end.Within(knobRoom, a.Tip[0]) || end.Within(knobRoom, a.Points[0]) {
			cost += crowdedEnd
		}
		retraces := wireOf(&a) == p.tentative.wire && end.Within(knobRoom/2, a.Points[0]) // and so would not look like a loop
		if retraces {
			cost += 3 * crowdedEnd
		}
	}
	return cost
}

// agePlace returns the part of a state's rim that may show how long he has been in it.
func agePlace(state paint.Rect) paint.Rect {
	const width = 50
	return paint.Rect{X: state.X + state.W - width, Y: state.Y - 8, W: width - 10, H: 14}
}

func bezier(a, b, c, d geom.Vec) (points []geom.Vec) {
	const pieces = 28
	for i := range pieces + 1 {
		t := float64(i) / pieces
		middle := b.Lerp(c, t)
		points = append(points, a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t))
	}
	return points
}
