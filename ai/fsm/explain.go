package fsm

// Verdict says how a rule stands with a mind in the coming tick.
type Verdict struct {
	Rule  *Transition
	Terms []Answer

	// Waited and Wait are the ticks spent in the state, and those the rule needs.
	Waited, Wait int32

	// Asleep means that the rule has missed. It wakes in SleepLeft ticks or, if
	// that is 0, once its condition has been false.
	Asleep    bool
	SleepLeft int32

	// Applies means that it will fire or roll, unless an earlier rule fires.
	Applies bool
}

// Answer is a term's truth, and the fact behind it if its sense can give one.
type Answer struct {
	Term  string
	Holds bool
	Why   string
}

// Explain returns a verdict on each rule that leaves the mind's state, reached
// by the code that the next Step will run. It leaves the mind as it was.
func (m *Machine[T]) Explain(agent T, mind *Mind, dice Dice) []Verdict {
	before := *mind
	defer func() { *mind = before }()
	mind.Age++
	m.updateRetries(agent, mind, dice)
	facts := m.Sense(agent, mind)
	var verdicts []Verdict
	for _, r := range m.states[mind.State].exits {
		v := Verdict{Rule: r, Waited: mind.Age, Wait: r.wait(mind, dice), Asleep: mind.sleeps(r), Applies: r.applies(mind, facts, dice)}
		if v.Asleep {
			v.SleepLeft = int32(mind.retries[r.slot()])
		}
		for _, term := range r.Terms {
			answer := Answer{Term: term.Text, Holds: facts&term.bit != 0 != term.negated}
			if why := m.senses[term.sense].Why; why != nil {
				answer.Why = why(agent)
			}
			v.Terms = append(v.Terms, answer)
		}
		verdicts = append(verdicts, v)
	}
	return verdicts
}

// Progress returns how far a mind has got toward the first count that a rule out
// of its state waits for, as in "kills >= 3". It is for showing an objective.
func (m *Machine[T]) Progress(agent T, mind *Mind) (have, need float64, ok bool) {
	for _, r := range m.states[mind.State].exits {
		for _, term := range r.Terms {
			need = term.figure
			if term.compare == above {
				need++
			}
			if sense := m.senses[term.sense]; sense.Whole && !term.negated && term.compare&below == 0 && need > 1 {
				return min(sense.Count(agent), need), need, true
			}
		}
	}
	return 0, 0, false
}
