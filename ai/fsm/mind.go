package fsm

// Mind is all that one agent's machine remembers.
type Mind struct {
	// What every tick reads comes first, to share a cache line.
	State  StateID // the innermost one
	asleep uint16  // a bit for each rule that has missed, by slot
	Age    int32   // ticks since he entered it
	kept   Facts   // momentary facts that the last transition did not use

	key      uint32
	entries  uint32 // how many transitions he has made, from 1
	previous StateID
	stays    [MaxDepth]stay // in the states on the path to his own

	reacting uint64             // a bit for each reaction that has fired and still applies
	retries  [MaxChances]uint16 // by slot: the ticks until the rule wakes
	timers   [MaxTimers]int32
	history  [MaxHistories]StateID // the innermost state in which he last was, within a parent
	vars     [MaxVars]fixed
}

// A stay is a mind's time in one state.
type stay struct {
	before int32  // the ticks that it had lasted when he entered the innermost state
	rolled uint32 // the entry that began it, if dice were in play then
}

// NewMind returns a mind in the start state. Minds with different keys have
// independent luck.
func (t *Table) NewMind(key uint32, dice Dice) Mind {
	m := t.blank
	m.key = key
	t.enter(&m, t.Start, 0, dice)
	return m
}

// Restart makes a mind as new, with the same luck.
func (t *Table) Restart(m *Mind, dice Dice) { *m = t.NewMind(m.key, dice) }

// take moves a mind along a transition.
func (t *Table) take(d *Decision, m *Mind, dice Dice) {
	m.previous = d.From
	t.enter(m, d.To, int(d.shared), dice)
	t.restartRules(m, d)
	t.wakeOnEntry(m)
}

// enter puts a mind in a state. He stays inside so many of the states above it.
func (t *Table) enter(m *Mind, state StateID, shared int, dice Dice) {
	m.entries++
	var fresh stay
	if dice.Mode == Randomized {
		fresh.rolled = m.entries
	}
	for depth, id := range t.nodes[state].path {
		if depth < shared {
			m.stays[depth].before += m.Age
		} else {
			m.stays[depth] = fresh
		}
		if place := t.nodes[id].history; place != 0 {
			m.history[place-1] = state
		}
	}
	m.State, m.Age = state, 0
}

// AgeAt returns the ticks since he entered the state at a depth of his path, from 0.
func (m *Mind) AgeAt(depth int) int32 { return m.stays[depth].before + m.Age }

// ForgetRolls ends the effects of past rolls: sleeping rules wake, and a
// rolled wait becomes the middle of its range. Call it when the mode changes.
func (m *Mind) ForgetRolls() {
	m.asleep, m.retries = 0, [MaxChances]uint16{}
	for depth := range m.stays {
		m.stays[depth].rolled = 0
	}
}
