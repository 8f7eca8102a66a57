package fsm

import (
	"math/bits"
	"slices"
)

// A rule whose chance has missed sleeps, or he would roll again in the next tick.

// slot is the place of a rule with a chance among those that have one.
func (r *Transition) slot() int { return bits.TrailingZeros16(r.sleepBit) }

func (m *Mind) sleeps(r *Transition) bool { return m.asleep&r.sleepBit != 0 }

func (m *Mind) putToSleep(r *Transition) {
	m.asleep |= r.sleepBit
	m.retries[r.slot()] = r.retry
}

func (m *Mind) wake(r *Transition) {
	m.asleep &^= r.sleepBit
	m.retries[r.slot()] = 0
}

// updateRetries wakes the rules that have slept enough.
func (m *Machine[T]) updateRetries(agent T, mind *Mind, dice Dice) {
	for slot, rule := range m.chancy {
		switch {
		case !mind.sleeps(rule):
		case mind.retries[slot] > 1:
			mind.retries[slot]--
		case rule.retry > 0 || !m.wouldApply(rule, agent, mind, dice):
			mind.wake(rule)
		}
	}
}

// wouldApply asks as if no rule slept, or a daydream would end by hiding the
// very thing that he has missed.
func (m *Machine[T]) wouldApply(rule *Transition, agent T, mind *Mind, dice Dice) bool {
	asleep := mind.asleep
	mind.asleep = 0
	applies := rule.applies(mind, m.Sense(agent, mind), dice)
	mind.asleep = asleep
	return applies
}

// wakeOnEntry wakes the rules that must not sleep on into a new state.
func (t *Table) wakeOnEntry(m *Mind) {
	for _, rule := range t.chancy {
		// A daydream must not follow him into a chase, and a rule that has
		// neither a condition nor a retry would otherwise never wake.
		if m.sleeps(rule) && (rule.Chance.OnMiss != "" && !rule.covers[m.State] || rule.retry == 0 && rule.asks == 0) {
			m.wake(rule)
		}
	}
}

// SleepLeft returns the ticks until the last of the mind's sleeping rules with
// a retry wakes.
func (m *Mind) SleepLeft() int32 { return int32(slices.Max(m.retries[:])) }

// Distracted reports whether a miss has begun an action that Distracts, and the ticks
// that this will last. Those are 0 if it has no set time.
func (t *Table) Distracted(m *Mind) (ticks uint16, distracted bool) {
	misses := m.asleep & t.distracting
	for left := misses; left != 0; left &= left - 1 {
		ticks = max(ticks, m.retries[bits.TrailingZeros16(left)])
	}
	return ticks, misses != 0
}
