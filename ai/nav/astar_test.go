package nav_test

import (
	"container/heap"
	"math"

	"github.com/cudgel/cudgel/ai/nav"
)

// aStar is the textbook search that Path is checked and timed against. To be
// a fair rival it uses flat arrays that it never clears, the octile estimate,
// ties broken toward the goal, and a heap that does not allocate.
type aStar struct {
	stride int
	free   []bool
	visits []visit
	query  int32
	open   frontier
}

type visit struct {
	cost          float64
	parent, query int32
	closed        bool
}

func newAStar(g *nav.Grid) *aStar {
	width, height := g.Size()
	a := &aStar{stride: width + 2}
	for i := range a.stride * (height + 2) {
		a.free = append(a.free, g.Walkable(cell(i%a.stride-1, i/a.stride-1)))
	}
	a.visits = make([]visit, len(a.free))
	return a
}

func (a *aStar) index(c nav.Cell) int { return (int(c.Y)+1)*a.stride + int(c.X) + 1 }

func (a *aStar) length(from, to nav.Cell) (float64, bool) {
	a.query++
	a.visits[a.index(from)] = visit{query: a.query}
	a.open = append(a.open[:0], candidate{cell: from})
	for len(a.open) > 0 {
		c := a.open[0].cell
		heap.Pop(&a.open)
		i := a.index(c)
		if c == to {
			return a.visits[i].cost, true
		}
		if a.visits[i].closed {
			continue
		}
		a.visits[i].closed = true
		for _, s := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			j, cost := i+s[0]+s[1]*a.stride, a.visits[i].cost+1
			if s[0] != 0 && s[1] != 0 {
				cost += math.Sqrt2 - 1
			}
			if !a.free[j] || !a.free[i+s[0]] || !a.free[j-s[0]] || a.visits[j].query == a.query && a.visits[j].cost < cost+1e-7 {
				continue
			}
			a.visits[j] = visit{cost: cost, parent: int32(i), query: a.query}
			next := cell(int(c.X)+s[0], int(c.Y)+s[1])
			x, y := max(next.X-to.X, to.X-next.X), max(next.Y-to.Y, to.Y-next.Y)
			rest := float64(max(x, y)) + float64(min(x, y))*(math.Sqrt2-1)
			a.open = append(a.open, candidate{cost + rest*(1+1e-9), next})
			heap.Fix(&a.open, len(a.open)-1)
		}
	}
	return 0, false
}

type candidate struct {
	estimate float64
	cell     nav.Cell
}

type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].estimate < (*f)[j].estimate }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(c any)         { *f = append(*f, c.(candidate)) }
func (f *frontier) Pop() any           { *f = (*f)[:len(*f)-1]; return nil }
