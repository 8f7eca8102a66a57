package graph

import (
	"maps"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/diagram"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/paint"
)

// openGround returns a place in sight that is well clear of all that is drawn or, if
// there is none, the clearest. Of places that are as good, it takes the most central.
func (v *View) openGround() geom.Vec {
	const steps, enough = 16, 1.5 * newWidth
	seen := v.camera.seen()
	within := seen.Inset(min(newWidth, seen.W/2), min(newHeight, seen.H/2))
	best, most := seen.Center(), 0.0
	for row := range steps + 1 {
		for column := range steps + 1 {
			at := within.At(float64(column)/steps, float64(row)/steps)
			room := min(v.clearance(at), enough)
			if room > most || room == most && at.Dist(seen.Center()) < best.Dist(seen.Center()) {
				best, most = at, room
			}
		}
	}
	return best
}

// clearance returns how far a place is from the nearest state, label or arrow.
func (p *picture) clearance(at geom.Vec) float64 {
	least := math.Inf(1)
	for _, s := range p.stops {
		least = min(least, at.Dist(s.rect.Clamp(at)))
	}
	for _, a := range p.layout.Arrows {
		least = min(least, distanceTo(a.Points, at))
	}
	return least
}

// freePlace returns the place nearest to another where a new state has room for its arrows.
func (v *View) freePlace(parent fsm.StateID, near geom.Vec) geom.Vec {
	const step, turns = 2 * gridStep, 16
	for ring := 0; ; ring++ {
		for turn := range turns {
			at := snap(near.Add(geom.Heading(90 + 360*float64(turn)/turns).Scale(float64(ring * step))))
			room := paint.Around(at, newWidth+6*gridStep, newHeight+6*gridStep)
			onNode := func(n diagram.Node) bool {
				return room.Overlaps(paint.Rect(n.Rect)) && (parent == ground || !v.Table.Contains(n.State, parent))
			}
			onLabel := func(l diagram.Label) bool { return room.Inset(step, step).Overlaps(paint.Rect(l.Rect)) }
			onArrow := func(a diagram.Arrow) bool { return distanceTo(a.Points, at) < newHeight }
			if !slices.ContainsFunc(v.layout.Nodes, onNode) && !slices.ContainsFunc(v.layout.Labels, onLabel) && !slices.ContainsFunc(v.layout.Arrows, onArrow) {
				return at
			}
		}
	}
}

// IsCrowded reports whether a state or a box would lie on another, if a brain
// were shown with its states where they are now.
func (v *View) IsCrowded(b Brain) bool {
	p := picture{Brain: b, mode: v.mode, measure: v.measure, room: v.room, folded: v.folded, kept: maps.Clone(v.kept)}
	p.lay()
	for i, n := range p.layout.Nodes {
		for _, other := range p.layout.Nodes[:i] {
			related := b.Table.Contains(n.State, other.State) || b.Table.Contains(other.State, n.State)
			if !related && paint.Rect(n.Rect).Overlaps(paint.Rect(other.Rect)) {
				return true
			}
		}
	}
	return false
}
