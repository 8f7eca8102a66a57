package nav_test

import (
	"math"
	"testing"

	"github.com/cudgel/cudgel/ai/internal/movingai"
	"github.com/cudgel/cudgel/ai/nav"
)

func TestPathsHaveThePublishedLengths(t *testing.T) {
	var f nav.Finder
	for _, m := range movingai.Load(t) {
		for _, q := range m.Queries {
			path, ok := f.Path(m.Grid, q.From, q.To)
			if got := pathLength(path); !ok || math.Abs(got-q.Length) > 0.0051 {
				t.Fatalf("%s: %v: got %v, %v", m.Name, q, got, ok)
			}
		}
	}
}

func TestRoutesAreNoLongerThanThePublishedLengths(t *testing.T) {
	var f nav.Finder
	for _, m := range movingai.Load(t) {
		for i := 0; i < len(m.Queries); i += 10 {
			q := m.Queries[i]
			if got := walkRoute(t, &f, m.Grid, q.From.Center(), q.To.Center(), 0.3); got > q.Length+0.0051 {
				t.Fatalf("%s: %v: walked %v", m.Name, q, got)
			}
		}
	}
}
