package diagram

func (r *router) keep(rt *route, l leg) {
	rt.legs = append(rt.legs, l)
	rt.cost += r.cost(l)
	r.paint(l, 1)
}

// restore puts a route back that was erased.
func (r *router) restore(old route) route {
	rt := route{tails: old.tails, heads: old.heads}
	for _, l := range old.legs {
		r.keep(&rt, l)
	}
	return rt
}

// cost is what a leg that is not on the grid would pay there.
func (r *router) cost(l leg) (cost int) {
	if l.direct {
		return 100 * bendCost
	}
	for i := 1; i < len(l.points); i++ {
		p, way := l.points[i], l.points[i].Sub(l.points[i-1])
		cost += stepCost + int(r.at(p).penalty[abs(way.Y)])
		if i+1 < len(l.points) && l.points[i+1].Sub(p) != way {
			cost += bendCost
		}
	}
	for _, p := range l.plates {
		cost += r.plateCost(p.cells)
	}
	return cost
}

func (r *router) erase(rt route) {
	for _, l := range rt.legs {
		r.paint(l, -1)
	}
}

func (r *router) paint(l leg, sign int32) {
	if !l.direct {
		r.ink(l.points, sign)
	}
	for _, p := range l.plates {
		r.cover(p.cells, sign)
	}
}

// price returns what a route costs among the others as they now are.
func (r *router) price(rt route) int {
	r.erase(rt)
	return r.restore(rt).cost
}
