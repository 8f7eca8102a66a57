package fsm

// Decision is a rule that fired or, if Missed, a chance that failed.
type Decision struct {
	Rule     *Transition
	From, To StateID // innermost states; the same, unless it Moves
	Target   StateID // as the rule names it: To, a state that contains To, or Previous
	Missed   bool
	shared   uint8 // how many states, from the top, he stays inside

	// The dice behind it: for a range of time, the chance, and the weights.
	Wait, Chance, Pick Roll
}

// Moves reports whether the decision is a transition: neither a miss nor a reaction.
func (d *Decision) Moves() bool { return !d.Missed && !d.Rule.IsReaction() }

// foresee returns what a rule decides in a state if nothing is left to dice or to
// the mind's past. The compiler works this out once, for every rule in every state.
func (t *Table) foresee(r *Transition, state StateID) Decision {
	d := Decision{Rule: r, From: state, To: state, shared: uint8(len(t.Path(state))), Wait: NoRoll, Chance: NoRoll, Pick: NoRoll}
	if !r.IsReaction() {
		d.Target = r.Targets[0].State
		t.aim(&d, &t.blank)
	}
	return d
}

// decide adds the decision of a rule that applies to decisions.
func (t *Table) decide(foreseen *Decision, m *Mind, dice Dice, decisions *[]Decision) *Decision {
	*decisions = append(*decisions, *foreseen)
	d := &(*decisions)[len(*decisions)-1]
	if d.Rule.varies {
		t.settle(d, m, dice)
	}
	return d
}

// settle throws a decision's dice, and finds where it really leads. After a miss the rule sleeps.
func (t *Table) settle(d *Decision, m *Mind, dice Dice) {
	d.Rule.roll(d, m, dice)
	if d.Moves() {
		t.aim(d, m)
	} else {
		d.To, d.shared = d.From, uint8(len(t.Path(d.From)))
	}
}

func (r *Transition) roll(d *Decision, m *Mind, dice Dice) {
	d.Wait = r.waitRoll(m, dice)
	if r.Chance != nil {
		d.Chance = dice.throw(m.Key, m.entries, m.Age, r.Index, chanceDie)
		d.Missed = !r.comesOff(d.Chance)
	}
	if d.Missed {
		m.putToSleep(r)
	} else if len(r.Targets) > 1 {
		d.Pick = dice.throw(m.Key, m.entries, m.Age, r.Index, pickDie)
		d.Target = r.pick(d.Pick)
	}
}

// comesOff reports whether the rule fires, with this roll for its chance.
func (r *Transition) comesOff(roll Roll) bool {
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
