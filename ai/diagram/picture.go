package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// picture turns a routed scene into what a caller sees.
func (s *scene) picture(routes []route) Layout {
	l := Layout{Bounds: s.bounds(routes), Starts: s.startLines(), table: s.Table, pins: s.Pins}
	for _, it := range s.items[1:] {
		l.Nodes = append(l.Nodes, s.node(it))
	}
	for i, b := range s.bundles {
		first := len(l.Arrows)
		l.Arrows = s.addArrows(l.Arrows, b, routes[i])
		for _, leg := range routes[i].legs {
			for _, p := range leg.plates {
				l.addPlate(p.plate, s.plateRect(p), l.Arrows[first:])
			}
		}
	}
	return l
}

func (s *scene) node(it *item) Node {
	n := Node{
		State: it.state, Rect: it.rect, Radius: s.radius,
		Open: it.open(), Folded: s.isBox(it.state) && !it.open(), Inactive: !has(s.reached, it.state),
	}
	fold, middle := s.foldWidth(it), it.rect.Center()
	left := middle.X - (fold+it.name.Rect.W)/2
	switch {
	case n.Open:
		n.Radius, n.Bar = s.boxRadius, Rect{it.rect.X, it.rect.Y, it.rect.W, s.points(s.bar)}
		left, middle = it.rect.X+s.namePadding, n.Bar.Center()
		middle.Y = it.rect.Y + s.name.Size*0.4 + s.pitch*0.9
		n.Doing = it.doing.at(it.rect.right()-s.namePadding-it.doing.Rect.W, middle.Y)
	case it.doing.Text != "":
		n.Doing = it.doing.centered(middle.Add(geom.V(0, 0.7*s.name.Size)))
		middle.Y -= 0.7 * s.doing.Size
	}
	if n.Folded {
		n.Radius = s.boxRadius / 2
	}
	n.Fold, n.Name = Rect{left, middle.Y - fold/2, fold, fold}, it.name.at(left+fold, middle.Y)
	return n
}

func (s *scene) plateRect(p laid) Rect {
	return around(s.offGrid(p.cells.Min.Add(p.cells.Max)).Scale(0.5), p.size)
}

func (s *scene) bounds(routes []route) Rect {
	bounds := s.root.rect
	for _, line := range s.startLines() {
		bounds = bounds.union(around(line.Points[0], geom.V(s.head, s.head)))
	}
	for _, rt := range routes {
		for _, l := range rt.legs {
			for _, p := range l.points {
				bounds = bounds.union(around(s.offGrid(p), geom.Vec{}))
			}
			for _, p := range l.plates {
				bounds = bounds.union(s.plateRect(p))
			}
		}
	}
	return bounds
}

// addPlate adds the labels or the mark of a plate, which some arrows pass.
func (l *Layout) addPlate(p *plate, at Rect, arrows []Arrow) {
	corner := geom.V(at.X, at.Y)
	for _, label := range p.labels {
		label = label.moved(corner)
		label.Inactive = !slices.ContainsFunc(arrows, func(a Arrow) bool {
			return !a.Inactive && a.Rule == label.Rule && (!label.Branch || a.To == label.To)
		})
		l.Labels = append(l.Labels, label)
	}
	if p.mark != nil {
		mark := *p.mark
		mark.Rect, mark.Lines = at, moved(mark.Lines, corner)
		mark.Inactive = !slices.ContainsFunc(arrows, func(a Arrow) bool { return !a.Inactive && (mark.Kind != Previous || a.To == fsm.Previous) })
		l.Marks = append(l.Marks, mark)
	}
}
