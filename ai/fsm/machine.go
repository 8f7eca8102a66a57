package fsm

import (
	"math/bits"
	"slices"
)

// Machine is a table together with the senses and actions that it names.
type Machine[T any] struct {
	*Table

	states    []compiledState[T]
	senses    []Sense[T]
	passing   questions[T] // the momentary ones
	onMiss    [MaxChances]Action[T]
	diverting uint16 // a bit for each of those that has a Tick
}

// compiledState is what a tick in one state needs.
type compiledState[T any] struct {
	exits        []*Transition // the rules that leave it, in order
	questions[T]               // that those ask
	eachTick     []func(T)
	onEntry      []func(T)
}

// questions are some facts, and the senses that answer them.
type questions[T any] struct {
	needs  Facts
	given  func(agent T, needs Facts) Facts
	probes []probe[T] // for those that are not given
}

func (q *questions[T]) ask(agent T) Facts {
	facts := q.given(agent, q.needs)
	for _, probe := range q.probes {
		if probe.holds(agent) {
			facts |= probe.fact
		}
	}
	return facts
}

// A probe answers one question by asking a sense.
type probe[T any] struct {
	fact  Facts
	holds func(T) bool
}

// Tick senses, decides and acts for one agent, and appends the decisions. For agents
// who sense each other, call Sense for each, then Step and React, and then Act.
func (m *Machine[T]) Tick(agent T, mind *Mind, dice Dice, decisions []Decision) []Decision {
	old := len(decisions)
	m.Step(agent, mind, m.Sense(agent, mind), dice, &decisions)
	for _, d := range decisions[old:] {
		m.React(agent, mind, d)
	}
	m.Act(agent, mind)
	return decisions
}

// Needs returns the facts that matter to a mind at present.
func (m *Machine[T]) Needs(mind *Mind) Facts { return m.states[mind.State].needs }

// Uses reports whether any rule asks a sense.
func (m *Machine[T]) Uses(sense string) bool {
	return slices.ContainsFunc(m.Rules, func(r Transition) bool {
		return slices.ContainsFunc(r.Terms, func(t Term) bool { return m.senses[t.sense].Name == sense })
	})
}

// React begins the actions that a decision calls for, but not that of a miss
// which a transition in the same tick has ended.
func (m *Machine[T]) React(agent T, mind *Mind, d Decision) {
	if !d.Missed {
		m.Enter(agent, d.To)
	} else if enter := m.onMiss[d.Rule.slot()].Enter; enter != nil && mind.sleeps(d.Rule) {
		enter(agent, "")
	}
}

// Enter begins a state's actions. Call it for the start state of a new mind.
func (m *Machine[T]) Enter(agent T, state StateID) {
	for _, enter := range m.states[state].onEntry {
		enter(agent)
	}
}

// Diversions returns a bit for each miss whose action takes the place of the
// state's. When the result changes, so does what the agent is doing.
func (m *Machine[T]) Diversions(mind *Mind) uint16 { return mind.asleep & m.diverting }

// Act carries on the actions of the mind's misses or else those of its state.
func (m *Machine[T]) Act(agent T, mind *Mind) {
	diversions := m.Diversions(mind)
	if diversions == 0 {
		for _, tick := range m.states[mind.State].eachTick {
			tick(agent)
		}
	}
	for ; diversions != 0; diversions &= diversions - 1 {
		m.onMiss[bits.TrailingZeros16(diversions)].Tick(agent)
	}
}
