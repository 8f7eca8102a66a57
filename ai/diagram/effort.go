package diagram

// An effort says how hard to search.
type effort struct {
	greed    int // in tenths: above 10, a fair line is found sooner rather than the best
	patience int // the steps after which to give up
	lane     int // lines turn only into every so many rows and columns
	stopCost int // a guess at what it costs to lay a plate; a high one lays it early
}

// A line that is not found with one effort is sought with the next.
var (
	careful = []effort{
		{greed: 13, patience: 2500, lane: 1, stopCost: 20},
		{greed: 18, patience: 2500, lane: 1, stopCost: 20},
		{greed: 40, patience: 4000, lane: 1, stopCost: 20},
		lastEffort,
	}
	hasty = []effort{
		{greed: 25, patience: 200, lane: 2, stopCost: 150},
		{greed: 60, patience: 1500, lane: 2, stopCost: 150},
		lastEffort,
	}
	lastEffort = effort{greed: 100, patience: 40_000, lane: 1, stopCost: 150}
)

// estimate guesses what the rest of the line will cost.
func (s *searcher) estimate(st *step) int {
	through := 0
	for _, stop := range s.stops[st.stops:] {
		through += min(stop.cells.X, stop.cells.Y) + 2
	}
	if s.to == nil {
		return through * stepCost
	}
	way := toward(st.at(), s.aim)
	cost := stepCost*max(abs(way.X)+abs(way.Y), through) + s.stopCost*(len(s.stops)-int(st.stops))
	ahead := headings[st.heading]
	if way.X*ahead.Y+way.Y*ahead.X != 0 {
		cost += bendCost
	}
	if way.X*ahead.X+way.Y*ahead.Y < 0 {
		cost += bendCost
	}
	return cost
}
