package fsm

import (
	"math/bits"
)

// Machine is a table together with the senses and actions that it names.
type Machine[T any] struct {
	*Table

	states     []compiledState[T]
	vocabulary Vocabulary[T] // with the variables among its senses
	passing    questions[T]  // the momentary ones
	events     []Facts       // in the order of the vocabulary's; 0 for one that no rule asks about
	onMiss     [MaxChances]Action[T]
	diverting  uint16 // a bit for each of those that has a Tick
}

// compiledState is what a tick in one state needs, with all that its parents add.
type compiledState[T any] struct {
	rules            []Decision    // those that apply in it, in order, each as it is foreseen
	reactions, exits []Decision    // the first part of those, and the rest
	timed            []*Transition // the exits that have a timer
	counts           bool          // it has reactions or timers
	questions[T]                   // that those ask
	act              func(T)

	hooks []hooks[T] // by the number of its parents that a transition stays inside
}

// hooks are the actions of a state and of some of its parents, in the order in which they run.
type hooks[T any] struct {
	onEntry, onExit []func(T)
	stillUsed       []string // all that is in the Uses of its other parents
}

// Tick senses, decides and acts for one agent, and appends the decisions. For agents
// who sense each other, call Sense for each, then Step and React, and then Act.
// It panics if the mind is from another machine.
func (m *Machine[T]) Tick(agent T, mind *Mind, dice Dice, decisions []Decision) []Decision {
	if mind.machine != m.blank.machine {
		m.claim(mind, dice)
	}
	old := len(decisions)
	m.Step(agent, mind, m.Sense(agent, mind), dice, &decisions)
	m.carryOut(agent, mind, decisions[old:])
	m.Act(agent, mind)
	return decisions
}

func (m *Machine[T]) carryOut(agent T, mind *Mind, decisions []Decision) {
	for i := range decisions {
		m.React(agent, mind, &decisions[i])
	}
}

// Needs returns the facts that Sense asks Given for, in an innermost state.
func (m *Machine[T]) Needs(state StateID) Facts { return m.states[state].needs }

// React carries out a decision: the OnExit actions, the rule's effects, and then the actions
// that begin. That of a miss does not, if a transition in the same tick has ended it.
func (m *Machine[T]) React(agent T, mind *Mind, d *Decision) {
	if d.Missed {
		if enter := m.onMiss[d.Rule.slot()].Enter; enter != nil && mind.sleeps(d.Rule) {
			enter(agent, "")
		}
		return
	}
	if d.Moves() { // a reaction has made its changes already, for the rules after it to see
		left := &m.states[d.From].hooks[d.shared]
		runAll(left.onExit, agent)
		if m.vocabulary.Left != nil {
			m.vocabulary.Left(agent, left.stillUsed)
		}
		m.change(mind, d.Rule.changes)
	}
	for _, signal := range d.Rule.Send {
		m.vocabulary.Send(agent, signal, d.Rule.Reveal)
	}
	runAll(m.states[d.To].hooks[d.shared].onEntry, agent)
}

// Enter begins the actions of a state and of its parents. Call it for the start
// state of a new mind.
func (m *Machine[T]) Enter(agent T, state StateID) { runAll(m.states[state].hooks[0].onEntry, agent) }

// Diversions returns a bit for each miss whose action takes the place of the
// state's. When the result changes, so does what the agent is doing.
func (m *Machine[T]) Diversions(mind *Mind) uint16 { return mind.asleep & m.diverting }

// Act carries on the actions of the mind's misses or else those of its states.
func (m *Machine[T]) Act(agent T, mind *Mind) {
	if m.Diversions(mind) == 0 {
		m.states[mind.State].act(agent)
		return
	}
	for diversions := m.Diversions(mind); diversions != 0; diversions &= diversions - 1 {
		m.onMiss[bits.TrailingZeros16(diversions)].Tick(agent)
	}
}

// inTurn joins some actions into one.
func inTurn[T any](actions []func(T)) func(T) {
	if len(actions) == 1 {
		return actions[0]
	}
	return func(agent T) { runAll(actions, agent) }
}

func runAll[T any](actions []func(T), agent T) {
	for _, act := range actions {
		act(agent)
	}
}
