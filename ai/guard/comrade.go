package guard

import (
	"iter"
	"math"

	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/perception"
)

// comrades are those whom he knows of, where he last saw or heard them. A place
// that holds nobody has noSide.
type comrades [3]perception.Actor

// seenComrades yields the living soldiers of his side whom he sees.
func (g Guard) seenComrades() iter.Seq[*perception.Actor] {
	return func(yield func(*perception.Actor) bool) {
		if g.Daydreaming() {
			return
		}
		sight := g.sight()
		for other := range g.squad.scene.Living.Near(g.Pos) {
			isComrade := other.ID >= 0 && other.ID != perception.ID(g.Index) && !g.isEnemy(other)
			if isComrade && inView(&sight, other.Pos) && !yield(other) {
				return
			}
		}
	}
}

// countComrades stops at most, since in a crowd the rest would be slow to count.
func (g Guard) countComrades(most int) (n int) {
	for range g.seenComrades() {
		n++
		if n >= most {
			break
		}
	}
	return n
}

// lookForComrades notes where some of those in view are, and reports whether one was among them.
func (g Guard) lookForComrades(one perception.ID) (seen bool) {
	const enough = 8
	n := 0
	for other := range g.seenComrades() {
		g.noteComrade(*other)
		seen = seen || other.ID == one
		n++
		if n == enough {
			break
		}
	}
	return seen
}

// noteComrade makes room, if need be, by forgetting one who is farther away.
func (g Guard) noteComrade(comrade perception.Actor) {
	known := &g.memory().comrades
	farthest := &comrade
	g.knowsComrade = true
	for i := range known {
		if known[i].Side != noSide && known[i].ID == comrade.ID {
			known[i] = comrade
			return
		}
		if g.distanceTo(&known[i]) > g.distanceTo(farthest) {
			farthest = &known[i]
		}
	}
	*farthest = comrade
}

func (g Guard) distanceTo(comrade *perception.Actor) float64 {
	if comrade.Side == noSide {
		return math.Inf(1)
	}
	return g.Pos.Dist(comrade.Pos)
}

// nearestComrade returns the nearest whom he knows of, or nil.
func (g Guard) nearestComrade() (nearest *perception.Actor) {
	known := &g.memory().comrades
	for i := range known {
		if known[i].Side != noSide && (nearest == nil || g.distanceTo(&known[i]) < g.distanceTo(nearest)) {
			nearest = &known[i]
		}
	}
	return nearest
}

func (g Guard) runToComrade() {
	const beside = 1.3      // tiles
	if g.StanceTicks == 1 { // as he sets off
		g.lookForComrades(perception.Nobody)
	}
	comrade := g.nearestComrade()
	if comrade == nil {
		g.flee()
		return
	}
	there := g.Pos.Within(beside, comrade.Pos) && g.squad.Grid().Sees(g.Pos, comrade.Pos) || g.RunTo(comrade.Pos)
	g.arrived = false
	if !there {
		return
	}
	g.Face(comrade.Pos)
	who := comrade.ID
	g.arrived = g.lookForComrades(who)
	if !g.arrived && comrade.ID == who && move.Faces(g.Walker, comrade.Pos, squareEnough) { // he has gone
		*comrade = perception.Actor{}
		g.knowsComrade = g.nearestComrade() != nil
	}
}
