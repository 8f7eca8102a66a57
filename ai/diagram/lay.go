package diagram

import "image"

const (
	offCentreCost = 3   // for each half cell between a label's middle and its line
	hideCost      = 500 // for a label that lies on another line
)

// lay tries the next plate just ahead of a step. A label may lie to one side, so
// long as the line still passes through it.
func (s *searcher) lay(st step) {
	stop, a := &s.stops[st.stops], st.heading.axis()
	width := a.across().of(stop.cells)
	s.layAt(st, stop, width/2)
	if stop.mark != nil || width < 3 {
		return
	}
	edge := 1 + width/8
	s.layAt(st, stop, width-edge)
	if edge != width/2 {
		s.layAt(st, stop, edge)
	}
}

// layAt has so many cells of the plate above the line, or to the left of it.
func (s *searcher) layAt(st step, stop *stop, aside int) {
	a, ahead := st.heading.axis(), headings[st.heading]
	length, sideways := a.of(stop.cells), headings[a.across()]
	corner := st.at().Add(ahead).Sub(sideways.Mul(aside))
	if a.of(ahead) < 0 {
		corner = corner.Add(ahead.Mul(length))
	}
	cells := image.Rectangle{corner, corner.Add(stop.cells)}
	if !s.isFree(cells) || s.coversOwnLine(st, cells) {
		return
	}
	away := toward(stop.near, cells)
	cost := s.plateCost(cells) + offCentreCost*abs(2*aside-a.across().of(stop.cells))
	cost += stop.pull * (abs(away.X) + abs(away.Y))
	s.tried = append(s.tried, triedPlate{cells, st.laid})
	st.cost += int32(cost)
	st.laid = int32(len(s.tried) - 1)
	st.stops++
	if s.to == nil && int(st.stops) == len(s.stops) {
		end := st.at().Add(ahead)
		st.x, st.y, st.done = int32(end.X), int32(end.Y), true
		st.cost += int32(length * s.boxCosts[s.at(end).box])
		s.push(st)
		return
	}
	s.advance(st, length+2)
}

// coversOwnLine reports whether a plate would lie on what its line has already passed.
func (s *searcher) coversOwnLine(st step, cells image.Rectangle) bool {
	for i := st.laid; i >= 0; i = s.tried[i].before {
		if s.tried[i].cells.Overlaps(cells) {
			return true
		}
	}
	turnedBack := st.went&(1<<st.heading.reverse()) != 0
	for i := st.before; i >= 0 && turnedBack; i = s.steps[i].before {
		p := s.steps[i].at()
		if p.In(withRim(cells)) {
			return true
		}
		turnedBack = p.In(cells.Inset(-4)) // a line seldom comes back from farther off
	}
	return false
}

// centreLabel slides a lone label towards the middle of the straight piece that it is on.
func (g *grid) centreLabel(l leg) {
	if !l.slides || l.direct || len(l.plates) != 1 || l.plates[0].mark != nil {
		return
	}
	p := &l.plates[0]
	first, last := p.index, p.index+1
	ahead := l.points[last].Sub(l.points[first])
	for first > 0 && l.points[first].Sub(l.points[first-1]) == ahead {
		first--
	}
	for last+1 < len(l.points) && l.points[last+1].Sub(l.points[last]) == ahead {
		last++
	}
	g.ink(l.points, -1)
	g.cover(p.cells, -1)
	way := middle(image.Rectangle{l.points[first], l.points[last]}.Canon()).Sub(middle(p.cells))
	for _, a := range []axis{vertical, horizontal} {
		for n := a.of(way); n != 0; n -= n / abs(n) {
			if there := p.cells.Add(headings[a].Mul(n)); g.isFree(there) && g.plateCost(there) == 0 {
				p.cells = there
				break
			}
		}
	}
	g.cover(p.cells, 1)
	g.ink(l.points, 1)
}

func (g *grid) plateCost(cells image.Rectangle) (cost int) {
	if hidden := g.inked.count(withRim(cells)); hidden > 0 {
		cost += hideCost + stepCost*hidden
	}
	if !cells.In(g.room) {
		cost += outsideCost * (cells.Dx() + cells.Dy())
	}
	return cost
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// direct is the last resort: straight lines through the nearest free places for the plates.
func (s *searcher) direct(from, to image.Point, stops []stop) leg {
	const reach = 24
	l := leg{points: []image.Point{from}, direct: true}
	for i, stop := range stops {
		centre := from.Add(to.Sub(from).Mul(i + 1).Div(len(stops) + 1))
		wanted := image.Rectangle{Max: stop.cells}.Add(centre.Sub(stop.cells.Div(2)))
		cells := wanted
		for offset := range rings(reach) {
			if there := wanted.Add(offset.Mul(2)); s.isFree(there) {
				cells = there
				break
			}
		}
		s.taken.set(cells, true)
		l.plates = append(l.plates, laid{stop.plate, cells, i})
		l.points = append(l.points, middle(cells))
	}
	if endsAtMark := stops != nil && stops[len(stops)-1].mark != nil; !endsAtMark {
		l.points = append(l.points, to)
	}
	return l
}
