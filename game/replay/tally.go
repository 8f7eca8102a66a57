package replay

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/game/world"
)

// Tally counts the rolls that were thrown, beside what the odds promised.
type Tally []Count

// Result is one way that a rule's roll can fall.
type Result struct {
	Role, Rule string
	State      string // that it led to, or "" for a miss
}

// Count is how often a roll fell one way.
type Count struct {
	Result
	Seen, Rolls int
	Expected    float64 // the sum of the odds at each roll, since an edit can change them
}

// Of returns the count of a result.
func (t Tally) Of(result Result) Count {
	i := t.index(result)
	if i >= 0 {
		return t[i]
	}
	return Count{Result: result}
}

func (t Tally) index(result Result) int {
	return slices.IndexFunc(t, func(c Count) bool { return c.Result == result })
}

// Add adds counts to the tally.
func (t *Tally) Add(counts ...Count) {
	for _, c := range counts {
		i := t.index(c.Result)
		if i < 0 {
			*t = append(*t, c)
		} else {
			sum := &(*t)[i]
			sum.Seen, sum.Rolls, sum.Expected = sum.Seen+c.Seen, sum.Rolls+c.Rolls, sum.Expected+c.Expected
		}
	}
}

func (t *Tally) count(w *world.World, events []world.Event) {
	for i := range events {
		e := &events[i]
		d := &e.Decision
		if e.Kind != world.Decided || !d.Chance.Thrown() && !d.Pick.Thrown() {
			continue
		}
		roll := func(state string, seen bool, odds float64) {
			c := Count{Result{RoleOf(w, e.Who), d.Rule.Label, state}, 0, 1, odds}
			if seen {
				c.Seen = 1
			}
			t.Add(c)
		}
		if d.Chance.Thrown() {
			roll("", d.Missed, 1-d.Rule.Chance.Odds)
		}
		for _, target := range d.Rule.Targets {
			if d.Pick.Thrown() {
				roll(e.Table.NameOf(target.State), target.State == d.Target, target.Share)
			}
		}
	}
}

// RoleOf returns the name by which edits and tallies know an actor's brain.
func RoleOf(w *world.World, who world.Actor) string {
	if who == world.TheLevel {
		return TheLevel
	}
	return w.Role(int(who)).Name
}

// Interval returns the Wilson 95% confidence interval of the share seen.
func (c Count) Interval() (low, high float64) {
	const z = 1.96
	n, seen := float64(c.Rolls), float64(c.Seen)
	middle := (seen + z*z/2) / (n + z*z)
	half := z * math.Sqrt(seen*(n-seen)/n+z*z/4) / (n + z*z)
	return max(middle-half, 0), min(middle+half, 1)
}
