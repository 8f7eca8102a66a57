package fsm

// Sense answers each question that the rules of a mind's state ask, as one bit.
func (m *Machine[T]) Sense(agent T, mind *Mind) Facts {
	return m.states[mind.State].ask(agent, mind) | mind.kept
}

// Step is one tick of a mind, given what Sense has just returned. Every reaction is
// tried, and then the first transition that applies fires. It appends what
// was decided to decisions, and returns the facts that he went by in the end.
func (m *Machine[T]) Step(agent T, mind *Mind, facts Facts, dice Dice, decisions *[]Decision) Facts {
	state := &m.states[mind.State]
	mind.Age++
	if mind.asleep != 0 {
		m.updateRetries(agent, mind, dice)
		facts = m.Sense(agent, mind) // a daydream may have ended
	}
	for _, rule := range state.reactions {
		facts = m.react(agent, mind, rule, facts, dice, decisions)
	}
	for _, rule := range state.timed {
		mind.updateTimer(rule, facts)
	}
	for _, rule := range state.exits {
		if !rule.applies(mind, facts, dice) {
			continue
		}
		decision := m.decide(rule, mind, dice, decisions)
		if decision.Missed {
			facts = m.Sense(agent, mind) // a daydream may have begun
			continue
		}
		facts |= m.passing.ask(agent, mind) & m.passing.needs
		mind.kept = facts & m.passing.needs &^ rule.asks // such as a noise, which the next state may care for
		m.take(decision, mind, dice)
		return facts
	}
	mind.kept = 0
	return facts
}

// applies reports whether the rule fires now, or rolls its chance if it has one.
func (r *Transition) applies(mind *Mind, facts Facts, dice Dice) bool {
	return facts&r.asks == r.wants && r.isDue(mind, dice)
}

// isDue reports whether the rule is awake and has waited its time.
func (r *Transition) isDue(mind *Mind, dice Dice) bool {
	return !mind.sleeps(r) && r.waited(mind) >= r.wait(mind, dice) && mind.timer(r) >= r.hold
}
