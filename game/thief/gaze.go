package thief

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// gazes remembers the tiles that a soldier watches from each pose, since a round comes
// back to the same poses in every lap and under every seed. Goroutines can share it.
type gazes struct {
	known sync.Map // by pose: its *tiles
	bits  atomic.Int64
}

// mostGazeBits bounds their memory to 2 MB.
const mostGazeBits = 16 << 20

// A pose is all that decides what a soldier watches.
type pose struct {
	cone        geom.Cone
	daydreaming bool
	open        level.Gates
	lamps       string
	in          window
}

// of returns the tiles on which a soldier would see or feel the player. The caller must not change them.
func (z *gazes) of(g guard.Guard, w *world.World, in window) *tiles {
	lamps, _ := binary.Append(nil, binary.LittleEndian, w.Squad.Light().Bits()) // plain numbers cannot fail
	key := pose{g.Cone(), g.Daydreaming(), w.Open, string(lamps), in}
	if watched, ok := z.known.Load(key); ok {
		return watched.(*tiles)
	}
	watched := in.where(sightBounds(g), func(c nav.Cell) bool { return watches(g, &key.cone, c) })
	const entryBits = 2000
	used := z.bits.Add(int64(watched.BitLen() + entryBits))
	if used < mostGazeBits {
		z.known.Store(key, watched)
	}
	return watched
}

func sightBounds(g guard.Guard) image.Rectangle {
	return around(nav.CellAt(g.Pos), int(g.Cone().Range)+2)
}

// samples are the points of a tile that are tried, from its middle.
var samples = []geom.Vec{{}, {X: 0.35, Y: 0.35}, {X: -0.35, Y: 0.35}, {X: 0.35, Y: -0.35}, {X: -0.35, Y: -0.35}}

func watches(g guard.Guard, cone *geom.Cone, c nav.Cell) bool {
	const touchRange, sampleRange = 0.9, 0.5 // tiles
	to := c.Center().Sub(cone.Apex)
	ahead, aside := cone.Heading.Dot(to), math.Abs(cone.Heading.Cross(to))
	switch {
	case g.Pos.Within(touchRange, c.Center()):
		return true
	case !g.Pos.Within(cone.Range+sampleRange, c.Center()) || cone.Edge.Cross(geom.V(ahead, aside)) > sampleRange:
		return false // the whole tile is outside his cone, as most are
	}
	return slices.ContainsFunc(samples, func(offset geom.Vec) bool { return g.Sees(c.Center().Add(offset)) })
}
