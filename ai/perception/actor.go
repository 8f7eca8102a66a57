package perception

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// ID tells an actor from all others, for as long as he exists. A soldier's is his index.
// One whom the caller moves has the caller's own ID, made negative.
type ID int32

// Nobody is the ID of no actor.
const Nobody ID = math.MinInt32

// Side is a number from 0. Actors of different sides are enemies. Side 0 is for
// those whom the caller moves, and who sense nothing.
type Side int32

// Actor is anybody who can be sensed, alive or dead.
type Actor struct {
	ID   ID
	Side Side
	Pos  geom.Vec
}
