package fsm

// Verdict says how a rule stands with a mind in the coming tick.
type Verdict struct {
	Rule  *Transition
	Terms []Answer

	// Waited and Wait are the ticks spent in the state, and those the rule needs.
	Waited, Wait int32

	// Held and Hold are the ticks that its condition has held, and those its For needs.
	Held, Hold int32

	// Asleep means that the rule has missed. It wakes in SleepLeft ticks or, if
	// that is 0, once its condition has been false.
	Asleep    bool
	SleepLeft int32

	// Applies means that it will fire or roll, unless an earlier rule fires. A
	// reaction that is Spent has fired already, and only keeps up its rates.
	Applies, Spent bool
}

// Answer is a term's truth, and the fact behind it if its sense can give one.
type Answer struct {
	Term  string
	Holds bool
	Why   string
}

// Explain returns a verdict on each rule that applies in the mind's state, in the
// order in which they are tried, reached by the code that the next Step will run.
// It leaves the mind as it was.
func (m *Machine[T]) Explain(agent T, mind *Mind, dice Dice) (verdicts []Verdict) {
	before, state := *mind, &m.states[mind.State]
	defer func() { *mind = before }()
	mind.Age++
	m.updateRetries(agent, mind, dice)
	facts := m.Sense(agent, mind)
	for _, foreseen := range state.rules {
		r, unchanged := foreseen.Rule, *mind
		mind.updateTimer(r, facts)
		verdicts = append(verdicts, m.judge(agent, mind, r, facts, dice))
		if r.IsReaction() {
			*mind = unchanged
			facts = m.react(agent, mind, &foreseen, facts, dice, new([]Decision))
		}
	}
	return verdicts
}

func (m *Machine[T]) judge(agent T, mind *Mind, r *Transition, facts Facts, dice Dice) Verdict {
	v := Verdict{
		Rule: r, Waited: r.waited(mind), Wait: r.wait(mind, dice), Held: min(mind.timer(r), r.hold), Hold: r.hold,
		Asleep: mind.sleeps(r), Applies: r.applies(mind, facts, dice),
	}
	v.Spent = v.Applies && !mind.isReadyFor(r)
	if v.Asleep {
		v.SleepLeft = int32(mind.retries[r.slot()])
	}
	for _, term := range r.Terms {
		v.Terms = append(v.Terms, m.answer(agent, mind, term, facts&term.bit != 0))
	}
	return v
}

func (m *Machine[T]) answer(agent T, mind *Mind, term Term, fact bool) Answer {
	answer := Answer{Term: term.Text, Holds: fact != term.Negated}
	if sense := &m.vocabulary.Senses[term.sense]; sense.Why != nil {
		answer.Why = sense.Why(agent)
	} else if sense.isFigure() {
		answer.Why = "it is " + Figure(sense.read(agent, mind, term.Arg))
	}
	return answer
}

// Ask answers any term, whether or not a rule has it. One that cannot be read
// does not hold, and its Why is the reason.
func (m *Machine[T]) Ask(agent T, mind *Mind, text string) Answer {
	term, err := m.Term(text)
	if err != nil {
		return Answer{Term: text, Why: err.Error()}
	}
	switch sense := &m.vocabulary.Senses[term.sense]; {
	case sense.Given != 0:
		return m.answer(agent, mind, term, m.vocabulary.Given(agent, sense.Given)&sense.Given != 0)
	case sense.variable != nil:
		return m.answer(agent, mind, term, accepts(term.compare, mind.vars[sense.variable.index], toFixed(term.Figure)))
	default:
		return m.answer(agent, mind, term, sense.probe(term.question)(agent))
	}
}

// Progress returns how far a mind has got toward the first count that a rule out
// of its state waits for, as in "kills >= 3". It is for showing an objective, so
// it looks only at the rules that are wanted.
func (m *Machine[T]) Progress(agent T, mind *Mind, wanted func(*Transition) bool) (have, need float64, ok bool) {
	for _, exit := range m.states[mind.State].exits {
		r := exit.Rule
		if !wanted(r) {
			continue
		}
		for _, term := range r.Terms {
			need = term.Figure
			if term.compare == above {
				need++
			}
			if sense := &m.vocabulary.Senses[term.sense]; sense.Whole && !term.Negated && term.compare&below == 0 && need > 1 {
				return min(sense.read(agent, mind, term.Arg), need), need, true
			}
		}
	}
	return 0, 0, false
}
