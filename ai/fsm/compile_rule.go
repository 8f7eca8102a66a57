package fsm

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
)

// The longest times that a rule can state.
const (
	MaxAfter = 24 * time.Hour
	MaxRetry = 15 * time.Minute
)

func (c *linker[T]) addRules(rules []Rule) {
	c.Rules = make([]Transition, len(rules))
	labels := Labels(rules)
	for i := range rules {
		c.addRule(i, &rules[i], labels)
	}
	order := 0
	for _, reactions := range []bool{true, false} {
		for i := range c.Rules {
			if isReaction := len(rules[i].To) == 0; isReaction == reactions { // as written, so that a typo in a target changes no number
				order++
				c.Rules[i].Order = order
			}
		}
	}
}

func (c *linker[T]) addRule(index int, rule *Rule, labels []string) {
	r := &c.Rules[index]
	*r = Transition{Index: index, Label: labels[index], Places: rule.Places}
	if problem.Find(r.Label, labels[:index]) >= 0 {
		c.problems.Add(rule.Places.Of("id", "").Errorf("there are two rules with the id %q", rule.ID))
	}
	before := len(c.problems)
	if len(rule.To) == 0 {
		c.makeReaction(r, rule)
	} else {
		c.makeTransition(r, rule)
	}
	c.setFrom(r, rule.From)
	c.setCondition(r, rule.When)
	c.setAfter(r, rule.After)
	c.setTimer(r, rule)
	c.setEffects(r, rule)
	c.checkEvents(r)
	if rule.Chance != nil {
		c.setChance(r, *rule.Chance)
	}
	r.prompt = r.latest == 0 && r.hold == 0 && r.Chance == nil
	r.varies = r.earliest < r.latest || r.Chance != nil || len(r.Targets) > 1 || r.History || len(r.Targets) == 1 && r.Targets[0].State == Previous
	if r.timer != 0 || r.IsReaction() {
		c.counting = append(c.counting, r)
	}
	if len(c.problems) == before {
		c.sound = append(c.sound, r)
	}
}

func (c *compiler) makeReaction(r *Transition, rule *Rule) {
	hasEffects := len(rule.Set)+len(rule.Add)+len(rule.Send)+len(rule.Say) > 0
	switch {
	case !hasEffects && len(rule.Rate) == 0 || rule.History:
		c.problems.Add(r.Places.Of("to", "").Errorf("rule %s leads nowhere; give it a \"to\" or, if he should stay where he is, a \"set\", \"add\", \"rate\" or \"send\"", r.Label))
		c.lostArrows = true
	case !hasEffects && rule.Every > 0:
		c.problems.Add(r.Places.Of("every", "").Errorf("\"every\" has nothing to repeat: a \"rate\" goes on by itself"))
	case c.reactions == MaxReactions:
		c.problems.Add(r.Places.Of("", "").Errorf("too many rules without a \"to\": the limit is %d", MaxReactions))
	default:
		r.fires, r.reactionBit = hasEffects || rule.Chance != nil, 1<<c.reactions
		c.reactions++
	}
}

func (c *compiler) makeTransition(r *Transition, rule *Rule) {
	c.setTargets(r, rule.To)
	if len(rule.Rate) > 0 {
		c.problems.Add(r.Places.Of("rate", "").Errorf("a \"rate\" needs time, and a rule with a \"to\" takes none; write two rules, or use \"add\""))
	}
	if rule.Every > 0 {
		c.problems.Add(r.Places.Of("every", "").Errorf("\"every\" is for a rule without a \"to\"; to wait, use \"after\" or \"for\""))
	}
	if rule.History {
		c.setHistory(r)
	}
}

func (c *linker[T]) setCondition(r *Transition, when []string) {
	var unwanted Facts
	for _, text := range when {
		at := r.Places.Of("when", text)
		term, err := c.vocabulary.parseTerm(text)
		if err != nil {
			c.problems.Add(at.Errorf("%v", err))
			continue
		}
		c.needVars(c.vocabulary.Senses[term.sense].Vars, "sense", term.Sense, at)
		term.bit, term.at = c.bit(term.question), at
		if term.bit == 0 {
			c.problems.Add(at.Errorf("too many different terms: there is room for %d", 64-bits.OnesCount64(uint64(c.givenFacts))))
			continue
		}
		if term.Negated {
			unwanted |= term.bit
		} else {
			r.Wants |= term.bit
			r.spends = r.spends || c.vocabulary.Senses[term.sense].Spent
		}
		if !slices.ContainsFunc(r.Terms, func(t Term) bool { return t.bit == term.bit && t.Negated == term.Negated }) {
			r.Terms = append(r.Terms, term)
		}
	}
	// A fact that is both wanted and unwanted is left out of asks, so the condition never holds.
	r.asks = r.Wants ^ unwanted
}

// bit returns the fact that answers a question, or 0 if none is left. Bits are
// taken from the top, so that one whose given sense was left out of the
// vocabulary is the last to get a new meaning.
func (c *linker[T]) bit(q question) Facts {
	sense := c.vocabulary.Senses[q.sense]
	bit := cmp.Or(sense.Given, c.bits[q])
	if free := bits.Len64(^uint64(c.usedBits)) - 1; bit == 0 && free >= 0 {
		bit = 1 << free
		c.bits[q] = bit
		c.usedBits |= bit
		if sense.variable != nil {
			c.thresholds = append(c.thresholds, threshold{bit, sense.variable.index, q.compare, toFixed(q.Figure)})
		} else if !sense.event {
			c.probes = append(c.probes, probe[T]{bit, sense.probe(q)})
		}
	}
	if sense.Momentary && !sense.event {
		c.machine.passing.needs |= bit
	}
	return bit
}

func (c *compiler) setAfter(r *Transition, after Span) {
	after.Max = cmp.Or(after.Max, after.Min)
	if after.Min < 0 || after.Max < after.Min || after.Max > MaxAfter {
		c.problems.Add(r.Places.Of("after", "").Errorf("\"after\" must lie between 0s and 24h, the shorter time first"))
		return
	}
	r.After, r.earliest, r.latest = after, Ticks(after.Min), Ticks(after.Max)
}

func (c *compiler) setTimer(r *Transition, rule *Rule) {
	at := r.Places.Of("for", "")
	switch {
	case rule.For == 0 && rule.Every == 0:
	case rule.For < 0 || rule.For > MaxAfter:
		c.problems.Add(at.Errorf("\"for\" must lie between 0s and 24h"))
	case rule.Every < 0 || rule.Every > MaxAfter:
		c.problems.Add(r.Places.Of("every", "").Errorf("\"every\" must lie between 0s and 24h"))
	case c.timers == MaxTimers:
		c.problems.Add(at.Errorf("too many rules with a \"for\" or an \"every\": the limit is %d", MaxTimers))
	default:
		c.timers++
		r.For, r.Every, r.hold, r.timer = rule.For, rule.Every, Ticks(rule.For), c.timers
		if rule.Every > 0 {
			r.every = max(Ticks(rule.Every), 1)
		}
	}
}

func (c *linker[T]) setChance(r *Transition, chance Chance) {
	slot := len(c.chancy)
	switch {
	case !(chance.Odds >= 0 && chance.Odds <= 1):
		c.problems.Add(r.Places.Of("chance", "").Errorf("a chance lies between 0%% and 100%%"))
	case chance.Retry < 0 || chance.Retry > MaxRetry:
		c.problems.Add(r.Places.Of("retry", "").Errorf("\"retry\" must lie between 0s and 15m"))
	case slot == MaxChances:
		c.problems.Add(r.Places.Of("chance", "").Errorf("too many rules with a chance: the limit is %d", MaxChances))
	default:
		r.Chance, r.sleepBit = &chance, 1<<slot
		c.chancy = append(c.chancy, r)
		if chance.Retry > 0 {
			r.retry = uint16(max(Ticks(chance.Retry), 1))
		} else {
			r.retry = uint16(min(r.every, Ticks(MaxRetry))) // a reaction that repeats rolls again next time
		}
		if chance.OnMiss != "" {
			c.machine.onMiss[slot], _ = c.action(Call{Action: chance.OnMiss}, r.Places.Of("on_miss", ""))
		}
		if c.machine.onMiss[slot].Tick != nil {
			c.machine.diverting |= r.sleepBit
		}
		if c.machine.onMiss[slot].Distracts {
			c.distracting |= r.sleepBit
		}
	}
}
