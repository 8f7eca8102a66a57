package diagram

import (
	"image"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// A scene is a layout in the making.
type scene struct {
	Graph
	Options
	*style
	measure measure
	odds    func(float64) string

	root    *item
	items   []*item // the root first, and each parent before its children
	itemOf  []*item // by state: its own item, or the folded box that hides it
	bundles []*bundle
}

// An item is a state that can be seen, or the root that holds them all.
type item struct {
	state    fsm.StateID
	index    int
	parent   *item
	children []*item // none, if it is folded

	name, doing Text
	size        geom.Vec // for a box, the least
	bottomRoom  float64  // more room at the bottom of a box, for labels

	slot image.Rectangle
	rect Rect
}

func (it *item) open() bool { return it.children != nil }

// holds reports whether another item is inside this one.
func (it *item) holds(other *item) bool {
	for other != nil && other.parent != it {
		other = other.parent
	}
	return other != nil
}

func (it *item) eachLeaf(visit func(*item)) {
	if !it.open() {
		visit(it)
	}
	for _, child := range it.children {
		child.eachLeaf(visit)
	}
}

func newScene(g Graph, o Options, odds func(float64) string) *scene {
	s := &scene{Graph: g, Options: o, style: styleFor(o), measure: o.Measure, odds: odds, itemOf: make([]*item, len(g.Table.States))}
	if o.Measure == nil {
		s.measure = guessWidth
	}
	s.Size = geom.V(max(o.Size.X, 1), max(o.Size.Y, 1))
	s.root = s.add(top, nil)
	s.addBundles()
	return s
}

func (s *scene) add(state fsm.StateID, parent *item) *item {
	it := &item{state: state, index: len(s.items), parent: parent}
	s.items = append(s.items, it)
	if state == top || s.isBox(state) && (s.Folded == nil || !s.Folded(state)) {
		for _, child := range s.children(state) {
			it.children = append(it.children, s.add(child, it))
		}
	}
	if state != top {
		s.claim(state, it)
		s.title(it)
	}
	return it
}

// claim makes an item stand for a state, and for those inside it that have no item.
func (s *scene) claim(state fsm.StateID, it *item) {
	if s.itemOf[state] == nil {
		s.itemOf[state] = it
		for _, child := range s.Table.Children(state) {
			s.claim(child, it)
		}
	}
}

// title gives an item its words, and the size that they need.
func (s *scene) title(it *item) {
	it.name = s.measure.text(s.Table.NameOf(it.state), s.name, s.longestName)
	doing := strings.Join(s.Table.Doing(it.state), ", ")
	switch {
	case s.isBox(it.state) && !it.open():
		doing = s.names(s.Table.Children(it.state))
	case doing == "" && !it.open():
		doing = s.Table.States[it.state].Goal
	}
	if !s.Brief {
		it.doing = s.measure.text(doing, s.doing, s.longestName)
	}
	width := max(s.foldWidth(it)+it.name.Rect.W, it.doing.Rect.W)
	if it.open() {
		width = s.foldWidth(it) + it.name.Rect.W + s.pitch + it.doing.Rect.W
	}
	it.size = geom.V(s.even(max(width+2*s.namePadding, s.points(s.leastWidth))), s.points(s.height))
}

func (s *scene) foldWidth(it *item) float64 {
	if !s.isBox(it.state) || s.Brief && it.open() {
		return 0
	}
	return s.name.Size
}

// enclose grows a box round its children. Boxes among them are grown first.
func (s *scene) enclose(it *item) {
	if !it.open() {
		return
	}
	for _, child := range it.children {
		s.enclose(child)
	}
	it.rect = it.children[0].rect
	for _, child := range it.children {
		it.rect = it.rect.union(child.rect)
	}
	if it != s.root {
		it.rect = s.frame(it, it.rect)
	}
}

// frame returns the outline of a box whose children lie in a rectangle.
func (s *scene) frame(box *item, inner Rect) Rect {
	r := inner.grown(s.points(s.boxPadding))
	wider := s.even(max(box.size.X-r.W, 0))
	taller := s.even(max(box.size.Y-r.H, 0))
	return Rect{r.X - wider/2, r.Y - taller/2 - s.points(s.bar), r.W + wider, r.H + taller + s.points(s.bar) + box.bottomRoom}
}
