package fsm

import (
	"errors"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
)

// An event is a sense that never holds in a tick. It holds only while the mind reacts to it.

func (v Vocabulary[T]) eventSenses() (senses []Sense[T]) {
	for _, name := range v.Events {
		senses = append(senses, Sense[T]{Name: name, Holds: func(T) bool { return false }, Momentary: true, event: true})
	}
	return senses
}

func (c *linker[T]) linkEvents() {
	for _, name := range c.vocabulary.Events {
		c.machine.events = append(c.machine.events, c.bits[question{sense: problem.Find(name, c.vocabulary.senseNames())}])
	}
}

// event returns the fact that stands for an event.
func (m *Machine[T]) event(name string) (Facts, error) {
	known := m.vocabulary.Events
	i := slices.Index(known, name)
	if i < 0 { // any letter case will do, but is slower to find
		i = problem.Find(name, known)
	}
	if i < 0 {
		return 0, errors.New(problem.Unknown("event", name, known))
	}
	return m.events[i], nil
}

// checkEvents refuses a rule that treats an event as something that lasts.
func (c *compiler) checkEvents(r *Transition) {
	events := slices.DeleteFunc(slices.Clone(r.Terms), func(t Term) bool { return !c.senses[t.sense].event })
	for i, term := range events {
		switch {
		case term.Negated:
			c.problems.Add(term.at.Errorf(`%q is an event, so "not" means nothing; to wait for it in vain, use "after"`, term.Sense))
		case i > 0:
			c.problems.Add(term.at.Errorf("the events %q and %q never come together; write a rule for each", events[0].Sense, term.Sense))
		case r.hold > 0 || r.every > 0 || r.rates != nil:
			c.problems.Add(term.at.Errorf(`%q is an event, which takes no time; its rule cannot have "for", "every" or "rate"`, term.Sense))
		}
	}
}

// stepOn is Step for an event: it tries only the rules that ask for that, and no time passes.
func (m *Machine[T]) stepOn(event Facts, agent T, mind *Mind, dice Dice, decisions *[]Decision) (fired bool) {
	mind.entries++ // so that two events in one tick roll different dice
	rules := m.states[mind.State].rules
	for i := range rules {
		rule := rules[i].Rule
		if rule.Wants&event == 0 {
			continue
		}
		if mind.sleeps(rule) && rule.retry == 0 { // its condition has been false since the last event
			mind.wake(rule)
		}
		if !rule.applies(mind, m.Sense(agent, mind)|event, dice) {
			continue
		}
		switch decision := m.decide(&rules[i], mind, dice, decisions); {
		case decision.Moves():
			m.take(decision, mind, dice)
			return true
		case !decision.Missed:
			m.change(mind, rule.changes)
			fired = true
		}
	}
	return fired
}
