package diagram

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// slots gives the column and the row of each state, by its ID.
type slots []image.Point

func (s slots) equal(other slots) bool { return slices.Equal(s, other) }

const (
	leastMoves   = 1000
	movesPerItem = 120
)

// An annealer improves an arrangement by random moves. At first it also accepts
// some that make things worse, which gets it out of dead ends.
type annealer struct {
	*scene
	dice    *rand.Rand
	links   []link
	linksOf [][]int // by item
	leaves  []*item
	core    []*item // those that he reaches without dice, roughly
	firsts  []*item // the starts of the machine and of its boxes
	columns float64 // that fit in the room
	rows    float64

	undo    []placed // the items that this move has changed
	touched []int    // and their links
}

type placed struct {
	*item
	was image.Rectangle
}

func (s *scene) anneal(seed int, core []fsm.StateID) slots {
	a := annealer{scene: s, dice: rand.New(rand.NewPCG(1, uint64(seed)))}
	s.root.eachLeaf(func(leaf *item) { a.leaves = append(a.leaves, leaf) })
	for _, state := range core {
		a.core = append(a.core, s.itemOf[state])
	}
	for _, start := range s.starts() {
		a.firsts = append(a.firsts, s.itemOf[start.state])
	}
	a.addLinks()
	a.measureRoom(seed)
	a.pack(s.root)
	for i := range a.links {
		l := &a.links[i]
		if seed > 0 { // or else all tries would end alike
			l.pull = pull{}.plus(l.pull, 0.5+a.dice.Float64())
		}
		l.cost = l.price()
	}
	moves := leastMoves + movesPerItem*len(s.items)
	for move := range moves {
		left := 1 - float64(move)/float64(moves)
		a.try(1.5 * left * left)
	}
	return a.result()
}

// pack puts the children of a box each in the first free slots, to have something to start from.
func (a *annealer) pack(it *item) {
	if !it.open() {
		it.slot = image.Rect(0, 0, 1, 1)
		return
	}
	area := 0
	for _, child := range it.children {
		a.pack(child)
		area += child.slot.Dx() * child.slot.Dy()
	}
	width := int(math.Round(math.Sqrt(float64(area) * a.columns / a.rows)))
	it.slot = image.Rectangle{}
	for i, child := range it.children {
		at := image.Rectangle{Max: child.slot.Size()}
		for slices.ContainsFunc(it.children[:i], func(other *item) bool { return other.slot.Overlaps(at) }) {
			at = at.Add(image.Pt(1, 0))
			if at.Max.X > width {
				at = at.Add(image.Pt(-at.Min.X, 1))
			}
		}
		a.moveTo(child, at.Min)
		it.slot = it.slot.Union(child.slot)
	}
}

func (a *annealer) result() slots {
	result := make(slots, len(a.itemOf))
	for _, leaf := range a.leaves {
		result[leaf.state] = leaf.slot.Min.Sub(a.root.slot.Min)
	}
	return result
}

// measureRoom works out how many columns and rows fit, from a first packing. Each try
// guesses a little differently.
func (a *annealer) measureRoom(try int) {
	a.columns, a.rows = 1, 1
	a.pack(a.root)
	a.separate(a.result())
	gap := a.leastGap.Scale(a.pitch)
	skew := [...]geom.Vec{{X: 1, Y: 1}, {X: 1.2, Y: 0.85}, {X: 0.85, Y: 1.15}, {X: 1.4, Y: 0.85}}[try%4]
	if !a.Brief && a.Size.X < phoneWidth {
		skew.X *= 0.7 // labels make a row far wider than its states, and here there is no width to spare
	}
	a.columns = skew.X * (a.Size.X + gap.X) / (a.root.rect.W + gap.X) * float64(a.root.slot.Dx())
	a.rows = skew.Y * (a.Size.Y + gap.Y) / (a.root.rect.H + gap.Y) * float64(a.root.slot.Dy())
	// A large machine cannot fit, but it can have the shape of the room.
	growth := math.Sqrt(max(1.3*float64(len(a.leaves))/(a.columns*a.rows), 1))
	a.columns *= growth
	a.rows *= growth
}

func (a *annealer) shapeCost() float64 {
	all := a.root.slot
	overflow := max(float64(all.Dx())/a.columns-1, 0) + max(float64(all.Dy())/a.rows-1, 0)
	cost := overflowCost*float64(len(a.leaves))*overflow + coreCost*spread(a.core)/float64(len(a.core)*len(a.core)+1)
	for _, first := range a.firsts {
		cost += startCost * float64(distance(first.slot.Min, first.parent.slot.Min))
	}
	return cost
}
