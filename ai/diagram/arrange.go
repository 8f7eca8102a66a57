package diagram

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

// What is ugly in an arrangement, and how much.
const (
	lengthCost   = 0.45 // for a link as long as the mean spacing of pills
	slantCost    = 0.15 // for a link that is neither level nor upright
	crossingCost = 0.11 // for each arrow in a crossing and each pill: a big picture is hard enough to follow
	blockingCost = 5.0  // for a pill squarely in the way of a link
	crowdingCost = 0.7  // for two pills at the mean spacing
	pinchCost    = 2.0  // for two links that leave a pill in the same direction
	stubCost     = 0.5  // for each em by which an arrow is too short for a label
	startCost    = 2.0  // for a start state a whole side away from the top left
)

const (
	shortArrow   = 4.0 // ems
	movesPerNode = 400
	mostChecks   = 30_000_000 // of a link against a link or a pill, which bounds the time
)

// An arrangement gives each node a slot.
type arrangement struct {
	grid
	nodes    []Node
	slots    []slot
	core     []bool
	links    []link
	start    int
	spacing  float64
	symmetry float64 // the worth of a pill on the axis, or with a twin across it
}

// arrange sets the nodes' centres by simulated annealing.
func arrange(nodes []Node, links []link, g grid, start int, core []fsm.StateID, effort int) {
	a := arrangement{
		grid: g, nodes: nodes, slots: make([]slot, len(nodes)), start: start,
		links: slices.DeleteFunc(slices.Clone(links), link.loops),
		// The eye looks for symmetry in a few pills, and hardly at all in many.
		symmetry: 0.3 + 600/math.Pow(float64(len(nodes)), 3),
		spacing:  math.Sqrt(g.size.X * g.size.Y / float64(len(nodes))),
	}
	for i, n := range nodes {
		a.core = append(a.core, slices.Contains(core, n.State))
		a.put(i, slot{i % g.cols * 2, i / g.cols})
	}
	best := a.anneal(effort)

	first, last := g.last(), slot{}
	for _, s := range best {
		first, last = slot{min(first.x, s.x), min(first.y, s.y)}, slot{max(last.x, s.x), max(last.y, s.y)}
	}
	// Annealing seldom finds its way to a mirror image, which may read better.
	flipX, flipY := 2*best[start].x > first.x+last.x, 2*best[start].y > first.y+last.y
	for i, s := range best {
		if flipX {
			s.x = first.x + last.x - s.x
		}
		if flipY {
			s.y = first.y + last.y - s.y
		}
		nodes[i].Center = g.at(s, first, last)
	}
}

func (a *arrangement) put(node int, s slot) {
	a.slots[node], a.nodes[node].Center = s, a.at(s, slot{}, a.last())
}

func (a *arrangement) anneal(effort int) (best []slot) {
	n, links := len(a.nodes), len(a.links)
	checksPerMove := 2 * (4*links/n + 2) * (links + n)
	moves := min(effort*movesPerNode*n, mostChecks/checksPerMove)
	dice := rand.New(rand.NewPCG(1, 1))
	best = slices.Clone(a.slots)
	cost, bestCost := 0.0, 0.0
	for move := range moves {
		i, to := dice.IntN(n), slot{dice.IntN(a.last().x + 1), dice.IntN(a.rows)}
		j, from := i, a.slots[i]
		for k, s := range a.slots {
			if k != i && s.y == to.y && max(s.x-to.x, to.x-s.x) < 2 {
				j, to = k, s
				break
			}
		}
		before := a.cost(i, j)
		a.put(j, from)
		a.put(i, to)
		change := a.cost(i, j) - before
		if cooled := float64(move) / float64(moves); change > dice.ExpFloat64()*3*(1-cooled)*(1-cooled) {
			a.put(j, to)
			a.put(i, from)
		} else if cost += change; cost < bestCost-1e-9 {
			bestCost = cost
			copy(best, a.slots)
		}
	}
	return best
}

// cost sums all that depends on where the nodes i and j are. They may be one.
func (a *arrangement) cost(i, j int) float64 {
	cost := a.nodeCost(i, i)
	if j != i {
		cost += a.nodeCost(j, i)
	}
	moves := func(l *link) bool { return l.from == i || l.to == i || l.from == j || l.to == j }
	for k := range a.links {
		l := &a.links[k]
		if !moves(l) {
			if cost += a.blocking(l, i); j != i {
				cost += a.blocking(l, j)
			}
			continue
		}
		d := a.nodes[l.to].Center.Sub(a.nodes[l.from].Center)
		cost += lengthCost * float64(1+len(l.edges)) / 2 * d.Dot(d) / (a.spacing * a.spacing)
		from, to := &a.nodes[l.from], &a.nodes[l.to]
		cost += stubCost * float64(len(l.edges)) * max(0, shortArrow-from.spine(to.Center).Dist(to.spine(from.Center))+pillHeight)
		if d.X != 0 && d.Y != 0 {
			cost += slantCost
		}
		for node := range a.nodes {
			cost += a.blocking(l, node)
		}
		for m := range a.links {
			if other := &a.links[m]; m > k || !moves(other) {
				cost += a.clash(l, other)
			}
		}
	}
	return cost
}

// nodeCost leaves out the node's dealings with one that is already counted.
func (a *arrangement) nodeCost(i, counted int) (cost float64) {
	at, mirror := a.nodes[i].Center, slot{a.last().x - a.slots[i].x, a.slots[i].y}
	if i == a.start {
		cost += startCost * (at.X/a.size.X + 2*at.Y/a.size.Y)
	}
	if mirror == a.slots[i] {
		cost -= a.symmetry
	}
	for k := range a.nodes {
		if k == i || k == counted {
			continue
		}
		d := a.nodes[k].Center.Sub(at)
		cost += crowdingCost * a.spacing * a.spacing / d.Dot(d)
		if a.slots[k] == mirror && a.core[k] == a.core[i] {
			cost -= 2 * a.symmetry
		}
	}
	return cost
}

// blocking takes the pill, with some room around it, for an ellipse.
func (a *arrangement) blocking(l *link, node int) float64 {
	n := &a.nodes[node]
	p, q := a.nodes[l.from].Center.Sub(n.Center), a.nodes[l.to].Center.Sub(n.Center)
	if p.Dot(q) >= 0 { // it does not lie between them
		return 0
	}
	d := q.Sub(p)
	reach, off := geom.V(d.Y*(n.Size.X/2+1.2), d.X*(pillHeight/2+1.2)), p.Cross(q)
	return blockingCost * max(0, 1-off*off/reach.Dot(reach))
}

// clash is the cost of two links that cross, or meet at a narrow angle.
func (a *arrangement) clash(l, m *link) float64 {
	arrows := float64(len(l.edges) + len(m.edges))
	inStep := l.from == m.from || l.to == m.to
	if inStep || l.from == m.to || l.to == m.from {
		u, v := a.nodes[l.to].Center.Sub(a.nodes[l.from].Center), a.nodes[m.to].Center.Sub(a.nodes[m.from].Center)
		dot := u.Dot(v)
		if dot > 0 != inStep {
			return 0
		}
		const narrow = 0.7 // the squared cosine of 33°
		return pinchCost * arrows / 2 * max(0, dot*dot/(u.Dot(u)*v.Dot(v))-narrow) / (1 - narrow)
	}
	side := func(l *link, node int) int {
		p, q, r := a.slots[l.from], a.slots[l.to], a.slots[node]
		return (q.x-p.x)*(r.y-p.y) - (q.y-p.y)*(r.x-p.x)
	}
	if side(l, m.from)*side(l, m.to) < 0 && side(m, l.from)*side(m, l.to) < 0 {
		return crossingCost * float64(min(len(a.nodes), 12)) * arrows
	}
	return 0
}
