package guard

import (
	"slices"

	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/ai/problem"
)

// DefaultSide is that of a soldier who is given none.
const DefaultSide = "guards"

// Sides returns the names of the soldiers' sides, which must not be changed. It may also
// hold some that nobody is on any more.
func (q *Squad) Sides() []string { return q.sides }

// Side returns the name of his side.
func (g Guard) Side() string { return g.squad.sides[g.archetype.side-1] }

func (c *cast) sideNamed(name string, isVacant func(perception.Side) bool) perception.Side {
	if i := problem.Find(name, c.sides); i >= 0 {
		return perception.Side(i + 1)
	}
	for i := range c.sides {
		if side := perception.Side(i + 1); isVacant(side) {
			c.sides, c.recent = slices.Clone(c.sides), [len(c.recent)]*archetype{}
			c.sides[i] = name
			return side
		}
	}
	c.sides = append(slices.Clip(c.sides), name)
	return perception.Side(len(c.sides))
}

func noneVacant(perception.Side) bool { return false }

// vacantSides returns a test for a side whose soldiers have all been removed. A new side
// takes its number, since each number costs time in every tick.
func (q *Squad) vacantSides() func(perception.Side) bool {
	if int(q.recruited) == q.Len() {
		return noneVacant
	}
	var taken []bool
	return func(side perception.Side) bool {
		if taken == nil {
			taken = make([]bool, len(q.sides)+1)
			for _, index := range q.indexes {
				if g, _ := q.lookUp(int(index)); !g.forgettable() {
					taken[g.archetype.side] = true
				}
			}
		}
		return !taken[side]
	}
}
