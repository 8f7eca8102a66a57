package guard

import (
	"github.com/cudgel/cudgel/ai/internal/wire"
)

func (b *Body) code(c *wire.Coder) {
	c.Floats(&b.WalkSpeed, &b.RunSpeed, &b.TurnRate, &b.SightRange, &b.SightAngle, &b.Reach)
	wire.Ints(c, &b.Health, &b.Strength)
	wire.Ints(c, &b.Memory, &b.Stamina)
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

func (q *Squad) codeArchetypes(c *wire.Coder, finder *brainFinder) *archetypeList {
	list := q.archetypes()
	wire.List(c, &list.brains, func(b **Brain) {
		var id brainID
		if *b != nil {
			id = (*b).id()
		}
		wire.Ints(c, &id.sum, &id.look)
		c.Text(&id.name)
		if c.Reading() {
			var err error
			*b, err = finder.find(id)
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
