package move

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/buckets"
	"github.com/cudgel/cudgel/ai/nav"
)

// Crowd is all the walkers on one grid. Each tick, move them with GoTo or Stride,
// and then call EndTick.
type Crowd struct {
	Walkers []Walker
	pairs   []pair
	state

	// Scratch space, which follows from the rest.
	laid    *nav.Grid // its own copy of the map with gates
	finder  nav.Finder
	buckets buckets.Table
	pushed  []shove
}

// state is the part of a crowd that is copied by assignment.
type state struct {
	Absent int // of the Walkers: those who wait to be dropped, and count for nothing

	ticks int32
	spent int // on paths, and not yet paid for by time

	grid  *nav.Grid // nil until the gates have been laid
	gates *nav.Gates
	open  uint64
}

// Add puts a walker on the floor nearest to where he is.
func (c *Crowd) Add(w Walker) {
	w.Pos = c.footing(w.Pos)
	c.Walkers = append(c.Walkers, w)
}

// Renumber follows a caller who has dropped some of the Walkers. For each old
// slot, it takes the new one or -1.
func (c *Crowd) Renumber(slots []int32) {
	for i, p := range c.pairs {
		c.pairs[i] = pair{slots[p.a], slots[p.b]}
	}
	c.pairs = slices.DeleteFunc(c.pairs, func(p pair) bool { return p.a < 0 || p.b < 0 })
}

// Len returns the number of walkers, but for the Absent.
func (c *Crowd) Len() int { return len(c.Walkers) - c.Absent }

// Revive brings back a walker who was Dead, on the floor nearest to where he is.
func (c *Crowd) Revive(w *Walker) { w.Pos, w.Dead = c.footing(w.Pos), false }

// footing returns the place nearest to p where a walker fits.
func (c *Crowd) footing(p geom.Vec) geom.Vec { return c.Grid().Nearest(nav.CellAt(p), p, Radius) }

// EndTick pushes apart those who overlap, and renews the budget for paths.
func (c *Crowd) EndTick() {
	c.separate()
	c.spent = max(c.spent-c.mostEffort(), 0)
	c.ticks++
}

// Reserve makes room, so that the ticks of its walkers allocate nothing. It must have one.
func (c *Crowd) Reserve() {
	n := len(c.Walkers)
	const ordinaryMap = 256 * 256 // tiles; a search of a larger one can make its own room
	if width, height := c.Grid().Size(); width*height <= ordinaryMap {
		here := nav.CellAt(c.Walkers[0].Pos)
		c.finder.Path(c.Grid(), here, here) // the first search makes room for the others
	}
	c.buckets.Reset(n, pairRange)
	c.pairs, c.pushed = slices.Grow(c.pairs, n*n/2), slices.Grow(c.pushed, n)
}

// CopyFrom makes the crowd the same as another, reusing its own memory.
func (c *Crowd) CopyFrom(other *Crowd) {
	c.Walkers, c.pairs = append(c.Walkers[:0], other.Walkers...), append(c.pairs[:0], other.pairs...)
	c.state = other.state
	if c.gates != nil {
		c.grid = nil // which is the other's own
	}
}

// Pairs returns how many pairs of walkers are near each other.
func (c *Crowd) Pairs() int { return len(c.pairs) }
