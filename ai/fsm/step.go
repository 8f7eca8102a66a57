package fsm

// Sense answers each question that the rules of a mind's state ask, as one bit.
func (m *Machine[T]) Sense(agent T, mind *Mind) Facts {
	state := &m.states[mind.State]
	return state.ask(agent, state.needs) | mind.kept | mind.compared
}

// Step is one tick of a mind, given what Sense has just returned: the first rule
// that applies fires. It appends any reactions and misses to decisions, and then at
// most one transition. It returns the facts that he went by in the end.
func (m *Machine[T]) Step(agent T, mind *Mind, facts Facts, dice Dice, decisions *[]Decision) Facts {
	state := &m.states[mind.State]
	mind.Age++
	if mind.asleep != 0 || state.counts {
		facts = m.passTime(agent, mind, facts, dice, decisions)
	}
	for i := range state.exits {
		rule := state.exits[i].Rule
		if !rule.applies(mind, facts, dice) {
			continue
		}
		decision := m.decide(&state.exits[i], mind, dice, decisions)
		if decision.Missed {
			facts = m.Sense(agent, mind) // a daydream may have begun
			continue
		}
		if m.passing.needs != 0 {
			facts |= m.passing.ask(agent, m.passing.needs) & m.passing.needs
			mind.kept = facts & m.passing.needs &^ rule.asks // such as a noise, which the next state may care for
		}
		m.take(decision, mind, dice)
		return facts
	}
	mind.kept = 0
	return facts
}

// passTime wakes the rules that have slept enough, tries every reaction, and runs the timers.
func (m *Machine[T]) passTime(agent T, mind *Mind, facts Facts, dice Dice, decisions *[]Decision) Facts {
	state := &m.states[mind.State]
	if mind.asleep != 0 {
		m.updateRetries(agent, mind, dice)
		facts = m.Sense(agent, mind) // a daydream may have ended
	}
	for i := range state.reactions {
		facts = m.react(agent, mind, &state.reactions[i], facts, dice, decisions)
	}
	for _, rule := range state.timed {
		mind.updateTimer(rule, facts)
	}
	return facts
}

// applies reports whether the rule fires now, or rolls its chance if it has one.
func (r *Transition) applies(mind *Mind, facts Facts, dice Dice) bool {
	return r.matches(facts) && (r.prompt || r.isDue(mind, dice))
}

// matches reports whether the rule's condition holds.
func (r *Transition) matches(facts Facts) bool { return facts&r.asks == r.Wants }

// isDue reports whether the rule is awake and has waited its time.
func (r *Transition) isDue(mind *Mind, dice Dice) bool {
	return !mind.sleeps(r) && mind.timer(r) >= r.hold && r.waited(mind) >= r.wait(mind, dice)
}

// take moves a mind along a transition.
func (t *Table) take(d *Decision, mind *Mind, dice Dice) {
	mind.previous = d.From
	t.enter(mind, d.To, d.shared, dice)
	for _, rule := range t.counting {
		t.restart(rule, mind, d)
	}
	if mind.asleep != 0 {
		t.wakeOnEntry(mind)
	}
}
