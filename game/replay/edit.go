package replay

import (
	"bytes"
	"maps"
	"reflect"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/world"
)

// Edit is a change made to a running world. It is one of six things, told by
// the first of Brain, Rule, Route, Remove, Send and Rewire that is set.
type Edit struct {
	Tick int32
	Role string // whom it is for: a role's name, or TheLevel. For a Brain, "" is every soldier.

	Brain string    // a new brain, by name or path
	Files files.Set // and what it is read from

	// Continues marks a brain that goes on from the edit before it, as in one drag
	// of a slider. It does not count toward MaxEdits.
	Continues bool

	Rule    string    // new odds for the rule with this label:
	Chance  float64   // its chance or, if there are any,
	Weights []float64 // its weights

	Route  []geom.Vec // a new soldier, of a role or a built-in brain
	Facing float64    // his degrees, on a post

	Remove int // a soldier to take away, counted from 1

	Send string // a signal, to be sent in the tick that follows

	// Rewire is a move in the game. Unlike the rest it costs no medal, and a rewind takes it back.
	Rewire *world.Rewiring
}

// TheLevel is the Role of an edit to the level's own brain.
const TheLevel = "(level)"

func (e Edit) equal(other Edit) bool {
	sameFiles := maps.EqualFunc(e.Files, other.Files, bytes.Equal) // none may be nil or empty
	e.Files, other.Files = nil, nil
	return sameFiles && reflect.DeepEqual(e, other)
}
