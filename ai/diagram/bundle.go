package diagram

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
)

// mostLines is how many sources are joined by lines. More would be a tangle, so a mark
// stands for them. For a rule that applies everywhere, it does so from this many on.
const mostLines = 3

// A bundle is the arrows that run through one label: those of a rule, or of
// several rules with the same ends. Its sources merge before the label. If it has
// several targets, it forks at a die after the label.
type bundle struct {
	ways    []way
	sources []*item
	targets []*item // nil stands for the previous state

	many   *plate // in place of lines from the sources
	label  *plate
	die    *plate
	shares []*plate // by target, if there is a die
	back   *plate   // for the previous state
	home   *item    // the innermost box that it need not leave
	paired bool     // another bundle goes the opposite way
}

func (s *scene) addBundles() {
	for _, w := range s.ways() {
		s.addWay(w)
	}
	joined := map[[2]*item]bool{}
	for _, b := range s.bundles {
		s.addPlates(b)
		b.home = b.findHome()
		if b.isPlain() {
			joined[[2]*item{b.sources[0], b.targets[0]}] = true
		}
	}
	for _, b := range s.bundles {
		b.paired = b.isPlain() && joined[[2]*item{b.targets[0], b.sources[0]}]
	}
	s.makeRoomInBoxes()
}

func (s *scene) addWay(w way) {
	const mostStacked = 4
	b := &bundle{}
	for _, target := range w.targets {
		var it *item
		if target.State != fsm.Previous {
			it = s.itemOf[target.State]
		}
		b.targets = append(b.targets, it)
	}
	w.sources = slices.DeleteFunc(w.sources, func(source fsm.StateID) bool {
		return !slices.ContainsFunc(w.targets, func(t fsm.Target) bool { return !s.hides(source, t.State) })
	})
	for _, source := range w.sources {
		if !slices.Contains(b.sources, s.itemOf[source]) {
			b.sources = append(b.sources, s.itemOf[source])
		}
	}
	if b.sources == nil {
		return
	}
	twin := slices.IndexFunc(s.bundles, func(other *bundle) bool {
		return len(b.targets) == 1 && len(other.ways) < mostStacked && slices.Equal(b.targets, other.targets) && slices.Equal(b.sources, other.sources)
	})
	if twin >= 0 {
		b = s.bundles[twin]
	} else {
		s.bundles = append(s.bundles, b)
	}
	b.ways = append(b.ways, w)
}

// hides reports whether an arrow lies within a folded box.
func (s *scene) hides(from, to fsm.StateID) bool {
	it := s.itemOf[from]
	return to != fsm.Previous && s.itemOf[to] == it && (from != it.state || to != it.state)
}

// isPlain reports whether the bundle is one line from a state to a state.
func (b *bundle) isPlain() bool {
	return len(b.sources) == 1 && len(b.targets) == 1 && b.targets[0] != nil
}

// ends returns the items that the bundle's lines touch.
func (b *bundle) ends() []*item {
	ends := slices.DeleteFunc(slices.Clone(b.targets), func(it *item) bool { return it == nil })
	if b.many != nil {
		return ends
	}
	return append(ends, b.sources...)
}

func (b *bundle) findHome() *item {
	ends := b.ends()
	home := ends[0]
	for slices.ContainsFunc(ends, func(end *item) bool { return end != home && !home.holds(end) }) {
		home = home.parent
	}
	if !slices.ContainsFunc(ends, home.holds) {
		home = home.parent
	}
	for b.many != nil && home.parent != nil {
		home = home.parent
	}
	return home
}

// isAside reports whether the bundle's label has no gap between two states to lie in.
func (b *bundle) isAside() bool {
	ends := b.ends()
	return !slices.ContainsFunc(ends, func(end *item) bool { return end != ends[0] }) || slices.Contains(ends, b.home)
}

// makeRoomInBoxes does not depend on where the states are, so that pinning them changes no box.
func (s *scene) makeRoomInBoxes() {
	widest := make([]float64, len(s.items))
	for _, b := range s.bundles {
		box, width := b.home, s.points(b.label.cells.X)
		box.size.X = max(box.size.X, width+s.points(2*s.boxPadding), width+widest[box.index])
		widest[box.index] = max(widest[box.index], width)
		box.size.Y = min(box.size.Y+s.points(b.label.cells.Y), s.points(16))
		if b.isAside() || b.die != nil || len(b.sources) > 1 {
			box.bottomRoom = max(box.bottomRoom, s.points(b.length().Y-s.boxPadding)) + min(box.bottomRoom, s.points(2))
		}
	}
}
