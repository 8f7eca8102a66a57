package fsm

// Sense answers each question that the rules of a mind's state ask, as one bit.
func (m *Machine[T]) Sense(agent T, mind *Mind) Facts {
	return m.states[mind.State].ask(agent) | mind.kept
}

// Step is one tick of a mind, given what Sense has just returned: the first rule
// that applies fires. It appends any misses to decisions, and then at most one
// transition. It returns the facts that he went by in the end.
func (m *Machine[T]) Step(agent T, mind *Mind, facts Facts, dice Dice, decisions *[]Decision) Facts {
	mind.Age++
	if mind.asleep != 0 {
		m.updateRetries(agent, mind, dice)
		facts = m.Sense(agent, mind) // a daydream may have ended
	}
	for _, rule := range m.states[mind.State].exits {
		if !rule.applies(mind, facts, dice) {
			continue
		}
		decision := rule.roll(mind, dice)
		*decisions = append(*decisions, decision)
		if decision.Missed {
			mind.putToSleep(rule)
			facts = m.Sense(agent, mind) // a daydream may have begun
			continue
		}
		facts |= m.passing.ask(agent) & m.passing.needs
		mind.kept = facts & m.passing.needs &^ rule.asks // such as a noise, which the next state may care for
		m.enter(mind, decision.To, dice)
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
	return !mind.sleeps(r) && mind.Age >= r.wait(mind, dice)
}
