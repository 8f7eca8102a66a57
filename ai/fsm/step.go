package fsm

import (
	"math/bits"
	"slices"
)

// Mind is all that one agent's machine remembers.
type Mind struct {
	State  StateID
	rolled bool   // dice were in play when he entered the state
	asleep uint16 // a bit for each rule that has missed, by slot
	Age    int32  // ticks since he entered the state

	kept    Facts // momentary facts that the last transition did not use
	key     uint32
	entries uint32 // how often he has entered a state
	sleep   [MaxChances]uint16
}

// Decision is a transition or, if Missed, a chance that failed.
type Decision struct {
	Rule     *Transition
	From, To StateID
	Missed   bool

	// The dice behind it: for a range of time, the chance, and the weights.
	Wait, Chance, Pick Roll
}

// Roll returns the last die thrown for the decision.
func (d Decision) Roll() Roll {
	for _, roll := range [...]Roll{d.Pick, d.Chance} {
		if roll.Thrown() {
			return roll
		}
	}
	return d.Wait
}

// Lines returns what may be said about a decision.
func (t *Table) Lines(d Decision) []string {
	switch {
	case d.Missed:
		return nil
	case d.Rule.Say != nil:
		return d.Rule.Say
	}
	return t.States[d.To].Say
}

// NewMind returns a mind in the start state. Minds with different keys have
// independent luck.
func (t *Table) NewMind(key uint32, dice Dice) Mind {
	m := Mind{key: key}
	m.enter(t.Start, dice)
	return m
}

// Step advances a mind by one tick, and appends to decisions any misses and
// then at most one transition.
func (t *Table) Step(m *Mind, facts Facts, dice Dice, decisions []Decision) []Decision {
	if facts = m.beginTick(facts); m.asleep != 0 {
		facts = t.doze(m, facts, dice)
	}
	for _, r := range t.exits[m.State].from(facts) {
		if !r.holds(facts) || !r.certain && !r.due(m, dice) {
			continue
		}
		decisions = append(decisions, Decision{})
		d := &decisions[len(decisions)-1]
		d.Rule, d.From, d.To = r, m.State, r.Targets[0].State
		d.Wait, d.Chance, d.Pick = NoRoll, NoRoll, NoRoll
		if !r.certain && !d.roll(m, dice) {
			facts &^= r.dulls
			continue
		}
		m.kept = facts & t.momentary &^ r.asks
		if m.enter(d.To, dice); m.asleep != 0 {
			t.startle(m)
		}
		break
	}
	return decisions
}

// from returns the rules from the first whose condition may hold. It has no
// branch that depends on the facts, since a processor cannot guess those.
func (e *exits) from(facts Facts) []*Transition {
	first, failing := Facts(0), Facts(1)
	for _, r := range e.rules {
		wrong := facts&r.asks ^ r.wants
		failing &= (wrong | -wrong) >> 63
		first += failing
	}
	return e.rules[first:]
}

// roll throws the rule's dice, and reports whether it fires. If not, it sleeps.
func (d *Decision) roll(m *Mind, dice Dice) bool {
	r := d.Rule
	d.Wait = r.waitRoll(m, dice)
	if r.Chance != nil {
		d.Chance = dice.throw(m, m.Age, r.Index, chanceDie)
		if !r.fires(d.Chance) {
			d.To, d.Missed = d.From, true
			m.asleep |= r.sleepBit
			m.sleep[r.slot()] = r.retry
			return false
		}
	}
	if len(r.Targets) > 1 {
		d.Pick = dice.throw(m, m.Age, r.Index, pickDie)
		d.To = r.pick(d.Pick)
	}
	return true
}

// beginTick lets a tick pass, and adds the facts that were kept for it.
func (m *Mind) beginTick(facts Facts) Facts {
	m.Age++
	facts, m.kept = facts|m.kept, 0
	return facts
}

// doze wakes the rules that have slept enough, and returns the facts that the
// others leave him.
func (t *Table) doze(m *Mind, facts Facts, dice Dice) Facts {
	for slot, r := range t.chancy {
		switch {
		case m.asleep&r.sleepBit == 0:
		case r.retry > 0:
			if m.sleep[slot]--; m.sleep[slot] == 0 {
				m.wake(slot)
			}
		case !r.holds(facts) || m.Age < r.wait(m, dice):
			m.wake(slot)
		}
	}
	return facts &^ t.Dulled(m)
}

// due reports whether the rule is awake and has waited its time.
func (r *Transition) due(m *Mind, dice Dice) bool {
	return m.asleep&r.sleepBit == 0 && m.Age >= r.wait(m, dice)
}

// wait returns the ticks that this mind must have spent in its state.
func (r *Transition) wait(m *Mind, dice Dice) int32 {
	if roll := r.waitRoll(m, dice); roll.Thrown() {
		return r.earliest + int32(float64(roll)*float64(r.latest-r.earliest+1))
	}
	return (r.earliest + r.latest) / 2
}

func (r *Transition) waitRoll(m *Mind, dice Dice) Roll {
	if r.earliest == r.latest || !m.rolled {
		return NoRoll
	}
	return dice.throw(m, 0, r.Index, waitDie)
}

func (m *Mind) enter(state StateID, dice Dice) {
	m.State, m.Age, m.entries, m.rolled = state, 0, m.entries+1, dice.Mode == Randomized
}

// startle wakes the rules that must not sleep on into a new state.
func (t *Table) startle(m *Mind) {
	for slot, r := range t.chancy {
		// A daydream must not follow him into a chase, and a rule that has
		// neither a condition nor a retry would otherwise never wake.
		startled := r.Chance.OnMiss != "" && !slices.Contains(r.From, m.State)
		if startled || r.retry == 0 && r.asks == 0 {
			m.wake(slot)
		}
	}
}

func (m *Mind) wake(slot int) {
	m.asleep &^= 1 << slot
	m.sleep[slot] = 0
}

// ForgetRolls ends the effects of past rolls: sleeping rules wake, and a
// rolled wait becomes the middle of its range. Call it when the mode changes.
func (m *Mind) ForgetRolls() {
	m.asleep, m.sleep, m.rolled = 0, [MaxChances]uint16{}, false
}

// Dulled returns the facts that are held false because of a miss.
func (t *Table) Dulled(m *Mind) (dulled Facts) {
	for asleep := m.asleep; asleep != 0; asleep &= asleep - 1 {
		dulled |= t.chancy[bits.TrailingZeros16(asleep)].dulls
	}
	return dulled
}

// Adopt moves a mind over from another table. It keeps its state if that still
// exists, and otherwise starts afresh.
func (t *Table) Adopt(m *Mind, from *Table, dice Dice) (kept bool) {
	state, kept := t.Lookup(from.States[m.State].Name)
	age := m.Age
	if !kept {
		state, age = t.Start, 0
	}
	m.ForgetRolls()
	m.kept = 0
	m.enter(state, dice)
	m.Age = age
	return kept
}
