package guard

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/wire"
	"github.com/cudgel/cudgel/ai/problem"
)

// A brainID finds a brain again in another process.
type brainID struct {
	sum  uint64 // of all that changes what his soldiers do
	name string // with look, it only chooses between brains that have one sum
	look uint64
}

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
	return brainID{behaviour, b.Name, look}
}

func (b *Body) code(c *wire.Coder) {
	c.Floats(&b.WalkSpeed, &b.RunSpeed, &b.TurnRate, &b.SightRange, &b.SightAngle, &b.Reach)
	wire.Ints(c, &b.Health, &b.Strength)
	wire.Ints(c, &b.Memory, &b.Stamina)
}

func (q *Squad) knownBrains() []*Brain {
	known := slices.DeleteFunc(slices.Clone(q.brains), func(b *Brain) bool { return b == nil || b.Machine == nil })
	return append(known, q.archetypes().brains...)
}

// An archetypeList holds one archetype for each build among the soldiers, and each of their brains.
type archetypeList struct {
	all    []*archetype
	places map[build]int

	brains      []*Brain
	brainPlaces map[*Brain]int
}

func (q *Squad) archetypes() *archetypeList {
	list := &archetypeList{places: map[build]int{}, brainPlaces: map[*Brain]int{}}
	for i := range q.soldiers {
		a := q.soldiers[i].archetype
		if _, listed := list.places[a.build]; !listed {
			list.places[a.build], list.all = len(list.all), append(list.all, a)
		}
		if _, listed := list.brainPlaces[a.brain]; !listed {
			list.brainPlaces[a.brain], list.brains = len(list.brains), append(list.brains, a.brain)
		}
	}
	return list
}

func (q *Squad) codeArchetypes(c *wire.Coder, known []*Brain) *archetypeList {
	list, find := q.archetypes(), brainFinder(known)
	wire.List(c, &list.brains, func(b **Brain) {
		var id brainID
		if *b != nil {
			id = (*b).id()
		}
		wire.Ints(c, &id.sum, &id.look)
		c.Text(&id.name)
		if c.Reading() {
			var err error
			*b, err = find(id)
			c.Fail(err)
		}
	})
	wire.List(c, &list.all, func(a **archetype) {
		var saved build
		if *a != nil {
			saved = (*a).build
		}
		place := list.brainPlaces[saved.brain]
		wire.Below(c, &place, len(list.brains))
		saved.ownBody.code(c)
		c.Text(&saved.ownSide)
		if c.Reading() {
			var err error
			brain := list.brains[place]
			*a, err = q.archetypeFor(brain, tweakBetween(brain.Body, saved.ownBody), saved.ownSide, noneVacant)
			c.Fail(err)
		}
	})
	return list
}

// brainFinder prefers the brain with the same name and look, and takes another that behaves the same.
func brainFinder(known []*Brain) func(brainID) (*Brain, error) {
	same, alike := map[brainID]*Brain{}, map[uint64]*Brain{}
	for _, b := range slices.Backward(known) {
		id := b.id()
		same[id], alike[id.sum] = b, b
	}
	standsFor := map[*Brain]brainID{} // so that two brains never become one
	return func(id brainID) (*Brain, error) {
		b := cmp.Or(same[id], alike[id.sum])
		if other, taken := standsFor[b]; b != nil && (!taken || other == id) {
			standsFor[b] = id
			return b, nil
		} else if taken && same[id] != nil {
			id = other // which is the one that is missing
		}
		if slices.ContainsFunc(known, func(b *Brain) bool { return b.Name == id.name }) {
			return nil, fmt.Errorf("it was saved with another brain called %.80q, or an older version of it; give NewSquad that one", id.name)
		}
		return nil, fmt.Errorf("it needs the brain %.80q; give it to NewSquad", id.name)
	}
}

// tweakBetween stands in for a Tweak, which cannot be saved. It sets the figures that that one changed.
func tweakBetween(from, to Body) func(*Body) {
	if from == to {
		return nil
	}
	return func(b *Body) {
		old := from.figures()
		for i, f := range to.figures() {
			if f.value != old[i].value {
				f.set(b, f.value)
			}
		}
	}
}
