package diagram

import (
	"cmp"
	"image"
	"slices"
)

// runUp is the cells that lines need to merge before a label.
const runUp = 4

// A route is how a bundle is drawn. Each of its arrows is a tail and then a head.
type route struct {
	legs  []leg
	tails map[*item][]image.Point // by source: as far as the die or, with none, the target
	heads [][]image.Point         // by target: from the die on
	cost  int
}

// draw finds the lines of a bundle, and puts them on the grid. The trunk comes first,
// from the nearest source or, in a variant, another. The other sources join it, and other targets branch off.
func (r *router) draw(b *bundle, variant int, withPlates bool) route {
	r.permit(b)
	sources := slices.Clone(b.sources)
	if target := b.targets[0]; target != nil {
		far := func(it *item) int { return distance(r.centre(it), r.centre(target)) }
		slices.SortStableFunc(sources, func(p, q *item) int { return cmp.Compare(far(p), far(q)) })
	}
	first := variant % len(sources)
	sources[0], sources[first] = sources[first], sources[0]
	trunk := r.trunk(b, sources[0], withPlates)
	trunk.slides = b.isPlain()
	rt := route{tails: map[*item][]image.Point{}}
	r.keep(&rt, trunk)

	fork := len(trunk.points) - 1
	if b.die != nil {
		die := trunk.find(b.die)
		fork = die.index + slices.Index(trunk.points[die.index:], middle(die.cells))
	}
	rt.heads = append(rt.heads, trunk.points[fork:])
	for i := 1; i < len(b.targets); i++ {
		branch := r.branch(b, i, trunk.find(b.die).cells, sources[0])
		branch.slides = true
		r.keep(&rt, branch)
		rt.heads = append(rt.heads, append([]image.Point{trunk.points[fork]}, branch.points...))
	}

	rt.tails[sources[0]] = trunk.points[:fork+1]
	for _, source := range sources[1:] {
		rt.tails[source] = rt.tails[sources[0]]
		if b.many == nil {
			r.join(&rt, b, source, sources, fork-trunk.find(b.label).index)
		}
	}
	return rt
}

func (r *router) centre(it *item) image.Point { return middle(r.cellsOf[it.index]) }

func (l leg) find(p *plate) laid {
	return l.plates[slices.IndexFunc(l.plates, func(l laid) bool { return l.plate == p })]
}

func (r *router) trunk(b *bundle, source *item, withPlates bool) leg {
	target, keepRight := b.targets[0], 0
	if b.paired {
		keepRight = 1
	}
	var stops []stop
	if withPlates {
		stops = r.stops(b, source)
	}
	if b.many != nil {
		slices.Reverse(stops)
		q := query{from: r.ports(target, false, 0), stops: stops}
		return r.seek(q, r.centre(target), r.centre(target)).reversed()
	}
	q := query{from: r.ports(source, source.holds(target), keepRight), stops: stops}
	if len(b.sources) > 1 {
		q.runUp = runUp
	}
	return r.seekTarget(q, r.centre(source), source, target, keepRight)
}

// stops says where the plates of a trunk would best lie. A die lies among its
// states, and a label before which lines must merge lies near the end.
func (r *router) stops(b *bundle, source *item) (stops []stop) {
	ends := b.ends()
	var near image.Point
	for _, end := range ends {
		near = near.Add(r.centre(end))
	}
	near = near.Div(len(ends))
	pull := 2
	switch target := b.targets[0]; {
	case b.isAside() || b.isPlain():
		pull = 0
	case b.die == nil && target != nil:
		near, pull = r.centre(source).Add(toward(r.centre(source), r.cellsOf[target.index])), 3
	}
	for _, p := range b.trunk() {
		if p == b.label || p == b.die {
			stops = append(stops, stop{p, near, pull})
		} else {
			stops = append(stops, stop{plate: p})
		}
	}
	return stops
}

func (r *router) branch(b *bundle, target int, die image.Rectangle, source *item) leg {
	var q query
	for h, ahead := range headings {
		if p := middle(die).Add(ahead); p.In(r.area.Inset(2)) {
			penalty := int(r.at(p).penalty[h%2]) - underCost // the die itself is not in the way
			q.from = append(q.from, port{p, heading(h), max(penalty, 0)})
		}
	}
	for _, p := range b.branch(target) {
		q.stops = append(q.stops, stop{plate: p})
	}
	return r.seekTarget(q, middle(die), source, b.targets[target], 0)
}

// seekTarget ends a query at a target, which is nil for the previous state.
func (r *router) seekTarget(q query, from image.Point, source, target *item, keepRight int) leg {
	if target == nil {
		return r.seek(q, from, from)
	}
	q.to, q.aim = r.arrivals(target, target.holds(source), keepRight), r.cellsOf[target.index]
	if q.to == nil {
		q.from = nil
	} else if target.holds(source) {
		q.aim = nearest(q.to, from)
	}
	return r.seek(q, from, r.centre(target))
}

func (r *router) seek(q query, from, to image.Point) leg {
	for _, e := range r.efforts {
		if q.from == nil || r.work > mostWork {
			break
		}
		if l, found := r.find(q, e); found {
			return l
		}
	}
	return r.direct(from, to, q.stops)
}

func (l leg) reversed() leg {
	slices.Reverse(l.points)
	for i := range l.plates {
		l.plates[i].index = 0
	}
	return l
}
