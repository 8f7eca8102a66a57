package diagram

import (
	"image"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

func (s *scene) addArrows(arrows []Arrow, b *bundle, rt route) []Arrow {
	stack := s.plateRect(rt.legs[0].find(b.label))
	for row, w := range b.ways {
		label := b.label.labels[row].Rect.moved(geom.V(stack.X, stack.Y))
		for i, target := range w.targets {
			a := Arrow{Rule: w.rule, To: target.State, Head: fsm.Previous, Label: label}
			if b.targets[i] != nil {
				a.Head = b.targets[i].state
			}
			for _, a.From = range w.sources {
				source := s.itemOf[a.From]
				if a.Points == nil || b.many == nil {
					a.Line = s.arrowLine(b, rt, source, i)
				}
				a.Tail, a.Inactive = source.state, !s.canHappen(w.rule, a.From, a.To)
				arrows = append(arrows, a)
			}
		}
	}
	return arrows
}

// arrowLine makes a line end on the true rims, since a pinned state need not lie on the grid.
func (s *scene) arrowLine(b *bundle, rt route, source *item, target int) Line {
	corners := s.corners(slices.Concat(rt.tails[source], rt.heads[target][1:]))
	last := len(corners) - 1
	touch := func(it *item, mark *plate, leg, end, next int) {
		r, radius := Rect{}, 0.0
		if mark != nil {
			r = s.plateRect(rt.legs[leg].find(mark))
		} else {
			r, radius = it.rect, s.node(it).Radius
		}
		from := corners[end]
		if from.Within(s.pitch*1.5, r.Center()) { // a direct line
			from = corners[next]
		}
		corners[end] = r.rim(from, radius)
	}
	touch(source, b.many, 0, 0, 1)
	if b.targets[target] == nil {
		touch(nil, b.back, target, last, last-1)
	} else {
		touch(b.targets[target], nil, target, last, last-1)
	}
	return s.line(corners)
}

// corners drops the points at which a line goes straight on.
func (s *scene) corners(points []image.Point) (corners []geom.Vec) {
	for i, p := range points {
		if i > 0 && i < len(points)-1 {
			in, out := p.Sub(points[i-1]), points[i+1].Sub(p)
			if in.X*out.Y == in.Y*out.X && in.X*out.X+in.Y*out.Y > 0 {
				continue
			}
		}
		corners = append(corners, s.offGrid(p))
	}
	return corners
}
