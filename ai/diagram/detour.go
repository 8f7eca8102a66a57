package diagram

import (
	"container/heap"

	"github.com/cudgel/cudgel/ai/geom"
)

// detour finds a midline between two pills that no simple curve can join: the
// cheapest way from cell to cell, then pulled smooth.
func (c *canvas) detour(from, to *Node, arrows int) []geom.Vec {
	points := c.walk(from, to)
	room := 0.55 + pairGap*float64(arrows-1)
	const pulls = 40
	for range pulls {
		for i := 1; i < len(points)-1; i++ {
			p := points[i-1].Lerp(points[i+1], 0.5)
			if n := c.near[c.cell(p)]; n != nil && n != from && n != to && n.distance(p) < room {
				p = p.Add(p.Sub(n.spine(p)).Unit().Scale(room - n.distance(p)))
			}
			points[i] = p
		}
	}
	return points
}

// walk is an A* search. Pills are far enough apart that it always arrives.
func (c *canvas) walk(from, to *Node) (points []geom.Vec) {
	start, goal := c.cell(to.Center), c.cell(from.Center)
	costs, previous := make([]float64, len(c.ink)), make([]int, len(c.ink))
	costs[start] = 1 // 0 is for cells not yet reached
	for open := (frontier{{cell: start}}); len(open) > 0 && costs[goal] == 0; {
		here := heap.Pop(&open).(lead).cell
		for _, offset := range [...]int{1, -1, c.stride, -c.stride, c.stride + 1, c.stride - 1, 1 - c.stride, -1 - c.stride} {
			c.work++
			next := here + offset
			p := c.middle(next)
			if !c.holds(p, geom.V(1, 1).Scale(2*clearance)) {
				continue
			}
			toll := 1 + inkCost*c.inkAt(p)
			if n := c.near[next]; n != nil && n != from && n != to && n.distance(p) < 0.5 {
				toll = blockedCost
			}
			if cost := costs[here] + toll*p.Dist(c.middle(here)); costs[next] == 0 || cost < costs[next]-1e-6 {
				costs[next], previous[next] = cost, here
				heap.Push(&open, lead{next, cost + p.Dist(from.Center)})
			}
		}
	}
	for cell := goal; cell != start; cell = previous[cell] {
		points = append(points, c.middle(cell))
	}
	return append(points, to.Center)
}

// A lead is a cell worth walking on from.
type lead struct {
	cell     int
	estimate float64
}

// A frontier is a heap of leads, the most promising first.
type frontier []lead

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].estimate < f[j].estimate }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(lead)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
