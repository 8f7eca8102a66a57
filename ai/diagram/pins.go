package diagram

import (
	"maps"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

const farthestPin = 1e6

// Pins returns a pin for every state as it is drawn, and the pins that the layout
// was given for hidden states. With them, the same picture comes again.
func (l Layout) Pins() map[string]geom.Vec {
	pins := map[string]geom.Vec{}
	maps.Copy(pins, l.pins)
	for _, n := range l.Nodes {
		if !n.Open {
			pins[pinName(l.table, n.State)] = n.Rect.Center()
		}
	}
	return pins
}

func pinName(t *fsm.Table, state fsm.StateID) string { return problem.Fold(t.NameOf(state)) }

// pin returns the middle of the pins inside a state or, if there are none, its own.
func (s *scene) pin(state fsm.StateID) (geom.Vec, bool) {
	var inside []geom.Vec
	for _, child := range s.Table.Children(state) {
		if pin, ok := s.pin(child); ok {
			inside = append(inside, pin)
		}
	}
	if inside != nil {
		return geom.NewPolygon(inside...).Center(), true
	}
	pin, ok := s.Pins[pinName(s.Table, state)]
	return pin, ok && math.Abs(pin.X) <= farthestPin && math.Abs(pin.Y) <= farthestPin
}

// A placer places the items that have no pin among those that have.
type placer struct {
	*scene
	placed []bool // by item: it has a place or, for a box, some of its children have
}

// placePinned gives every item a place, and reports false if no state has a pin.
func (s *scene) placePinned() bool {
	if !slices.ContainsFunc(s.root.children, func(it *item) bool { _, ok := s.pin(it.state); return ok }) {
		return false
	}
	p := placer{s, make([]bool, len(s.items))}
	pins := map[*item]geom.Vec{}
	s.root.eachLeaf(func(leaf *item) {
		if pin, ok := s.pin(leaf.state); ok {
			pins[leaf] = pin
			p.mark(leaf)
		}
	})
	// A box without pins moves as one piece, in the shape that it would have anyway.
	if slices.ContainsFunc(s.items, func(it *item) bool { return it.open() && !p.placed[it.index] }) {
		s.space(s.anneal(0, nil))
	}
	s.root.eachLeaf(func(leaf *item) { leaf.rect = around(leaf.rect.Center(), leaf.size) })
	for leaf, pin := range pins {
		leaf.rect = around(pin, leaf.size)
	}
	for _, it := range s.items[1:] {
		if !p.placed[it.index] {
			p.place(it)
		}
	}
	s.enclose(s.root)
	return true
}

func (p placer) mark(it *item) {
	for ; it != nil; it = it.parent {
		p.placed[it.index] = true
	}
}

// place moves an item to the nearest place where it, and the boxes that grow
// round it, are clear of the others. Failing that, it takes the least bad place.
func (p placer) place(it *item) {
	p.outline(p.root)
	want, step := p.wantedPlace(it), p.points(4)
	reach := int(min(max(p.root.rect.W, p.root.rect.H)+it.rect.W+it.rect.H+4*step, 4000) / step)
	best, least := want, math.Inf(1)
	for offset := range rings(reach + 4) {
		at := want.Add(geom.V(float64(offset.X), float64(offset.Y)).Scale(step))
		if crowding := p.crowding(it, it.rect.moved(p.snap(at.Sub(it.rect.Center()))), least); crowding < least {
			best, least = at, crowding
		}
		if least == 0 {
			break
		}
	}
	shift := p.snap(best.Sub(it.rect.Center()))
	it.eachLeaf(func(leaf *item) {
		leaf.rect = leaf.rect.moved(shift)
		p.mark(leaf)
	})
}

// outline is enclose for the part of a box that has its place.
func (p placer) outline(box *item) {
	first := true
	for _, child := range box.children {
		if !p.placed[child.index] {
			continue
		}
		p.outline(child)
		if first {
			box.rect, first = child.rect, false
		}
		box.rect = box.rect.union(child.rect)
	}
	if box.open() && box != p.root {
		box.rect = p.frame(box, box.rect)
	}
}

// wantedPlace returns where an item would best be: at its own pin, by a state that an
// arrow joins it to, or else among its siblings.
func (p placer) wantedPlace(it *item) geom.Vec {
	if pin, ok := p.pin(it.state); ok {
		return pin
	}
	for _, b := range p.bundles {
		ends := b.ends()
		i := slices.IndexFunc(ends, func(end *item) bool { return p.placed[end.index] && it.parent.holds(end) })
		if i >= 0 && slices.Contains(ends, it) {
			return ends[i].rect.Center()
		}
	}
	return it.parent.rect.Center()
}

// crowding returns how much an item at r would overlap others, or any figure above enough.
func (p placer) crowding(it *item, r Rect, enough float64) (area float64) {
	const worse = 100 // to overlap than to leave no room for a label
	roomy := Rect{r.X - p.longestLine, r.Y - p.points(6), r.W + 2*p.longestLine, r.H + p.points(12)}
	for ; it != p.root; it = it.parent {
		for _, other := range it.parent.children {
			if other != it && p.placed[other.index] {
				area += roomy.overlap(other.rect) + worse*r.grown(p.pitch).overlap(other.rect)
			}
			if area >= enough {
				return area
			}
		}
		r = p.frame(it.parent, r).union(it.parent.rect)
		roomy = Rect{}
	}
	return area
}
