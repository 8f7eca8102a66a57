package fsm

// A rule can wait in two ways: "after" counts the time in its state, and "for" the
// time that its condition has held.

// waited returns the ticks that a mind has spent in the state that the rule names.
func (r *Transition) waited(m *Mind) int32 { return m.AgeAt(int(r.depths[m.State])) }

// wait returns the ticks that this mind must have spent there.
func (r *Transition) wait(m *Mind, dice Dice) int32 {
	if roll := r.waitRoll(m, dice); roll.Thrown() {
		return r.earliest + int32(float64(roll)*float64(r.latest-r.earliest+1))
	}
	return (r.earliest + r.latest) / 2
}

func (r *Transition) waitRoll(m *Mind, dice Dice) Roll {
	entry := m.stays[r.depths[m.State]].rolled
	if r.earliest == r.latest || entry == 0 {
		return NoRoll
	}
	return dice.throw(m.Key, entry, 0, r.Index, waitDie)
}

// timer returns the ticks for which the condition of a rule with a timer has held.
func (m *Mind) timer(r *Transition) int32 {
	if r.timer == 0 {
		return 0
	}
	return m.timers[r.timer-1]
}

func (m *Mind) setTimer(r *Transition, ticks int32) {
	if r.timer != 0 {
		m.timers[r.timer-1] = ticks
	}
}

func (m *Mind) updateTimer(r *Transition, facts Facts) {
	if r.matches(facts) {
		m.setTimer(r, min(m.timer(r)+1, r.hold+r.every))
	} else {
		m.setTimer(r, 0)
	}
}

// restart makes a rule start again from nothing, if a transition has left its state.
func (t *Table) restart(r *Transition, m *Mind, d *Decision) {
	depth := r.depths[d.To]
	left := !r.covers[d.To]
	reentered := depth >= d.shared && t.Contains(t.nodes[d.To].path[depth], d.From)
	if left || reentered || r == d.Rule {
		m.setTimer(r, 0)
	}
	// A reaction must not fire twice on a momentary fact that is being kept.
	if (left || !r.covers[d.From] || reentered && r.asks == 0) && r.Wants&m.kept == 0 {
		m.reacting &^= r.reactionBit
	}
}
