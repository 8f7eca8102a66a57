package fsm

// Mind is all that one agent's machine remembers.
type Mind struct {
	State  StateID
	rolled bool   // dice were in play when he entered the state
	asleep uint16 // a bit for each rule that has missed, by slot
	Age    int32  // ticks since he entered the state

	kept    Facts // momentary facts that the last transition did not use
	key     uint32
	entries uint32             // how often he has entered a state
	retries [MaxChances]uint16 // by slot: the ticks until the rule wakes
}

// NewMind returns a mind in the start state. Minds with different keys have
// independent luck.
func (t *Table) NewMind(key uint32, dice Dice) Mind {
	m := Mind{key: key}
	t.enter(&m, t.Start, dice)
	return m
}

func (t *Table) enter(m *Mind, state StateID, dice Dice) {
	m.State, m.Age, m.rolled = state, 0, dice.Mode == Randomized
	m.entries++
	t.wakeOnEntry(m)
}

// ForgetRolls ends the effects of past rolls: sleeping rules wake, and a
// rolled wait becomes the middle of its range. Call it when the mode changes.
func (m *Mind) ForgetRolls() {
	m.asleep, m.retries, m.rolled = 0, [MaxChances]uint16{}, false
}

// Adopt moves a mind over from another table. It keeps its state if that still
// exists, and otherwise starts afresh.
func (t *Table) Adopt(m *Mind, from *Table, dice Dice) (kept bool) {
	state, kept := t.Lookup(from.States[m.State].Name)
	age := m.Age
	if !kept {
		state, age = t.Start, 0
	}
	m.ForgetRolls()
	t.enter(m, state, dice)
	m.Age, m.kept = age, 0
	return kept
}
