package guard

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/problem"
)

// A brainID finds a brain again in another process.
type brainID struct {
	name string
	sum  uint64 // of all that changes what its soldiers do, but for Go code
	look uint64 // it only chooses between brains that have one name and one sum
}

func (id brainID) anyLook() brainID { return brainID{name: id.name, sum: id.sum} }

func (b *Brain) id() brainID {
	behaviour := wire.Sum(func(c *wire.Coder) {
		mind, _ := b.NewMind(0, fsm.Dice{}).MarshalBinary() // which holds the machine's fingerprint
		c.Bytes(mind)
		c.Bytes([]byte(problem.Fold(b.Side)))
		for state := range b.States {
			body := b.bodyIn(fsm.StateID(state), b.Body)
			body.code(c)
		}
	})
	look := wire.Sum(func(c *wire.Coder) { c.Bytes(fmt.Append(nil, b.Look)) })
	return brainID{b.Name, behaviour, look}
}

// A brainFinder matches the brains of a save with those that a squad knows.
type brainFinder struct {
	known     map[brainID][]*Brain // each under its ID, and under that ID with any look
	names     []string
	standsFor map[*Brain]brainID // so that two brains never become one
}

func (q *Squad) newBrainFinder() *brainFinder {
	f := &brainFinder{known: map[brainID][]*Brain{}, standsFor: map[*Brain]brainID{}}
	for _, b := range slices.Concat(q.brains, q.archetypes().brains) {
		if b != nil && b.Machine != nil {
			f.add(b)
		}
	}
	return f
}

func (f *brainFinder) add(b *Brain) {
	id := b.id()
	f.names = append(f.names, id.name)
	for _, key := range [...]brainID{id, id.anyLook()} {
		if alike := f.known[key]; len(alike) < 2 && !slices.Contains(alike, b) { // two are enough for doubt
			f.known[key] = append(alike, b)
		}
	}
}

// find prefers the same look. It does not guess between two brains, whose Go code may differ.
func (f *brainFinder) find(id brainID) (*Brain, error) {
	alike := f.known[id]
	if alike == nil {
		alike = f.known[id.anyLook()]
	}
	if len(alike) > 1 {
		return nil, fmt.Errorf("the squad knows two brains called %.80q that cannot be told apart; give each its own name, or use only one", id.name)
	}
	if len(alike) == 1 {
		if other, taken := f.standsFor[alike[0]]; !taken || other == id {
			f.standsFor[alike[0]] = id
			return alike[0], nil
		}
	}
	if slices.Contains(f.names, id.name) {
		return nil, fmt.Errorf("it was saved with another brain called %.80q, or an older version of it; give NewSquad that one", id.name)
	}
	return nil, fmt.Errorf("it needs the brain %.80q; give it to NewSquad", id.name)
}
