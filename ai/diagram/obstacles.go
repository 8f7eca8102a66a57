package diagram

import (
	"cmp"
	"image"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

func newRouter(s *scene, efforts []effort) *router {
	r := &router{scene: s, efforts: efforts, routes: make([]route, len(s.bundles))}
	for _, it := range s.items {
		r.cellsOf = append(r.cellsOf, s.onGrid(it.rect))
	}
	spans := make([]int, len(s.bundles))
	for i, b := range s.bundles {
		r.order, spans[i] = append(r.order, i), r.span(b)
	}
	slices.SortStableFunc(r.order, func(i, j int) int { return cmp.Compare(spans[i], spans[j]) })

	border := image.Pt(s.cells(s.longestLine)+20, 20)
	area := image.Rectangle{r.cellsOf[0].Min.Sub(border), r.cellsOf[0].Max.Add(border)}
	if area.Dx() > widestGrid || area.Dy() > widestGrid {
		area = area.Intersect(image.Rectangle{}.Inset(-widestGrid / 2).Add(r.median()))
	}
	r.grid = newGrid(area)
	r.arrival, r.boxCosts = make([]int16, 4*len(r.spots)), make([]int, len(s.items))

	r.room = s.onGrid(around(s.root.rect.Center(), s.Size)).Inset(1).Union(r.cellsOf[0])
	for out := 1; out < border.X; out++ {
		r.charge(r.room.Inset(-out), outsideCost)
	}
	r.addItems()
	return r
}

// addItems puts the states, the boxes with their titles, and the start markers on the grid.
func (r *router) addItems() {
	for _, it := range r.items[1:] {
		cells := r.cellsOf[it.index]
		if !it.open() {
			r.addState(cells)
			continue
		}
		r.addBox(cells, it.index)
		n := r.node(it)
		r.taken.set(r.onGrid(n.Bar), true)
		for _, words := range []Rect{n.Fold.union(n.Name.Rect), n.Doing.Rect} {
			if words.W > 0 {
				r.cover(r.onGrid(words).Intersect(cells.Inset(1)), 1)
			}
		}
	}
	for _, line := range r.startLines() {
		r.cover(r.onGrid(around(line.Points[0], geom.V(r.head, r.head))), 1)
	}
}

// median returns a point among most of the states, even if a few are pinned far away.
func (r *router) median() image.Point {
	var xs, ys []int
	for _, cells := range r.cellsOf[1:] {
		xs, ys = append(xs, middle(cells).X), append(ys, middle(cells).Y)
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return image.Pt(xs[len(xs)/2], ys[len(ys)/2])
}
