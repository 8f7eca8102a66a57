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
	tail = atDistance(line, v.fromScreen(back))
	slices.Reverse(line)
	return tail, atDistance(line, v.fromScreen(back))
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
