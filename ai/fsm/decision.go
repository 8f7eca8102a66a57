package fsm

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

// roll throws the dice of a rule that applies.
func (r *Transition) roll(m *Mind, dice Dice) Decision {
	d := Decision{Rule: r, From: m.State, To: m.State, Wait: r.waitRoll(m, dice), Chance: NoRoll, Pick: NoRoll}
	if r.Chance != nil {
		d.Chance = dice.throw(m, m.Age, r.Index, chanceDie)
		d.Missed = !r.fires(d.Chance)
	}
	if d.Missed {
		return d
	}
	if len(r.Targets) > 1 {
		d.Pick = dice.throw(m, m.Age, r.Index, pickDie)
	}
	d.To = r.pick(d.Pick)
	return d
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

// fires reports whether the rule's chance comes off.
func (r *Transition) fires(roll Roll) bool {
	if roll.Thrown() {
		return float64(roll) < r.Chance.Odds
	}
	return r.Chance.Odds >= 0.5
}

func (r *Transition) pick(roll Roll) StateID {
	likeliest, left := r.Targets[0], float64(roll)
	for _, target := range r.Targets {
		left -= target.Share
		if roll.Thrown() && left < 0 {
			return target.State
		}
		if target.Share > likeliest.Share {
			likeliest = target
		}
	}
	return likeliest.State
}
