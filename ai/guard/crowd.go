package guard

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
)

// A pair is two soldiers near enough that they may soon touch.
type pair struct{ a, b int32 }

const (
	pairTicks  = 8                // between searches for pairs
	pairRange  = 2*Radius + 0.55  // tiles: two walkers cannot close the gap in pairTicks
	crushPairs = 200              // the fewest that count as a crush
	mostPairs  = 24               // for one soldier, which bounds the cost of a heap of them
	firmness   = 0.03             // tiles a tick: the most that a standing soldier is pushed
	yielding   = 0.6              // of his pace: the most that a moving one is
	sidestep   = 0.8              // how much of a push goes sideways
	queueGap   = 0.55             // tiles
	elbowRoom  = 2*Radius + 0.001 // tiles
)

// separate pushes apart soldiers who overlap. A push is always weaker than the
// soldier's own step, so no crowd, not even in a doorway, can hold him for good.
func (q *Squad) separate() {
	if q.tick%pairTicks == 1 {
		q.findPairs()
	}
	// In a crush, pushing is most of a tick's work. It is then done every other
	// tick, for two, which nobody can tell among so many.
	ticks := uint8(1)
	if len(q.pairs) > max(crushPairs, len(q.soldiers)) {
		if ticks = 2; q.tick%2 == 1 {
			return
		}
	}
	q.pushed = q.pushed[:0]
	for _, p := range q.pairs {
		a, b := &q.soldiers[p.a], &q.soldiers[p.b]
		if !a.Pos.Within(elbowRoom, b.Pos) || a.Dead || b.Dead {
			continue
		}
		gap, way := a.Pos.Dist(b.Pos), a.Heading.Right()
		if gap > 0 {
			way = b.Pos.Sub(a.Pos).Scale(1 / gap)
		}
		if gap < queueGap {
			queue(a, b, way, ticks)
			queue(b, a, way.Scale(-1), ticks)
		}
		// Two who meet head on slip past each other instead of butting.
		if a.Gait != Still || b.Gait != Still {
			side := way.Right()
			way = way.Sub(side.Scale(math.Copysign(sidestep, closing(a).Sub(closing(b)).Dot(side))))
		}
		push := way.Scale((elbowRoom - gap) / 2)
		q.push(a, push.Scale(-1))
		q.push(b, push)
	}
	for _, p := range q.pushed {
		q.Guard(int(p.who)).giveWay(p.by, ticks)
	}
}

// queue has a man skip a step if he treads on another's heels. Without it, a
// crowd that makes for one place would press itself into a heap. A patrol never
// waits behind one who stands, since that might be for ever.
func queue(behind, ahead *Soldier, way geom.Vec, ticks uint8) {
	patient := behind.Gait != Still && (ahead.Gait != Still || behind.walk.bound == toGoal)
	if patient && behind.Heading.Dot(ahead.Heading) > 0 && behind.Heading.Add(ahead.Heading).Dot(way) > 0 {
		behind.walk.held = ticks
	}
}

func closing(s *Soldier) geom.Vec { return s.Heading.Scale(float64(s.Gait)) }

// A shove is the sum of the pushes on one soldier in one tick.
type shove struct {
	who int32
	by  geom.Vec
}

func (q *Squad) push(s *Soldier, by geom.Vec) {
	if s.shove == 0 {
		q.pushed = append(q.pushed, shove{who: s.Index})
		s.shove = int32(len(q.pushed))
	}
	sum := &q.pushed[s.shove-1].by
	*sum = sum.Add(by)
}

func (g Guard) giveWay(push geom.Vec, ticks uint8) {
	most := [...]float64{Still: firmness, Walking: g.kit.walk * yielding, Running: g.kit.run * yielding}[g.Gait] * float64(ticks)
	push = push.Scale(most / max(push.Len(), most))
	g.Pos, g.shove, g.clear = g.squad.grid.Slide(g.Pos, push, Radius), 0, 0
}

func (q *Squad) findPairs() {
	q.pairs = q.pairs[:0]
	q.crowd.reset(len(q.soldiers), pairRange)
	for i := range q.soldiers {
		s := &q.soldiers[i]
		if s.Dead {
			q.crowd.skip()
			continue
		}
		limit := len(q.pairs) + mostPairs
		for j := range q.crowd.near(s.Pos) {
			if s.Pos.Within(pairRange, q.soldiers[j].Pos) {
				if q.pairs = append(q.pairs, pair{j, s.Index}); len(q.pairs) == limit {
					break
				}
			}
		}
		q.crowd.add(s.Pos)
	}
}
