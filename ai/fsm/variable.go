package fsm

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// MaxValue is the largest that a variable can be, above or below 0.
const MaxValue = 1_000_000_000

// A fixed is a number as a count of tiny units. Sums of them are exact, so that a
// rate of 10 a second makes just 100 in 10 s, on every platform.
type fixed int64

// A millionth a second is still a whole number of units a tick.
const one fixed = 1_000_000 * TickRate

func toFixed(value float64) fixed {
	const beyond = 4 * MaxValue
	return fixed(math.Round(min(max(value, -beyond), beyond) * float64(one)))
}

// A variable is a compiled Var.
type variable struct {
	index    int
	min, max fixed
}

func (v *variable) limit(value fixed) fixed { return min(max(value, v.min), v.max) }

// A change sets a variable, or adds to it.
type change struct {
	variable
	sets   bool
	amount fixed
}

func (t *Table) change(m *Mind, changes []change) {
	changed := false
	for i := range changes {
		c := &changes[i]
		value := c.amount
		if !c.sets {
			value += m.vars[c.index]
		}
		value = c.limit(value)
		changed = changed || value != m.vars[c.index]
		m.vars[c.index] = value
	}
	if changed {
		t.compare(m)
	}
}

// A threshold answers one question about a variable.
type threshold struct {
	fact    Facts
	index   int
	compare comparison
	figure  fixed
}

// compare brings the facts about a mind's variables up to date.
func (t *Table) compare(m *Mind) {
	m.compared = 0
	for _, q := range t.thresholds {
		if accepts(q.compare, m.vars[q.index], q.figure) {
			m.compared |= q.fact
		}
	}
}

// Var returns the value of the variable at an index of the table's Vars.
func (m *Mind) Var(index int) float64 { return float64(m.vars[index]) / float64(one) }

// LookupVar finds the index of a variable by name, in any letter case.
func (t *Table) LookupVar(name string) (index int, found bool) {
	index = slices.IndexFunc(t.Vars, func(v Var) bool { return strings.EqualFold(v.Name, name) })
	return index, index >= 0
}

// Var returns the value of one of a mind's variables. It panics if there is none of that
// name, which the Vars of a [Sense] or an [Action] turn into an error of the brain.
func (t *Table) Var(m *Mind, name string) float64 { return m.Var(t.mustFindVar(name)) }

// SetVar sets a variable. As with a rule's Add, it stops at its Min and its Max. The rules
// see the change from the next step on. It panics like Var, and if the value is NaN.
func (t *Table) SetVar(m *Mind, name string, value float64) {
	if math.IsNaN(value) {
		panic(fmt.Sprintf("fsm: the variable %q cannot be set to NaN", name))
	}
	t.change(m, []change{{variable: t.variables[t.mustFindVar(name)], sets: true, amount: toFixed(value)}})
}

func (t *Table) mustFindVar(name string) int {
	index, found := t.LookupVar(name)
	if !found {
		panic(fmt.Sprintf("fsm: in %q: %s", t.Name, problem.Unknown("variable", name, t.varNames())))
	}
	return index
}

func (t *Table) varNames() []string { return names(t.Vars, func(v Var) string { return v.Name }) }

// Figure writes a number with two decimals at most.
func Figure(value float64) string {
	rounded := math.Round(value*100) / 100
	if rounded == 0 {
		return "0" // and never "-0"
	}
	return exactly(rounded)
}

func exactly(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
