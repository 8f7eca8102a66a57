package diagram

import (
	"image"
)

// Limits of routing, in counts and never in time.
const (
	widestGrid    = 640       // points
	mostWork      = 2_000_000 // steps for all lines; after that they go straight
	mostPasses    = 5
	improvingWork = 30_000 // steps after which no line is improved
)

// A router draws the bundles of a scene whose items have their places.
type router struct {
	*scene
	searcher
	efforts []effort
	cellsOf []image.Rectangle // by item
	routes  []route           // by bundle
	order   []int             // in which to draw them
}

// route draws the bundles well. It depends on nothing but the places of the items,
// which is why pinning them all keeps the picture.
func (s *scene) route() []route {
	r := newRouter(s, careful)
	if len(s.bundles) > mostScored {
		r.efforts = quick
	}
	r.drawAll()
	for pass := 1; pass <= mostPasses && len(s.bundles) <= mostScored; pass++ {
		for _, i := range r.order {
			if r.work < improvingWork {
				r.improve(i, pass)
			}
		}
	}
	for range 2 {
		for _, rt := range r.routes {
			for _, l := range rt.legs {
				r.centreLabel(l)
			}
		}
	}
	return r.routes
}

// drawAll first draws bare lines, so that labels can keep off the lines that come later.
func (r *router) drawAll() {
	for _, i := range r.order {
		if b := r.bundles[i]; b.paired || b.isPlain() && len(r.order) <= mostScored {
			r.routes[i] = r.draw(b, 0, false)
		}
	}
	for _, i := range r.order {
		r.erase(r.routes[i])
		r.routes[i] = r.draw(r.bundles[i], 0, true)
	}
}

// improve draws a bundle in another way, and keeps the better one.
func (r *router) improve(i, variant int) {
	old := r.routes[i]
	cost := r.price(old)
	if variant > 1 && r.bundles[i].isPlain() && cost == old.cost {
		return // nothing has come in its way
	}
	r.erase(old)
	r.routes[i] = r.draw(r.bundles[i], variant, true)
	if r.routes[i].cost >= cost {
		r.erase(r.routes[i])
		r.routes[i] = r.restore(old)
	}
}

// span is small for a bundle that should be drawn early, since it can be short and straight.
func (r *router) span(b *bundle) (cells int) {
	ends := b.ends()
	for _, end := range ends {
		cells += distance(middle(r.cellsOf[end.index]), middle(r.cellsOf[ends[0].index]))
	}
	switch {
	case b.many != nil || b.back != nil: // any free room will do
		return 2 * widestGrid * len(ends)
	case b.isPlain() && !b.isAside():
		return cells
	}
	return widestGrid + cells
}
