package guard

import (
	"fmt"

	"github.com/cudgel/cudgel/ai/perception"
)

// Dump prints all that a copy of the squad holds, so that a field which is not saved shows up.
func (q *Squad) Dump() string {
	var c Squad
	c.CopyFrom(q)
	c.freeSlots()
	var builds []build
	for i := range c.soldiers {
		g := c.inSlot(int32(i))
		builds = append(builds, build{nil, g.Body(), g.Side() + g.Brain().Name})
		g.archetype, g.Legs, g.facts, g.percept = nil, nil, 0, 0 // the last two are set anew in each tick
	}
	lamps := c.light.Lamps()
	c.light, c.recent, c.brains, c.fallen = perception.Light{}, [len(c.recent)]*archetype{}, nil, false
	c.near, c.sensedTarget = nil, false // a load works these out
	return fmt.Sprintf("%+v %+v %+v", c, builds, lamps)
}
