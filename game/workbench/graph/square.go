package graph

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/problem"
)

// square has the places of a newcomer's first states. A new state has no arrows yet
// by which to place it, and in a square it is near to all the others.
var square = [...]geom.Vec{{X: 120, Y: 60}, {X: 120, Y: 240}, {X: 480, Y: 60}, {X: 480, Y: 240}}

// fitsSquare reports whether there is a corner for one more state, and the user has placed none himself.
func (v *View) fitsSquare() bool {
	if len(v.Table.States) >= len(square) {
		return false
	}
	for state := range fsm.StateID(len(v.Table.States)) {
		place, isPinned := v.file().Layout[v.key(state)]
		if v.parent(state) != ground || isPinned && place != square[state] {
			return false
		}
	}
	return true
}

func (v *View) addToSquare() {
	v.newState(v.camera.center, func(state fsm.State) {
		pins := map[string]geom.Vec{problem.Fold(state.Name): square[len(v.Table.States)]}
		for old := range fsm.StateID(len(v.Table.States)) {
			pins[v.key(old)] = square[old]
		}
		doc, err := v.Doc.AddState(state)
		if err == nil {
			doc, err = pinned(doc, pins)
		}
		if v.owner.Edit(doc, err) {
			v.Fit()
			v.offerName(state.Name)
		}
	})
}
