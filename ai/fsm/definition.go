// Package fsm runs finite state machines that are written as data. Their states
// may nest, and they may keep variables.
//
// A [Definition] names states and rules. [Compile] checks it against a
// [Vocabulary] of senses and actions, and turns it into a [Machine]: tables of
// bit masks that any number of agents share. All that one agent remembers is a
// [Mind], a plain value, so copying it saves him and restoring it rewinds him.
//
// For a door, a quest or a boss, [Machine.New] is all that you need: its [Instance]
// takes events and ticks. Package brain reads the definition from YAML.
//
// [Machine.Step] is the whole of how a mind decides, and the place to start reading.
//
// A machine knows no clock and no global dice. It advances one tick a call,
// [TickRate] ticks to the second, and its rolls follow from [Dice] and the
// mind alone.
package fsm

import (
	"cmp"
	"image/color"
	"iter"
	"strconv"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
)

// TickRate is the number of ticks in a second.
const TickRate = 60

// Ticks returns the whole number of ticks nearest to d, which must be under a year.
func Ticks(d time.Duration) int32 {
	return int32((d*TickRate + time.Second/2) / time.Second)
}

// Seconds writes a number of ticks as a brain file would, such as "0.9s".
func Seconds(ticks int32) string {
	return Figure(float64(ticks)/TickRate) + "s"
}

// Definition is a machine as its author wrote it. Names match in any letter
// case.
type Definition struct {
	Name   string
	Start  string // the first state, if empty
	Vars   []Var
	States []State
	Groups []Group
	Rules  []Rule // the first that applies fires
	Places Places
}

// State is what an agent does for a while, and how that is shown. A state inside
// another inherits its Alert, Color, Sign and Goal.
type State struct {
	Name     string
	Parent   string // the state that it is inside, if any
	Start    string // the state inside it that is entered first; its first child, if empty
	Do       []Call
	OnExit   []Call
	Alert    bool
	NotAlert bool       // although its parent is
	Color    color.RGBA // that of its first action, if zero
	Sign     string     // shown beside the name; that of its first action, if empty
	Say      []string   // lines, one of which is said on entry
	Goal     string     // what the player is asked to do meanwhile
	Places   Places
}

// calls yields the state's lists of actions, each with its key.
func (s *State) calls() iter.Seq2[string, []Call] {
	return func(yield func(string, []Call) bool) { _ = yield("do", s.Do) && yield("on_exit", s.OnExit) }
}

// Var is a number that each mind keeps for itself.
type Var struct {
	Name     string
	Start    float64
	Min, Max float64 // if both are 0, -MaxValue and MaxValue
	Places   Places
}

// Amount is a figure for a variable.
type Amount struct {
	Var   string
	Value float64
}

// Call names an action and, if it takes one, its argument.
type Call struct{ Action, Arg string }

// Do calls actions that take no argument.
func Do(actions ...string) []Call {
	calls := make([]Call, len(actions))
	for i, action := range actions {
		calls[i].Action = action
	}
	return calls
}

// Group names several states, or other groups, at once.
type Group struct {
	Name    string
	Members []string
	Places  Places
}

// Any in a rule's From stands for every state but those it leads to.
const Any = "any"

// PreviousName in a rule's To stands for the innermost state before the last
// transition, unless a state has that name.
const PreviousName = "previous"

// Rule is a way out of some states or, if it has no To, a reaction: something
// that happens while the agent stays where he is.
type Rule struct {
	ID      string
	From    []string      // states, groups or Any
	When    []string      // terms that must all hold: "tired", "not tired", "kills >= 3", "in_area hall"
	After   Span          // time spent in the state that From names
	For     time.Duration // time for which When has held without a break
	To      []Outcome
	History bool    // enter the state in which To was last left
	Chance  *Chance // nil for a rule that always fires

	// The effects. Those of a reaction happen once each time that it comes to apply.
	Set, Add []Amount
	Send     []string // signals
	Reveal   bool     // they give the enemy away
	Say      []string // lines to say instead of those of the state that it leads to

	// For a reaction, while it applies.
	Rate  []Amount      // so much a second
	Every time.Duration // between repeats of its effects

	Places Places
}

// NumberSign starts the label of a rule whose number is an earlier rule's ID.
const NumberSign = "#"

// Labels returns each rule's ID or else its number from 1, which is never an earlier label.
func Labels(rules []Rule) (labels []string) {
	for i, rule := range rules {
		label := cmp.Or(rule.ID, strconv.Itoa(i+1))
		for rule.ID == "" && problem.Find(label, labels) >= 0 {
			label = NumberSign + label
		}
		labels = append(labels, label)
	}
	return labels
}

// Span is a length of time. If Max exceeds Min, it is rolled between them.
type Span struct{ Min, Max time.Duration }

// Outcome is a state that a rule may lead to, with its share of the roll.
type Outcome struct {
	State  string
	Weight float64
}

// To leads to one state for certain.
func To(state string) []Outcome { return []Outcome{{state, 1}} }

// Chance is rolled when its rule would fire. After a miss the rule sleeps.
type Chance struct {
	Odds   float64       // of firing, from 0 to 1
	Retry  time.Duration // the length of the sleep; if 0, until the condition has been false
	OnMiss string        // an action that lasts while the rule sleeps; if it has a Tick, in place of the state's
}

// Places says where the parts of a definition stand in a file, for messages.
// A definition made in Go leaves it nil.
type Places map[Part]problem.Place

// Part is a key and, for a key that holds names, one of them. The zero Part is
// the whole state, group, rule or definition.
type Part struct{ Key, Name string }

// Of returns the place of a part or, failing that, of what encloses it.
func (p Places) Of(key, name string) problem.Place {
	for _, part := range []Part{{key, name}, {Key: key}} {
		if at, ok := p[part]; ok {
			return at
		}
	}
	return p[Part{}]
}
