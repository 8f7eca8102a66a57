package fsm

import "math/bits"

// Machine is a table together with the senses and actions that it names.
type Machine[T any] struct {
	*Table

	given     Facts
	probes    [64]func(T) bool // by bit, for the facts that are not given
	senses    []Sense[T]
	onEntry   [][]func(T) // by state
	eachTick  [][]func(T) // by state
	onMiss    [MaxChances]Action[T]
	diverting uint16 // a bit for each of those that has a Tick
}

// Tick senses, decides and acts once for an agent, and appends the decisions.
// A caller that works out given senses calls Sense, Step, React and Act itself.
func (m *Machine[T]) Tick(agent T, mind *Mind, dice Dice, decisions []Decision) []Decision {
	old := len(decisions)
	decisions = m.Step(mind, m.Sense(agent, mind, 0), dice, decisions)
	for _, d := range decisions[old:] {
		m.React(agent, mind, d)
	}
	m.Act(agent, mind)
	return decisions
}

// Asks returns every fact that some rule asks about.
func (t *Table) Asks() (asks Facts) {
	for i := range t.Rules {
		asks |= t.Rules[i].asks
	}
	return asks
}

// Needs returns the facts that matter to a mind at present.
func (t *Table) Needs(m *Mind) Facts {
	needs := t.exits[m.State].needs | t.momentary
	for asleep := m.asleep; asleep != 0; asleep &= asleep - 1 {
		needs |= t.chancy[bits.TrailingZeros16(asleep)].asks
	}
	return needs
}

// Probes reports whether a mind needs any fact besides the given ones.
func (m *Machine[T]) Probes(mind *Mind) bool { return m.Needs(mind)&^m.given != 0 }

// Sense completes the given facts by asking the senses that the mind needs.
func (m *Machine[T]) Sense(agent T, mind *Mind, given Facts) Facts {
	facts := given & m.given
	for needs := m.Needs(mind) &^ m.given; needs != 0; needs &= needs - 1 {
		if bit := bits.TrailingZeros64(uint64(needs)); m.probes[bit](agent) {
			facts |= 1 << bit
		}
	}
	return facts
}

// React begins the actions that a decision calls for, but not that of a miss
// which a transition in the same tick has ended.
func (m *Machine[T]) React(agent T, mind *Mind, d Decision) {
	if !d.Missed {
		m.Enter(agent, d.To)
	} else if enter := m.onMiss[d.Rule.slot()].Enter; enter != nil && mind.asleep&d.Rule.sleepBit != 0 {
		enter(agent, "")
	}
}

// Enter begins a state's actions. Call it for the start state of a new mind.
func (m *Machine[T]) Enter(agent T, state StateID) {
	for _, enter := range m.onEntry[state] {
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
		for _, tick := range m.eachTick[mind.State] {
			tick(agent)
		}
	}
	for ; diversions != 0; diversions &= diversions - 1 {
		m.onMiss[bits.TrailingZeros16(diversions)].Tick(agent)
	}
}
