package fsm

// A reaction is a rule that leads nowhere. Its effects happen when it comes to
// apply, and its rates for as long as it does.

// react tries a reaction, and returns the facts as it leaves them.
func (m *Machine[T]) react(agent T, mind *Mind, foreseen *Decision, facts Facts, dice Dice, decisions *[]Decision) Facts {
	rule := foreseen.Rule
	mind.updateTimer(rule, facts)
	if !rule.applies(mind, facts, dice) {
		mind.reacting &^= rule.reactionBit
		return facts
	}
	compared := mind.compared
	if rule.fires && mind.isReadyFor(rule) {
		if m.decide(foreseen, mind, dice, decisions).Missed {
			return m.Sense(agent, mind) // a daydream may have begun
		}
		mind.reacting |= rule.reactionBit
		mind.setTimer(rule, rule.hold)
		m.change(mind, rule.changes)
	}
	m.change(mind, rule.rates)
	return facts&^compared | mind.compared
}

// isReadyFor reports whether a reaction that applies has just come to, has a new clue, or is due to repeat.
func (m *Mind) isReadyFor(r *Transition) bool {
	return m.reacting&r.reactionBit == 0 || r.spends || r.every > 0 && m.timer(r) >= r.hold+r.every
}
