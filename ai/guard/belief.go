package guard

import (
	"iter"

	"github.com/cudgel/cudgel/ai/internal/occupancy"
	"github.com/cudgel/cudgel/ai/nav"
)

// Belief is an occupancy map: where an enemy who was lost from sight may be by now. It
// spreads over the floor from where he was last seen, and is wiped where the soldier looks.
type Belief struct{ occupancy occupancy.Belief }

// Belief returns where he thinks the enemy may be, or nil if he is not searching.
func (g Guard) Belief() *Belief {
	if place := g.memory().search; place != 0 {
		return &g.squad.searches[place-1].belief
	}
	return nil
}

// Cells yields each cell where the enemy may be, with a weight that is about 1 for
// open floor near the spot.
func (b *Belief) Cells() iter.Seq2[nav.Cell, float64] { return b.occupancy.Cells() }

// Holds reports whether the enemy may be in a cell.
func (b *Belief) Holds(c nav.Cell) bool { return b.occupancy.Holds(c) }
