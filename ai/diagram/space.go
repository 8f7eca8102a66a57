package diagram

import (
	"image"
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// An axis picks the x or the y of things, so that columns and rows share their code.
type axis int

const (
	horizontal axis = iota
	vertical
)

func (a axis) of(p image.Point) int       { return [...]int{p.X, p.Y}[a] }
func (a axis) ofVec(v geom.Vec) float64   { return [...]float64{v.X, v.Y}[a] }
func (a axis) vec(along float64) geom.Vec { return [...]geom.Vec{{X: along}, {Y: along}}[a] }
func (a axis) across() axis               { return 1 - a }

// faces reports whether two slots share a row, for the horizontal axis, or a column.
func (a axis) faces(p, q image.Rectangle) bool {
	b := a.across()
	return b.of(p.Min) < b.of(q.Max) && b.of(q.Min) < b.of(p.Max)
}

// space turns slots into places, which fill the room and lie in the middle of it.
func (s *scene) space(arranged slots) {
	s.separate(arranged)
	s.stretch(horizontal)
	s.stretch(vertical)
	shift := s.snap(s.Size.Scale(0.5).Sub(s.root.rect.Center()))
	s.root.eachLeaf(func(leaf *item) { leaf.rect = leaf.rect.moved(shift) })
	s.enclose(s.root)
}

// separate moves the columns and the rows apart until boxes and labels fit between them.
func (s *scene) separate(arranged slots) {
	for _, it := range slices.Backward(s.items) {
		it.slot = image.Rectangle{}
		if !it.open() {
			at := arranged[it.state]
			it.slot, it.rect = image.Rectangle{at, at.Add(image.Pt(1, 1))}, around(geom.Vec{}, it.size)
		}
		for _, child := range it.children {
			it.slot = it.slot.Union(child.slot)
		}
	}
	lanes := s.lanes()
	for _, a := range []axis{horizontal, vertical} {
		for _, start := range s.afterGaps(a) {
			s.push(a, start, s.shortfall(a, start, lanes))
		}
	}
	s.enclose(s.root)
}

// afterGaps returns the columns, or the rows, that are not empty, but for the first.
func (s *scene) afterGaps(a axis) (starts []int) {
	s.root.eachLeaf(func(leaf *item) { starts = append(starts, a.of(leaf.slot.Min)) })
	slices.Sort(starts)
	return slices.Compact(starts)[1:]
}

// lanes guesses how many cells each gap needs for arrows that only pass through it.
func (s *scene) lanes() float64 {
	passed := 0
	for _, b := range s.bundles {
		var span image.Rectangle
		for _, end := range b.ends() {
			span = span.Union(image.Rectangle{end.slot.Min, end.slot.Min.Add(image.Pt(1, 1))})
		}
		passed += max(span.Dx()+span.Dy()-3, 0)
		if b.isAside() || b.die != nil {
			passed += 3
		}
	}
	return min(float64(passed)/float64(len(s.items)), 16)
}

// push moves a column, or a row, and all that come after it.
func (s *scene) push(a axis, start int, by float64) {
	s.root.eachLeaf(func(leaf *item) {
		if a.of(leaf.slot.Min) >= start {
			leaf.rect = leaf.rect.moved(a.vec(by))
		}
	})
}

// shortfall returns how much farther a column, or a row, must be from those before it.
func (s *scene) shortfall(a axis, start int, lanes float64) (most float64) {
	s.enclose(s.root)
	need := func(p, q *item, cells float64) {
		if a.of(p.slot.Max) <= start && a.of(q.slot.Min) == start {
			gap := a.ofVec(q.rect.Center().Sub(p.rect.Center())) - a.ofVec(p.rect.size().Add(q.rect.size()))/2
			most = max(most, cells*s.pitch-gap)
		}
	}
	for _, q := range s.items[1:] {
		if a.of(q.slot.Min) != start {
			continue
		}
		for _, p := range s.items[1:] {
			if a.of(p.slot.Max) > start {
				continue
			}
			if p.parent == q.parent && a.faces(p.slot, q.slot) {
				need(p, q, a.ofVec(s.leastGap)+math.Floor(lanes))
			} else if p.parent == q.parent || !p.open() && !q.open() {
				need(p, q, 2)
			}
		}
	}
	for _, b := range s.bundles {
		if b.many != nil || b.targets[0] == nil {
			continue
		}
		cells, target := a.of(b.label.cells)+3, b.targets[0]
		if len(b.sources) > 1 {
			cells += runUp - 1
		}
		for _, source := range b.sources {
			if a.faces(source.slot, target.slot) {
				need(source, target, float64(cells))
				need(target, source, float64(cells))
			}
		}
	}
	return s.points(s.cells(most))
}

// stretch shares the spare room among the gaps, and leaves a margin for arrows.
func (s *scene) stretch(a axis) {
	starts := s.afterGaps(a)
	if len(starts) == 0 {
		return
	}
	size, gaps := a.ofVec(s.root.rect.size()), float64(len(starts))
	comfortable := gaps*(a.ofVec(s.mostGap)+10*s.lanes())*s.pitch + (gaps+1)*a.ofVec(s.itemOf[s.Table.Start].size)
	spare := min(a.ofVec(s.Size)-s.points(2*margin)-s.aside(a), comfortable) - size
	for _, start := range starts {
		s.push(a, start, s.points(max(int(spare/gaps/s.pitch), 0)))
	}
	s.enclose(s.root)
}

// aside guesses the room that labels need outside the states.
func (s *scene) aside(a axis) (room float64) {
	for _, b := range s.bundles {
		if b.home == s.root && b.isAside() {
			room = max(room, s.points(a.of(b.length()))/2)
		}
	}
	return room
}

// margin is the cells to leave round a picture that has room for it.
const margin = 2
