package move

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
)

// A pair is the slots of two walkers near enough that they may soon touch.
type pair struct{ a, b int32 }

const (
	pairTicks = 8                // between searches for pairs
	pairRange = 2*Radius + 0.55  // tiles: two walkers cannot close the gap in pairTicks
	mostPairs = 24               // for one walker, which bounds the cost of a heap of them
	firmness  = 0.03             // tiles a tick: the most that a standing walker is pushed
	yielding  = 0.6              // of his pace: the most that a moving one is
	sidestep  = 0.8              // how much of a push goes sideways
	queueGap  = 0.55             // tiles
	elbowRoom = 2*Radius + 0.001 // tiles
)

// separate pushes apart walkers who overlap. A push is always weaker than the
// walker's own step, so no crowd, not even in a doorway, can hold him for good.
func (c *Crowd) separate() {
	if c.ticks%pairTicks == 0 {
		c.findPairs()
	}
	c.pushed = c.pushed[:0]
	for _, p := range c.pairs {
		a, b := &c.Walkers[p.a], &c.Walkers[p.b]
		if !a.Pos.Within(elbowRoom, b.Pos) || a.Dead || b.Dead {
			continue
		}
		gap, way := a.Pos.Dist(b.Pos), a.Heading.Right()
		if gap > 0 {
			way = b.Pos.Sub(a.Pos).Scale(1 / gap)
		}
		if gap < queueGap {
			a.queueBehind(b, way)
			b.queueBehind(a, way.Scale(-1))
		}
		// Two who meet head on slip past each other instead of butting.
		if a.Gait != Still || b.Gait != Still {
			side := way.Right()
			way = way.Sub(side.Scale(math.Copysign(sidestep, a.momentum().Sub(b.momentum()).Dot(side))))
		}
		push := way.Scale((elbowRoom - gap) / 2)
		c.push(p.a, push.Scale(-1))
		c.push(p.b, push)
	}
	for _, p := range c.pushed {
		c.giveWay(&c.Walkers[p.who], p.by)
	}
}

// queueBehind has a man skip a step if he treads on another's heels. Without it, a
// crowd that makes for one place would press itself into a heap. A patrol never
// waits behind one who stands, since that might be for ever.
func (w *Walker) queueBehind(ahead *Walker, way geom.Vec) {
	patient := w.Gait != Still && (ahead.Gait != Still || w.Way.Errand == ToGoal)
	if patient && w.Heading.Dot(ahead.Heading) > 0 && w.Heading.Add(ahead.Heading).Dot(way) > 0 {
		w.Way.held = true
	}
}

func (w *Walker) momentum() geom.Vec { return w.Heading.Scale(float64(w.Gait)) }

// A shove is the sum of the pushes on one walker in one tick.
type shove struct {
	who int32
	by  geom.Vec
}

func (c *Crowd) push(slot int32, by geom.Vec) {
	w := &c.Walkers[slot]
	if w.shove == 0 {
		c.pushed = append(c.pushed, shove{who: slot})
		w.shove = int32(len(c.pushed))
	}
	sum := &c.pushed[w.shove-1].by
	*sum = sum.Add(by)
}

func (c *Crowd) giveWay(w *Walker, push geom.Vec) {
	most := w.Legs.Pace[w.Gait] * yielding
	if w.Gait == Still {
		most = firmness
	}
	push = push.Scale(most / max(push.Len(), most))
	w.Pos, w.shove, w.clear = c.Grid().Slide(w.Pos, push, Radius), 0, 0
}

func (c *Crowd) findPairs() {
	c.pairs = c.pairs[:0]
	c.buckets.Reset(len(c.Walkers), pairRange)
	for i := range c.Walkers {
		w := &c.Walkers[i]
		if w.Dead {
			c.buckets.Skip()
			continue
		}
		w.ahead = 0
		limit := len(c.pairs) + mostPairs
		for j := range c.buckets.Near(w.Pos) {
			c.pairs = append(c.pairs, pair{j, int32(i)})
			w.weigh(&c.Walkers[j])
			c.Walkers[j].weigh(w)
			if len(c.pairs) == limit {
				break
			}
		}
		c.buckets.Add(w.Pos)
	}
	c.pairs = slices.DeleteFunc(c.pairs, c.bothWait)
}
