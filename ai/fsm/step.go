package fsm

// Step is one tick of a mind: the first rule that applies fires. It appends the
// decisions, which are any misses and then at most one transition. It also
// returns the facts that he went by in the end.
func (m *Machine[T]) Step(agent T, mind *Mind, dice Dice, decisions []Decision) ([]Decision, Facts) {
	m.passTime(agent, mind, dice)
	facts := m.sense(agent, mind)
	for _, rule := range m.states[mind.State].exits {
		if !rule.applies(mind, facts, dice) {
			continue
		}
		decision := rule.roll(mind, dice)
		decisions = append(decisions, decision)
		if decision.Missed {
			mind.putToSleep(rule)
			facts = m.sense(agent, mind) // a miss may leave him with fewer senses
			continue
		}
		mind.kept = facts & m.momentary &^ rule.asks
		m.enter(mind, decision.To, dice)
		return decisions, facts
	}
	mind.kept = 0
	return decisions, facts
}

// applies reports whether the rule fires now, or rolls its chance if it has one.
func (r *Transition) applies(mind *Mind, facts Facts, dice Dice) bool {
	return r.holds(facts) && r.isDue(mind, dice)
}

func (r *Transition) holds(facts Facts) bool { return facts&r.asks == r.wants }

// isDue reports whether the rule is awake and has waited its time.
func (r *Transition) isDue(mind *Mind, dice Dice) bool {
	return !mind.sleeps(r) && mind.Age >= r.wait(mind, dice)
}

func (m *Machine[T]) passTime(agent T, mind *Mind, dice Dice) {
	mind.Age++
	if mind.asleep != 0 {
		m.updateRetries(agent, mind, dice)
	}
}

// sense answers each question that the rules of his state ask, as one bit.
func (m *Machine[T]) sense(agent T, mind *Mind) Facts {
	state := &m.states[mind.State]
	facts := mind.kept
	if m.given != nil {
		facts |= m.given(agent, state.needs) & m.givenFacts
	}
	for _, probe := range state.probes {
		if probe.holds(agent) {
			facts |= probe.fact
		}
	}
	return facts
}
