package diagram

// An effort says how hard to search.
type effort struct {
	weight    int // in tenths: above 10, a fair line is found sooner rather than the best
	mostSteps int // the steps after which to give up
	lane      int // lines turn only into every so many rows and columns
	stopCost  int // a guess at what it costs to lay a plate; a high one lays it early
}

// A line that is not found with one effort is sought with the next.
var (
	careful = []effort{
		{weight: 13, mostSteps: 2500, lane: 1, stopCost: 20},
		{weight: 18, mostSteps: 2500, lane: 1, stopCost: 20},
		{weight: 40, mostSteps: 4000, lane: 1, stopCost: 20},
		lastEffort,
	}
	quick = []effort{
		{weight: 25, mostSteps: 200, lane: 2, stopCost: 150},
		{weight: 60, mostSteps: 1500, lane: 2, stopCost: 150},
		lastEffort,
	}
	lastEffort = effort{weight: 100, mostSteps: 40_000, lane: 1, stopCost: 150}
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
