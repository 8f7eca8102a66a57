package fsm

import (
	"image/color"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// Vocabulary is what a definition may name, for agents of type T. Extend one
// by appending to it. Of two entries with one name, the later counts.
type Vocabulary[T any] struct {
	Senses  []Sense[T]
	Actions []Action[T]

	// Events are what [Instance.Fire] takes from outside. A rule asks for one as it does for a sense.
	Events []string

	// Given answers all the senses that have a Given bit at once, which is
	// quicker than one call for each. It may skip those outside needs. Optional.
	Given func(agent T, needs Facts) Facts

	// Send passes on a rule's signal, with its name in lower case. Without it, no rule may send.
	Send func(agent T, signal string, reveal bool)

	// Left runs in each transition, after the OnExit actions, to end what the old states had
	// the agent doing. It gets all that is in the Uses of the parents that he stays inside. Optional.
	Left func(agent T, stillUsed []string)
}

// SignalName is that of the sense that Signal returns.
const SignalName = "signal"

// Signal returns the sense that goes with a vocabulary's Send.
func Signal[T any](wasSent func(agent T, signal string) bool) Sense[T] {
	return Sense[T]{Name: SignalName, Arg: "signal", AnyName: true, Momentary: true, HoldsFor: wasSent,
		Phrase: Phrase{Yes: "the signal NAME [comes/came]", No: "no signal NAME [comes/came]"},
		Doc:    "A soldier or the level sent that signal in the tick before, as in `signal alarm`."}
}

// Sense is a question about an agent. Asking it must change nothing. Set one of
// Given, Holds, Count, HoldsFor and CountFor.
type Sense[T any] struct {
	Name   string
	Doc    string
	Phrase Phrase // Optional.

	Given Facts                 // a single bit of what the vocabulary's Given returns
	Holds func(agent T) bool    // yes or no
	Count func(agent T) float64 // a figure for comparisons; alone, it holds when above 0

	// The same about an Arg, a noun such as "area". They get one of Args or, if
	// AnyName, any name in lower case.
	HoldsFor func(agent T, arg string) bool
	CountFor func(agent T, arg string) float64
	Arg      string
	Args     []string
	AnyName  bool

	// Why gives the fact behind the answer, such as "9.8 tiles away". Optional.
	Why func(agent T) string

	// Vars names the variables that its code reads, so that a brain which lacks one is refused.
	Vars []string

	// Momentary marks a sense that holds for one tick. If a rule that does not ask
	// about it fires in that tick, it is kept for the next.
	Momentary bool

	// Spent marks a clue that a rule uses up. If it still holds after that, it is another clue.
	Spent bool

	// Optional facts that let the checker find more mistakes.
	Whole    bool     // Count gives 0, 1, 2 and so on
	PerState bool     // it stops holding when he enters a state
	Excludes []string // senses that never hold together with this one

	variable *variable // if it is one of the machine's own
	event    bool
}

func (s *Sense[T]) takesArg() bool { return s.HoldsFor != nil || s.CountFor != nil }

func (s *Sense[T]) isFigure() bool { return s.Count != nil || s.CountFor != nil || s.variable != nil }

// read returns the figure of a sense that is one.
func (s *Sense[T]) read(agent T, mind *Mind, arg string) float64 {
	switch {
	case s.variable != nil:
		return mind.Var(s.variable.index)
	case s.CountFor != nil:
		return s.CountFor(agent, arg)
	}
	return s.Count(agent)
}

// Action is something that an agent does in a state.
type Action[T any] struct {
	Name   string
	Doc    string
	Phrase string // such as "runs to NAME", where NAME stands for the argument. Optional.

	Enter   func(agent T, arg string) // once, on entry or as a state's OnExit. Optional.
	Tick    func(agent T)             // every tick in the state. Optional.
	TickFor func(agent T, arg string) // in place of Tick. Optional.

	// An action with an Arg, a noun such as "gate", needs an argument: one of
	// Args; or, if AnyName, any name, which it gets in lower case; or, if FreeText, anything.
	Arg      string
	Args     []string
	AnyName  bool
	FreeText bool

	// Vars names the variables that its code reads or sets, so that a brain which lacks one is refused.
	Vars []string

	// Uses names what the action needs to itself, such as "legs". Two actions of
	// one state that use the same get a warning.
	Uses []string

	// Distracts makes Table.Distracted say yes while this action runs as a rule's
	// OnMiss, so that senses can answer less.
	Distracts bool

	// Color and Sign stand in for those of a state that has none.
	Color color.RGBA
	Sign  string
}

func names[E any](items []E, name func(E) string) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = name(item)
	}
	return all
}

// latest returns a copy of the items, without those whose name a later one has.
func latest[E any](items []E, all []string) (kept []E) {
	for i, item := range items {
		if problem.Find(all[i], all[i+1:]) < 0 {
			kept = append(kept, item)
		}
	}
	return slices.Clip(kept)
}

func (v Vocabulary[T]) senseNames() []string {
	return names(v.Senses, func(s Sense[T]) string { return s.Name })
}

func (v Vocabulary[T]) actionNames() []string {
	return names(v.Actions, func(a Action[T]) string { return a.Name })
}
