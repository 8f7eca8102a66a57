package fsm

import "fmt"

// Mind is all that one agent's machine remembers. It is a plain value: copy it to
// rewind, and marshal it to save.
type Mind struct {
	// What every tick reads comes first, to share a cache line.
	State    StateID // the innermost one
	asleep   uint16  // a bit for each rule that has missed, by slot
	Age      int32   // ticks since he entered it
	kept     Facts   // momentary facts that the last transition did not use
	compared Facts   // those about his variables

	machine  fingerprint
	Key      uint32 // that NewMind was given
	entries  uint32 // how many transitions he has made and events he has had, from 1
	entered  int32  // the tick of his life in which he made the last
	previous StateID
	stays    [MaxDepth]stay // in the states on the path to his own

	reacting uint64             // a bit for each reaction that has fired and still applies
	retries  [MaxChances]uint16 // by slot: the ticks until the rule wakes
	timers   [MaxTimers]int32
	history  [MaxHistories]uint8 // the innermost state in which he last was, within a parent
	vars     [MaxVars]fixed
}

// A stay is a mind's time in one state.
type stay struct {
	began  int32  // the tick of his life
	rolled uint32 // the entry that began it, if dice were in play then
}

// NewMind returns a mind in the start state. Minds with different keys have
// independent luck.
func (t *Table) NewMind(key uint32, dice Dice) Mind {
	m := t.blank
	m.Key = key
	t.enter(&m, t.Start, 0, dice)
	return m
}

// claim starts a zero mind, and refuses one from another machine.
func (t *Table) claim(m *Mind, dice Dice) {
	if *m != (Mind{}) {
		panic(fmt.Sprintf("fsm: %q cannot run this mind: %v; to move a mind over, use Adopt", t.Name, errOtherMachine))
	}
	*m = t.NewMind(0, dice)
}

// enter puts a mind in a state. He stays inside so many of the states above it.
func (t *Table) enter(m *Mind, state StateID, shared uint8, dice Dice) {
	node := &t.nodes[state]
	m.State, m.entered, m.Age = state, m.entered+m.Age, 0
	m.entries++
	fresh := stay{began: m.entered}
	if dice.Mode == Randomized {
		fresh.rolled = m.entries
	}
	for depth := int(shared); depth < len(node.path); depth++ {
		m.stays[depth] = fresh
	}
	for _, place := range node.histories {
		m.history[place] = uint8(state)
	}
}

// AgeAt returns the ticks since he entered the state at a depth of his path, from 0.
func (m *Mind) AgeAt(depth int) int32 { return m.entered - m.stays[depth].began + m.Age }

// ForgetRolls ends the effects of past rolls: sleeping rules wake, and a
// rolled wait becomes the middle of its range. Call it when the mode changes.
func (m *Mind) ForgetRolls() {
	m.asleep, m.retries = 0, [MaxChances]uint16{}
	for depth := range m.stays {
		m.stays[depth].rolled = 0
	}
}
