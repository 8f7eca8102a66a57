package diagram

import (
	"image"
	"math"
	"slices"
)

// What the faults of an arrangement cost. A link between neighbours costs 1.
const (
	overflowCost = 1.5 // for each state, if the table is twice as large as the room
	holeCost     = 0.2 // for each slot of a box, or of the whole table
	coreCost     = 80  // for each row and column without dice, over the square of the states there: the eye looks for order in a few
	startCost    = 0.3 // for each slot between a start and the top left of its box
)

// A link pulls two items together, because an arrow joins them.
type link struct {
	a, b *item
	pull
	cost, tried float64 // before and after a move
}

// A pull is what a link costs for each slot of its length, if its ends are in neither
// one row nor one column, and if they are but a slot lies between them.
type pull struct{ length, corner, blocked float64 }

var (
	arrowPull = pull{1, 0.8, 1.2}
	// Lines that merge are tidy when their sources are in a row, and the target is beside that.
	mergePull = pull{1, 0, 1.5}
	rowPull   = pull{0.3, 1.2, 0}
)

func (p pull) plus(q pull, weight float64) pull {
	return pull{p.length + q.length*weight, p.corner + q.corner*weight, p.blocked + q.blocked*weight}
}

func (l *link) other(it *item) *item {
	if l.a == it {
		return l.b
	}
	return l.a
}

func (a *annealer) addLinks() {
	a.linksOf = make([][]int, len(a.items))
	merging := slices.DeleteFunc(slices.Clone(a.bundles), func(b *bundle) bool { return b.isPlain() || b.many != nil })
	for _, b := range a.bundles {
		if b.isPlain() {
			a.addLink(b.sources[0], b.targets[0], arrowPull, 1)
		}
	}
	for _, b := range merging {
		share := 1 / float64(len(b.sources))
		for i, source := range b.sources {
			for _, target := range b.targets {
				// Two such bundles, one each way, would crowd the gap between neighbours.
				opposed := func(back *bundle) bool {
					return slices.Contains(back.sources, target) && slices.Contains(back.targets, source)
				}
				if len(merging) > mostScored || !slices.ContainsFunc(merging, opposed) {
					a.addLink(source, target, mergePull, share/math.Sqrt(float64(len(b.targets))))
				}
			}
			for _, other := range b.sources[:min(i, mostLines)] {
				a.addLink(source, other, rowPull, 2*share)
			}
		}
	}
}

func (a *annealer) addLink(p, q *item, kind pull, weight float64) {
	const mostLinks = 2000
	if q == nil || p == q || p.holds(q) || q.holds(p) || len(a.links) == mostLinks {
		return
	}
	i := slices.IndexFunc(a.linksOf[p.index], func(i int) bool { return a.links[i].other(p) == q })
	if i < 0 {
		i = len(a.linksOf[p.index])
		a.linksOf[p.index] = append(a.linksOf[p.index], len(a.links))
		a.linksOf[q.index] = append(a.linksOf[q.index], len(a.links))
		a.links = append(a.links, link{a: p, b: q})
	}
	l := &a.links[a.linksOf[p.index][i]]
	l.pull = l.plus(kind, weight)
}

// linksChange returns what the move has added to the cost of links and boxes.
func (a *annealer) linksChange() (change float64) {
	a.touched = a.touched[:0]
	for _, p := range a.undo {
		if p.open() {
			change += holeCost * float64(p.slot.Dx()*p.slot.Dy()-p.was.Dx()*p.was.Dy())
		}
		for _, i := range a.linksOf[p.index] {
			if l := &a.links[i]; !slices.Contains(a.touched, i) {
				a.touched = append(a.touched, i)
				l.tried = l.price()
				change += l.tried - l.cost
			}
		}
	}
	return change
}

func (l *link) price() float64 {
	p, q := l.a.slot, l.b.slot
	apart := image.Pt(max(p.Min.X-q.Max.X+1, q.Min.X-p.Max.X+1, 0), max(p.Min.Y-q.Max.Y+1, q.Min.Y-p.Max.Y+1, 0))
	cost := l.length * float64(apart.X+apart.Y)
	switch {
	case apart.X > 0 && apart.Y > 0:
		cost += l.corner
	case apart.X+apart.Y > 1:
		cost += l.blocked
	}
	return cost
}

// spread returns the rows and columns of the smallest table that holds some items.
func spread(items []*item) float64 {
	var all image.Rectangle
	for _, it := range items {
		all = all.Union(it.slot)
	}
	return float64(all.Dx() + all.Dy())
}
