package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// Line is a line with round corners and a head.
type Line struct {
	Points []geom.Vec  // the first and the last are its two ends
	Tip    [3]geom.Vec // the corners of its head, the last of the Points first
}

// Shaft returns a copy of the points as far as the base of the head. A thick line drawn
// to the tip would blunt it.
func (l Line) Shaft() []geom.Vec {
	base := l.Tip[1].Lerp(l.Tip[2], 0.5)
	n := len(l.Points) - 1
	for n > 1 && l.Points[n-1].Within(base.Dist(l.Tip[0]), l.Tip[0]) {
		n--
	}
	return append(slices.Clip(l.Points[:n]), base)
}

// line rounds the corners, and adds a head. Round corners show which way lines merge.
func (s *style) line(corners []geom.Vec) Line {
	const arcSteps = 4
	last := len(corners) - 1
	points := []geom.Vec{corners[0]}
	for i := 1; i < last; i++ {
		p, before, after := corners[i], corners[i-1], corners[i+1]
		radius := min(s.head, p.Dist(before)/2, p.Dist(after)/2)
		if i == last-1 {
			radius = max(min(radius, p.Dist(after)-s.head), 0)
		}
		from, to := p.Add(before.Sub(p).Unit().Scale(radius)), p.Add(after.Sub(p).Unit().Scale(radius))
		for step := range arcSteps + 1 {
			t := float64(step) / arcSteps
			points = append(points, from.Lerp(p, t).Lerp(p.Lerp(to, t), t))
		}
	}
	tip := corners[last]
	back := corners[last-1].Sub(tip).Unit().Scale(s.head)
	base, side := tip.Add(back), back.Right().Scale(0.45)
	return Line{append(points, tip), [3]geom.Vec{tip, base.Add(side), base.Sub(side)}}
}
