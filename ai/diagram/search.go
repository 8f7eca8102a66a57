package diagram

import (
	"image"
	"slices"
)

// A step is the end of a line that is being tried.
type step struct {
	x, y    int32
	cost    int32
	before  int32 // the step that led here, or -1
	laid    int32 // the last of the plates that the line has laid, or -1
	heading heading
	stops   uint8 // how many it has passed
	run     uint8 // the cells that it has come, up to runUp
	went    uint8 // a bit for each heading that it has had
	done    bool
}

func (s *step) at() image.Point { return image.Pt(int(s.x), int(s.y)) }

// A searcher finds lines by A*. Laying a plate is one more kind of move, so a
// line goes where its label has room.
type searcher struct {
	*grid
	query
	boxCosts []int // by box: what a step in it costs
	effort
	work int // steps taken so far

	steps   []step
	tried   []triedPlate
	queue   queue
	best    [][]int32 // by stops passed, point and heading: an index into steps, perhaps an old one
	arrival []int16   // by point and heading: 1 more than the cost of ending there
}

type triedPlate struct {
	cells  image.Rectangle
	before int32
}

func (s *searcher) find(q query, e effort) (leg, bool) {
	s.effort = e
	s.query, s.steps, s.tried = q, s.steps[:0], s.tried[:0]
	s.queue.reset()
	for len(s.best) <= len(q.stops) {
		s.best = append(s.best, make([]int32, 4*len(s.spots)))
	}
	s.setArrivals(1)
	defer s.setArrivals(0)
	for _, p := range q.from {
		s.push(step{x: int32(p.at.X), y: int32(p.at.Y), cost: int32(p.cost), before: -1, laid: -1, heading: p.heading})
	}
	for range e.mostSteps {
		i, ok := s.queue.pop()
		if !ok {
			break
		}
		if s.steps[i].done {
			return s.trace(i), true
		}
		if *s.bestFor(&s.steps[i]) == i {
			s.work++
			s.expand(i)
		}
	}
	return leg{}, false
}

func (s *searcher) setArrivals(on int) {
	for _, p := range s.to {
		s.arrival[4*s.index(p.at)+int(p.heading)] = int16(on * (1 + min(p.cost, 9999)))
	}
}

func (s *searcher) bestFor(st *step) *int32 {
	return &s.best[st.stops][4*s.index(st.at())+int(st.heading)]
}

func (s *searcher) push(st step) {
	estimate := 0
	if !st.done {
		best := s.bestFor(&st)
		if int(*best) < len(s.steps) {
			old := &s.steps[*best]
			if old.cost <= st.cost && old.x == st.x && old.y == st.y && old.heading == st.heading && old.stops == st.stops {
				return
			}
		}
		*best = int32(len(s.steps))
		estimate = s.estimate(&st)
	}
	s.queue.push(int(st.cost) + estimate*s.weight/10)
	s.steps = append(s.steps, st)
}

func (s *searcher) expand(i int32) {
	from := s.steps[i]
	for _, turn := range [...]heading{1, 3, 0} {
		st := from
		st.before, st.heading = i, (from.heading+turn)%4
		st.went |= 1 << st.heading
		if turn != 0 {
			if from.before < 0 || from.heading.axis().of(from.at())%s.lane != 0 {
				continue
			}
			st.cost += bendCost + s.at(from.at()).penalty[st.heading.axis()]
		}
		s.advance(st, 1)
		if int(st.stops) < len(s.stops) && int(st.run) >= s.runUp {
			s.lay(st)
		}
	}
}

// advance moves a step ahead by some cells, of which only the last can be in the way.
func (s *searcher) advance(st step, cells int) {
	p := st.at().Add(headings[st.heading].Mul(cells))
	index := s.index(p)
	spot := &s.spots[index]
	st.x, st.y, st.run = int32(p.X), int32(p.Y), min(st.run+1, uint8(s.runUp))
	if arrival := s.arrival[4*index+int(st.heading)]; arrival > 0 && int(st.stops) == len(s.stops) {
		st.cost += int32(cells*stepCost) + int32(arrival)
		st.done = true
		s.push(st)
		return
	}
	if spot.blocked || st.laid >= 0 && p.In(withRim(s.tried[st.laid].cells)) {
		return
	}
	st.cost += int32(cells*(stepCost+s.boxCosts[spot.box])) + spot.penalty[st.heading.axis()]
	s.push(st)
}

// trace follows the steps back, and returns the line with every point on it.
func (s *searcher) trace(last int32) leg {
	var chain []*step
	for i := last; i >= 0; i = s.steps[i].before {
		chain = append(chain, &s.steps[i])
	}
	slices.Reverse(chain)
	l := leg{points: []image.Point{chain[0].at()}}
	for _, st := range chain[1:] {
		if int(st.stops) > len(l.plates) {
			l.plates = append(l.plates, laid{s.stops[st.stops-1].plate, s.tried[st.laid].cells, len(l.points) - 1})
		}
		for p := l.points[len(l.points)-1]; p != st.at(); {
			p = p.Add(headings[st.heading])
			l.points = append(l.points, p)
		}
	}
	return l
}
