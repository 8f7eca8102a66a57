package fsm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
)

// Limits of one machine.
const (
	MaxStates  = 256
	MaxRules   = 512
	MaxChances = 16 // rules with a chance
)

// StateID is an index into a table's States.
type StateID uint8

// Facts has one bit for each question that a machine asks, set if it holds.
type Facts uint64

// Table is the part of a machine that decides. It never changes, so agents and
// goroutines can share it.
type Table struct {
	Name     string
	States   []State
	Rules    []Transition
	Start    StateID
	Warnings problem.List

	chancy      []*Transition // the rules with a chance, by slot
	distracting uint16        // a bit for each of those whose miss distracts
}

// Transition is a compiled rule.
type Transition struct {
	Index   int
	Label   string // the rule's ID, or else its number from 1
	From    []StateID
	Terms   []Term
	After   Span
	Targets []Target
	Chance  *Chance
	Say     []string

	asks, wants      Facts // the condition holds when facts&asks == wants
	earliest, latest int32 // ticks in the state
	sleepBit         uint16
	retry            uint16 // ticks
	places           Places
}

// Target is a state that a transition leads to. A transition's shares add up
// to 1.
type Target struct {
	State StateID
	Share float64
}

// Name returns the rule as a sentence would name it: "notice", or "rule 3".
func (r *Transition) Name() string {
	if strings.TrimLeft(r.Label, NumberSign) == strconv.Itoa(r.Index+1) {
		return "rule " + r.Label
	}
	return "“" + r.Label + "”"
}

// Requires reports whether the rule's condition needs any of these facts to
// hold.
func (r *Transition) Requires(facts Facts) bool { return r.wants&facts != 0 }

// Asks returns every fact that some rule asks about.
func (t *Table) Asks() (asks Facts) {
	for i := range t.Rules {
		asks |= t.Rules[i].asks
	}
	return asks
}

// exits returns the rules that leave a state, in order.
func (t *Table) exits(state StateID) (rules []*Transition) {
	for i := range t.Rules {
		if slices.Contains(t.Rules[i].From, state) {
			rules = append(rules, &t.Rules[i])
		}
	}
	return rules
}

// Lookup finds a state by name, in any letter case.
func (t *Table) Lookup(name string) (StateID, bool) {
	i := problem.Find(name, names(t.States, func(s State) string { return s.Name }))
	return StateID(max(i, 0)), i >= 0
}

// Arrow is one way from a state to another.
type Arrow struct {
	From, To StateID
	Rule     *Transition
	Odds     float64 // that the rule leads here when its condition comes true
}

// Arrows returns the states that can be reached in a mode, and every way
// between them.
func (t *Table) Arrows(mode Mode) (states []StateID, arrows []Arrow) {
	states = []StateID{t.Start}
	for i := 0; i < len(states); i++ {
		for _, r := range t.exits(states[i]) {
			for _, target := range r.Outcomes(mode) {
				arrows = append(arrows, Arrow{states[i], target.State, r, target.Share})
				if !slices.Contains(states, target.State) {
					states = append(states, target.State)
				}
			}
		}
	}
	slices.Sort(states)
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return int(a.From) - int(b.From) })
	return states, arrows
}

// Outcomes returns where the rule can lead in a mode, with the odds of each when
// its condition comes true.
func (r *Transition) Outcomes(mode Mode) []Target {
	switch {
	case mode == Deterministic && r.Chance != nil && !r.fires(NoRoll):
		return nil
	case mode == Deterministic:
		return []Target{{r.pick(NoRoll), 1}}
	case r.Chance == nil:
		return r.Targets
	}
	targets := slices.Clone(r.Targets)
	for i := range targets {
		targets[i].Share *= r.Chance.Odds
	}
	return targets
}
