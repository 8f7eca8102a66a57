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

// A brainIndex lists each brain under its ID, and under that ID with any look.
type brainIndex map[brainID][]*Brain

func (index brainIndex) add(b *Brain) {
	id := b.id()
	for _, key := range [...]brainID{id, id.anyLook()} {
		if len(index[key]) < 2 && !slices.Contains(index[key], b) { // two are enough for doubt
			index[key] = append(index[key], b)
		}
	}
}

// A brainFinder matches the brains of a save with those that a squad knows. It never guesses.
type brainFinder struct {
	present, given brainIndex // those of its soldiers, and those that NewSquad was given
	names          []string
	standsFor      map[*Brain]brainID // so that two brains never become one
}

func (q *Squad) newBrainFinder() *brainFinder {
	f := &brainFinder{present: brainIndex{}, given: brainIndex{}, standsFor: map[*Brain]brainID{}}
	for _, b := range q.archetypes().brains {
		f.present.add(b)
		f.names = append(f.names, b.Name)
	}
	for _, b := range q.brains {
		if b != nil && b.Machine != nil {
			f.given.add(b)
			f.names = append(f.names, b.Name)
		}
	}
	return f
}

// find prefers the same look, and then a present soldier's brain, which may be a newer copy.
func (f *brainFinder) find(id brainID) (*Brain, error) {
	for _, key := range [...]brainID{id, id.anyLook()} {
		present, given := f.present[key], f.given[key]
		if len(present) > 1 || len(given) > 1 {
			return nil, fmt.Errorf("two brains called %.80q cannot be told apart; give each its own name, or let the soldiers share one", id.name)
		}
		for _, b := range slices.Concat(present, given) {
			if other, taken := f.standsFor[b]; !taken || other == id {
				f.standsFor[b] = id
				return b, nil
			}
		}
	}
	if slices.Contains(f.names, id.name) {
		return nil, fmt.Errorf("it was saved with another brain called %.80q, or an older version of it; give NewSquad that one", id.name)
	}
	return nil, fmt.Errorf("it needs the brain %.80q; give it to NewSquad", id.name)
}
