package graph

import (
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/geom"
)

// grips returns the places by which an arrow's ends are moved. For a newcomer they
// stand back from the states, whose whole edge must start a new arrow.
func (v *View) grips(a *diagram.Arrow) (tail, head geom.Vec) {
	const back = 22 // points of the screen
	if !v.Lenient {
		return a.Points[0], a.Tip[0]
	}
	line := append(slices.Clone(a.Points), a.Tip[0])
	tail = alongLine(line, v.thin(back))
	slices.Reverse(line)
	return tail, alongLine(line, v.thin(back))
}

// alongLine returns the place at a distance from a line's start, or else its end.
func alongLine(line []geom.Vec, distance float64) geom.Vec {
	for i, to := range line[1:] {
		length := line[i].Dist(to)
		if distance < length {
			return line[i].Lerp(to, distance/length)
		}
		distance -= length
	}
	return line[len(line)-1]
}

func (v *View) endAt(a *diagram.Arrow, at geom.Vec, reach float64) part {
	switch tail, head := v.grips(a); {
	case at.Within(reach, head):
		return onHead
	case at.Within(reach, tail):
		return onTail
	}
	return onRule
}
