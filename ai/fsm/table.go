package fsm

import (
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
)

// Limits of one machine.
const (
	MaxStates    = 256
	MaxRules     = 512
	MaxDepth     = 8  // states inside each other
	MaxVars      = 12 // variables
	MaxChances   = 16 // rules with a chance
	MaxTimers    = 16 // rules with a For or an Every
	MaxHistories = 16 // states that are entered with history
	MaxReactions = 64 // rules that lead nowhere

	// MaxDecisions is the most that a mind can make in one step.
	MaxDecisions = MaxReactions + MaxChances + 1
)

// StateID is an index into a table's States.
type StateID int16

// Previous is the target of a rule that leads to PreviousName. It is no index.
const Previous StateID = -1

// Facts has one bit for each question that a machine asks, set if it holds.
type Facts uint64

// Table is the part of a machine that decides. It never changes, so agents and
// goroutines can share it.
type Table struct {
	Name     string
	Vars     []Var
	States   []State // with all that they inherit
	Rules    []Transition
	Start    StateID // an innermost state
	Warnings problem.List

	nodes       []node
	variables   []variable
	thresholds  []threshold
	parseTerm   func(string) (Term, error)
	blank       Mind          // before he enters any state
	counting    []*Transition // the reactions, and the rules with a timer
	chancy      []*Transition // the rules with a chance, by slot
	distracting uint16        // a bit for each of those whose miss distracts
}

// Transition is a compiled rule. One without Targets is a reaction.
type Transition struct {
	// What every tick reads comes first, to share a cache line.
	Wants            Facts // those that must hold for its condition
	asks             Facts // those, and the ones that must not
	earliest, latest int32 // ticks in the state
	hold, every      int32 // ticks of For and Every
	sleepBit         uint16
	retry            uint16  // ticks
	timer            uint8   // its place among a mind's timers, from 1
	prompt           bool    // it never waits or sleeps
	varies           bool    // its result depends on dice, or on the mind's past
	spends           bool    // it wants a sense that is Spent
	fires            bool    // it is more than a rate
	depths           []uint8 // by innermost state: the depth of the state whose time counts

	Index   int
	Order   int       // its place, from 1, as the rules are tried: the reactions come first
	Label   string    // the rule's ID, or else its number from 1
	Sources []StateID // the states that it names; for Any, the largest that it applies all through
	From    []StateID // the innermost states in which it applies
	FromAny bool      // it says Any, and so will also apply in a state that is added later
	Terms   []Term
	After   Span
	For     time.Duration
	Targets []Target
	History bool
	Chance  *Chance

	Set, Add, Rate []Amount
	Every          time.Duration
	Send           []string // in lower case
	Reveal         bool
	Say            []string
	Places         Places

	covers         []bool // by state: whether it is among From
	reactionBit    uint64
	changes, rates []change
}

// Target is a state that a transition leads to, or Previous. A transition's
// shares add up to 1.
type Target struct {
	State StateID
	Share float64
}

// IsReaction reports whether the rule leaves the mind in its state.
func (r *Transition) IsReaction() bool { return len(r.Targets) == 0 }

// rulesIn returns the rules that apply in an innermost state, in order.
func (t *Table) rulesIn(state StateID) (reactions, exits []*Transition) {
	for i := range t.Rules {
		switch r := &t.Rules[i]; {
		case !r.covers[state]:
		case r.IsReaction():
			reactions = append(reactions, r)
		default:
			exits = append(exits, r)
		}
	}
	return reactions, exits
}

// Lookup finds a state by name, in any letter case.
func (t *Table) Lookup(name string) (StateID, bool) {
	i := slices.IndexFunc(t.States, func(s State) bool { return strings.EqualFold(s.Name, name) })
	return StateID(max(i, 0)), i >= 0
}

// Term reads a term as a rule of this machine would, for its words.
func (t *Table) Term(text string) (Term, error) { return t.parseTerm(text) }

// NameOf returns the name of a state, or of Previous.
func (t *Table) NameOf(state StateID) string {
	if state == Previous {
		return PreviousName
	}
	return t.States[state].Name
}

// A Mention is a name that a machine gives to a sense or an action, and where.
type Mention struct {
	Name string
	At   problem.Place
}

// Mentions returns the arguments that the rules give to a sense, or the states to an action.
func (t *Table) Mentions(word string) (all []Mention) {
	for i := range t.Rules {
		for _, term := range t.Rules[i].Terms {
			if term.Sense == word {
				all = append(all, Mention{term.Arg, term.at})
			}
		}
	}
	for _, state := range t.States {
		for key, calls := range state.calls() {
			for _, call := range calls {
				if strings.EqualFold(call.Action, word) {
					all = append(all, Mention{call.Arg, state.Places.Of(key, call.Action)})
				}
			}
		}
	}
	return all
}

// Uses reports whether any rule asks a sense, or any state calls an action.
func (t *Table) Uses(word string) bool { return t.Mentions(word) != nil }
