package diagram

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
)

func (l Layout) node(state fsm.StateID) Node {
	return l.Nodes[slices.IndexFunc(l.Nodes, func(n Node) bool { return n.State == state })]
}

func holds(outer, inner Rect) bool {
	outer = outer.grown(0.01)
	return outer.X <= inner.X && outer.Y <= inner.Y && outer.right() >= inner.right() && outer.bottom() >= inner.bottom()
}

// passes reports whether a line runs through a rectangle.
func passes(l Line, r Rect) bool {
	for i, to := range l.Points[1:] {
		from := l.Points[i]
		if r.grown(1).overlap(around(from, geom.V(1, 1)).union(around(to, geom.V(1, 1)))) == 0 {
			continue
		}
		for along := 0.0; along <= from.Dist(to); along++ {
			if r.overlap(around(from.Add(to.Sub(from).Unit().Scale(along)), geom.V(0.01, 0.01))) > 0 {
				return true
			}
		}
	}
	return false
}

// wantNoOverlap checks that states, labels and marks are clear of each other, that boxes
// hold just their own states, and that each arrow joins its ends through its label.
func wantNoOverlap(t *testing.T, l Layout) {
	t.Helper()
	var solids []Rect
	for i, n := range l.Nodes {
		for _, other := range l.Nodes[:i] {
			inside := l.table.Contains(other.State, n.State)
			if inside && !holds(other.Rect, n.Rect) || !inside && other.Rect.overlap(n.Rect) > 0 {
				t.Errorf("%s at %v and %s at %v", n.Name.Text, n.Rect, other.Name.Text, other.Rect)
			}
		}
		if !holds(n.Rect, n.Name.Rect) {
			t.Errorf("the name of %s sticks out", n.Name.Text)
		}
		if n.Open {
			solids = append(solids, n.Name.Rect)
		} else {
			solids = append(solids, n.Rect)
		}
	}
	for _, label := range l.Labels {
		solids = append(solids, label.Rect)
	}
	for _, mark := range l.Marks {
		solids = append(solids, mark.Rect)
	}
	for i, r := range solids {
		if slices.ContainsFunc(solids[:i], func(other Rect) bool { return r.overlap(other) > 0.01 }) {
			t.Errorf("something else is at %v", r)
		}
		if !holds(l.Bounds, r) {
			t.Errorf("%v is outside the bounds %v", r, l.Bounds)
		}
	}
	for _, a := range l.Arrows {
		wantJoined(t, l, a)
	}
}

func wantJoined(t *testing.T, l Layout, a Arrow) {
	t.Helper()
	touches := func(p geom.Vec, state fsm.StateID, kind MarkKind) bool {
		near := func(r Rect) bool { return r.rim(p, 0).Within(3, p) }
		return state != fsm.Previous && near(l.node(state).Rect) ||
			slices.ContainsFunc(l.Marks, func(m Mark) bool { return m.Kind == kind && near(m.Rect) })
	}
	if !touches(a.Points[0], a.Tail, Many) || !touches(a.Points[len(a.Points)-1], a.Head, Previous) {
		t.Errorf("%s is loose: %v", l.describe(a), a.Points)
	}
	if !slices.ContainsFunc(l.stack(a), func(r Rect) bool { return passes(a.Line, r.grown(0.5)) }) {
		t.Errorf("%s misses its label", l.describe(a))
	}
}

// stack returns the labels of an arrow's rule, and of the rules that run with it.
func (l Layout) stack(a Arrow) (labels []Rect) {
	for _, other := range l.Arrows {
		if other.Rule == a.Rule || slices.Equal(other.Points, a.Points) {
			labels = append(labels, other.Label)
		}
	}
	return labels
}

func (l Layout) describe(a Arrow) string {
	return fmt.Sprintf("rule %d from %s to %s", a.Rule.Order, l.table.NameOf(a.From), l.table.NameOf(a.To))
}

func wantNoArrowThroughAState(t *testing.T, l Layout) {
	t.Helper()
	for _, a := range l.Arrows {
		for _, n := range l.Nodes {
			if !n.Open && passes(a.Line, n.Rect.grown(-3)) {
				t.Errorf("%s runs through %s", l.describe(a), n.Name.Text)
			}
		}
	}
}

// strayLabels returns the labels that lie on the arrow of another rule.
func strayLabels(l Layout) (faults []string) {
	for _, a := range l.Arrows {
		own := l.stack(a)
		for _, label := range l.Labels {
			if label.Rule != a.Rule && !slices.Contains(own, label.Rect) && passes(a.Line, label.Rect) {
				faults = append(faults, fmt.Sprintf("%s runs under the label of rule %d", l.describe(a), label.Rule.Order))
			}
		}
	}
	return faults
}

// crossings counts the points at which a horizontal line crosses a vertical one of another rule.
func crossings(l Layout) int {
	found := map[geom.Vec]bool{}
	between := func(x, a, b float64) bool { return x > min(a, b)+0.1 && x < max(a, b)-0.1 }
	for _, a := range l.Arrows {
		for _, b := range l.Arrows {
			for i := 1; i < len(a.Points) && a.Rule != b.Rule; i++ {
				for j := 1; j < len(b.Points); j++ {
					p, q, r, s := a.Points[i-1], a.Points[i], b.Points[j-1], b.Points[j]
					if between(r.X, p.X, q.X) && between(p.Y, r.Y, s.Y) && math.Abs(p.Y-q.Y)+math.Abs(r.X-s.X) < 0.1 {
						found[geom.V(math.Round(r.X), math.Round(p.Y))] = true
					}
				}
			}
		}
	}
	return len(found)
}
