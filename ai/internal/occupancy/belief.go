// Package occupancy works out where an enemy can have got to on a small square of
// ground: so where to look for him, and where to run from him.
package occupancy

import (
	"iter"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/nav"
)

// BeliefSide is the width and height, in tiles, of the ground that a belief
// covers. It bounds the cost of a search on any map.
const BeliefSide = 32

// Belief is an occupancy map: where somebody who was lost from sight may be by
// now. It spreads over the floor from where he was last seen, and is wiped
// where the seeker looks. It is a plain value.
type Belief struct {
	origin nav.Cell
	spot   geom.Vec
	drift  geom.Vec
	steps  int32

	floor, cover patch
	could        patch // where he may be
	looked       patch // where the seeker has looked; he can only have doubled back there
}

// Reset starts the belief at the spot where he was last seen, going the way of
// drift, which may be zero.
func (b *Belief) Reset(g *nav.Grid, spot, drift geom.Vec) {
	*b = Belief{spot: spot, drift: drift}
	b.origin, b.floor, b.cover = patchAround(g, spot)
	b.could[patchMiddle] = 1 << patchMiddle
}

func (b *Belief) cell(x, y int) nav.Cell {
	return nav.Cell{X: b.origin.X + int16(x), Y: b.origin.Y + int16(y)}
}

func (b *Belief) index(c nav.Cell) (x, y int) { return int(c.X - b.origin.X), int(c.Y - b.origin.Y) }

// Spread lets him move by some tiles.
func (b *Belief) Spread(tiles int) {
	for range tiles {
		b.could.grow(&b.floor, b.steps)
		b.steps++
	}
}

// Wipe rules out the tiles whose centres the seeker can see to be empty. It asks
// only about those that may be within reach of his eye.
func (b *Belief) Wipe(eye geom.Vec, reach float64, sees func(geom.Vec) bool) {
	var near patch
	left, top := b.index(nav.CellAt(eye.Sub(geom.V(reach, reach))))
	right, bottom := b.index(nav.CellAt(eye.Add(geom.V(reach, reach))))
	columns := uint32(1<<max(right+1, 0)-1) &^ uint32(1<<max(left, 0)-1)
	for y := max(top, 0); y <= min(bottom, BeliefSide-1); y++ {
		near[y] = b.could[y] & columns
	}
	for x, y := range near.tiles() {
		if sees(b.cell(x, y).Center()) {
			b.could[y] &^= 1 << x
			b.looked[y] |= 1 << x
		}
	}
}

// Holds reports whether he may be in a cell.
func (b *Belief) Holds(c nav.Cell) bool { return b.could.has(b.index(c)) }

// How much likelier or less likely than open floor a tile is.
const (
	coverOdds  = 4    // people hide
	cornerOdds = 3    // and hug walls
	lookedOdds = 0.05 // and seldom double back
	driftOdds  = 0.9  // and keep going: this much more straight ahead, and less behind
	fadeTiles  = 4    // from the spot, at which the odds have halved
)

func (b *Belief) weight(x, y int) float64 {
	away := b.cell(x, y).Center().Sub(b.spot)
	distance := away.Len()
	weight := (1 + float64(driftOdds*b.drift.Dot(away))/(distance+1)) * fadeTiles / (fadeTiles + distance)
	switch {
	case b.cover.has(x, y):
		weight *= coverOdds
	case !b.floor.has(x-1, y) || !b.floor.has(x+1, y) || !b.floor.has(x, y-1) || !b.floor.has(x, y+1):
		weight *= cornerOdds
	}
	if b.looked.has(x, y) {
		weight *= lookedOdds
	}
	return weight
}

// Cells yields each cell where he may be, with a weight that is about 1 for
// open floor near the spot.
func (b *Belief) Cells() iter.Seq2[nav.Cell, float64] {
	return func(yield func(nav.Cell, float64) bool) {
		for x, y := range b.could.tiles() {
			if !yield(b.cell(x, y), b.weight(x, y)) {
				return
			}
		}
	}
}

// Likeliest returns the cell most worth a look by a seeker at from: its weight,
// for the walking and turning that it costs him.
func (b *Belief) Likeliest(from, heading geom.Vec) (best nav.Cell, ok bool) {
	const (
		setOffTiles = 3 // so that the nearest tile does not always win
		turnTiles   = 2 // the cost of a quarter turn
		heaviest    = (1 + driftOdds) * coverOdds
	)
	var reached patch
	if x, y := b.index(nav.CellAt(from)); b.floor.has(x, y) {
		reached[y] = 1 << x
	}
	worth := 0.0
	for walk := int32(0); heaviest/float64(walk+setOffTiles) > worth; walk++ {
		front := reached
		if reached.grow(&b.floor, walk); reached == front {
			break
		}
		for y := range front {
			front[y] = reached[y] &^ front[y] & b.could[y]
		}
		for x, y := range front.tiles() {
			turn := 1 - heading.Dot(b.cell(x, y).Center().Sub(from).Unit())
			if w := b.weight(x, y) / (float64(walk+setOffTiles) + float64(turn*turnTiles)); w > worth {
				best, ok, worth = b.cell(x, y), true, w
			}
		}
	}
	return best, ok
}

// Code saves or loads the belief as a part of a squad.
func (b *Belief) Code(c *wire.Coder) {
	wire.Ints(c, &b.origin.X, &b.origin.Y)
	c.Vecs(&b.spot, &b.drift)
	wire.Ints(c, &b.steps)
	for _, p := range [...]*patch{&b.floor, &b.cover, &b.could, &b.looked} {
		wire.Array(c, p[:])
	}
}
