package guard

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
)

// notes are what a soldier needs only once he does more than walk straight
// between waypoints. Until then he shares the blank first page, which keeps an
// army small.
type notes struct {
	spot     geom.Vec // where he last sensed the enemy, or a sign of him
	sensedAt int32    // the tick when spot was last set
	news     int32    // the tick when somebody knew it first-hand
	lingered int16    // ticks he has stood there, sensing nothing
	drift    [2]int8  // which way the enemy was going
	hunt     int32    // his place among the squad's searches, from 1

	goal    geom.Vec // of his walk, unless that is his waypoint
	corners [6]nav.Cell

	heard     geom.Vec // where the last noise pointed
	heardNews int32
	wounds    int32
	examined  uint64   // a bit for each of the latest corpses that he knows of
	facing    geom.Vec // on his post
}

func blankNotes() notes { return notes{sensedAt: math.MinInt32 / 2} }

// recall returns his notes for reading.
func (g Guard) recall() *notes { return &g.squad.notes[g.page] }

// note returns his notes for writing.
func (g Guard) note() *notes {
	if g.page == 0 {
		g.openPage()
	}
	return g.recall()
}

func (g Guard) openPage() {
	q, fresh := g.squad, blankNotes()
	fresh.spot = g.Spot()
	g.page, q.notes = int32(len(q.notes)), append(q.notes, fresh)
}

// Spot returns where he last sensed the enemy, or a sign of him. At first it is
// the start of his route.
func (g Guard) Spot() geom.Vec {
	if g.page == 0 {
		return g.points()[0]
	}
	return g.recall().spot
}

// mark makes a place the one that he goes by.
func (g Guard) mark(spot geom.Vec, news int32) {
	n := g.note()
	n.spot, n.news, n.sensedAt, n.lingered, n.drift = spot, news, g.squad.tick, 0, [2]int8{}
}

// forgotten reports whether he has nothing left to go by.
func (g Guard) forgotten() bool {
	n := g.recall()
	return g.squad.tick-n.sensedAt >= g.kit.memory || n.lingered >= lingerTicks
}

func (n *notes) driftHeading() geom.Vec {
	return geom.V(float64(n.drift[0]), float64(n.drift[1])).Unit()
}
