package diagram

import "math"

// ports returns the places on an item's rim where a line can leave it, outwards or, for
// a box, inwards. The cheapest is in the middle of a side or, with keepRight, to the
// right of that, which leaves room for a line the other way.
func (r *router) ports(it *item, inwards bool, keepRight int) (ports []port) {
	cells, centre := r.cellsOf[it.index], it.rect.Center()
	for i, side := range sides(cells) {
		out := heading(3 - i)
		along, h := out.axis().across(), out
		if inwards {
			h = out.reverse()
		}
		half, corner := along.ofVec(it.rect.size())/2, r.radius
		if along == vertical && !it.open() {
			corner = r.pitch
		}
		best := float64(keepRight*along.of(headings[(h+1)%4])) * min(half/2, r.points(3))
		for p := side.Min; p.In(withRim(side)); p = p.Add(headings[along]) {
			off := along.ofVec(r.offGrid(p).Sub(centre))
			if math.Abs(off) > half-corner+0.01 || !p.In(r.area.Inset(2)) {
				continue
			}
			cost := math.Abs(off-best) / r.pitch * 4
			if it.open() {
				cost /= 3
			}
			ports = append(ports, port{p, h, int(cost) + int(r.at(p).penalty[h.axis()])})
		}
	}
	return ports
}

// arrivals is ports for a line that ends at the item.
func (r *router) arrivals(it *item, fromInside bool, keepRight int) []port {
	ports := r.ports(it, fromInside, -keepRight)
	for i := range ports {
		ports[i].heading = ports[i].heading.reverse()
	}
	return ports
}

// permit lets a bundle into its home, and into the boxes between that and its ends.
func (r *router) permit(b *bundle) {
	for i := range r.boxCosts {
		r.boxCosts[i] = foreignBoxCost
	}
	r.boxCosts[b.home.index] = 0
	for _, end := range b.ends() {
		for box := end; box != b.home; box = box.parent {
			r.boxCosts[box.parent.index] = 0
		}
	}
}
