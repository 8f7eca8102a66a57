package fsm

import "image/color"

// Vocabulary is what a definition may name, for agents of type T. Extend one
// by appending to it.
type Vocabulary[T any] struct {
	Senses  []Sense[T]
	Actions []Action[T]

	// Given answers all the senses that have a Given bit at once, which is
	// quicker than one call for each. It may skip those outside needs. Optional.
	Given func(agent T, needs Facts) Facts
}

// Sense is a question about an agent. Asking it must change nothing. Set one of Given, Holds, Count and
// HoldsFor.
type Sense[T any] struct {
	Name string
	Doc  string

	Given    Facts                       // a single bit of what the vocabulary's Given returns
	Holds    func(agent T) bool          // yes or no
	Count    func(agent T) float64       // a figure for comparisons; alone, it holds when above 0
	HoldsFor func(agent T, arg int) bool // yes or no, about Args[arg]
	Args     []string

	// Why gives the fact behind the answer, such as "9.8 tiles away". Optional.
	Why func(agent T) string

	// Momentary marks an event. If a rule that does not ask about it fires in
	// the same tick, it is kept for the next.
	Momentary bool

	// Optional facts that let the checker find more mistakes.
	Whole    bool     // Count gives 0, 1, 2 and so on
	Spent    bool     // it stops holding once a rule has fired on it
	Excludes []string // senses that never hold together with this one
}

// Action is something that an agent does in a state.
type Action[T any] struct {
	Name string
	Doc  string

	Enter func(agent T, arg string) // once, on entry. Optional.
	Tick  func(agent T)             // every tick in the state. Optional.

	// An action with an Arg, a noun such as "gate", needs an argument: one of
	// Args or, if FreeText, anything.
	Arg      string
	Args     []string
	FreeText bool

	// Uses names what the action needs to itself, such as "legs". Two actions of
	// one state that use the same get a warning.
	Uses []string

	// Distracts makes Table.Distracted true while this action runs as a rule's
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

func (v Vocabulary[T]) senseNames() []string {
	return names(v.Senses, func(s Sense[T]) string { return s.Name })
}

func (v Vocabulary[T]) actionNames() []string {
	return names(v.Actions, func(a Action[T]) string { return a.Name })
}
