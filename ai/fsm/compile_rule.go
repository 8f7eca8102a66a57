package fsm

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/cudgel/cudgel/ai/problem"
)

// The longest times that a rule can state.
const (
	MaxAfter = 24 * time.Hour
	MaxRetry = 15 * time.Minute
)

func (c *compiler[T]) addRule(index int, rule Rule) {
	r := &c.Rules[index]
	earlier := names(c.Rules[:index], func(t Transition) string { return t.Label })
	*r = Transition{Index: index, Label: rule.LabelAfter(earlier), Say: rule.Say, places: rule.Places}
	if problem.Find(r.Label, earlier) >= 0 {
		c.problems.Add(rule.Places.Of("id", "").Errorf("there are two rules with the id %q", rule.ID))
	}
	before := len(c.problems)
	c.setTargets(r, rule.To)
	c.setFrom(r, rule.From)
	c.setCondition(r, rule.When)
	c.setAfter(r, rule.After)
	if rule.Chance != nil {
		c.setChance(r, *rule.Chance)
	}
	if len(c.problems) == before && len(r.Targets) > 0 {
		c.sound = append(c.sound, r)
	}
}

func (c *compiler[T]) setTargets(r *Transition, outcomes []Outcome) {
	if len(outcomes) == 0 {
		c.problems.Add(r.places.Of("to", "").Errorf("rule %s leads nowhere; give it a \"to\"", r.Label))
		c.lostArrows = true
		return
	}
	total := 0.0
	for _, outcome := range outcomes {
		at := r.places.Of("to", outcome.State)
		if !(outcome.Weight >= 0 && outcome.Weight <= math.MaxInt32) {
			c.problems.Add(at.Errorf("the weight of %q is %v; weights run from 0 to %d", outcome.State, outcome.Weight, math.MaxInt32))
		}
		total += math.Abs(outcome.Weight)
		if state, ok := c.state(outcome.State, at); ok {
			r.Targets = append(r.Targets, Target{state, outcome.Weight})
		}
	}
	if total == 0 {
		c.problems.Add(r.places.Of("to", "").Errorf("the weights of rule %s are all 0; raise at least one", r.Label))
	}
	for i := range r.Targets {
		r.Targets[i].Share /= total
	}
}

func (r *Transition) leadsTo(state StateID) bool {
	return slices.ContainsFunc(r.Targets, func(t Target) bool { return t.State == state })
}

func (c *compiler[T]) setFrom(r *Transition, from []string) {
	if len(from) == 0 {
		c.problems.Add(r.places.Of("from", "").Errorf("rule %s starts nowhere; give it a \"from\" or, to change an inherited rule, that rule's id", r.Label))
		c.lostArrows = true
	}
	named := slices.DeleteFunc(slices.Clone(from), func(name string) bool { return strings.EqualFold(name, Any) })
	var states [2 * MaxStates]bool
	c.expand(c.lookUp(named, r.places, "from"), &states)
	for i := range c.States {
		if states[i] || len(named) < len(from) && !r.leadsTo(StateID(i)) {
			r.From = append(r.From, StateID(i))
		}
	}
}

func (c *compiler[T]) setCondition(r *Transition, when []string) {
	var unwanted Facts
	for _, text := range when {
		at := r.places.Of("when", text)
		term, err := c.vocabulary.parseTerm(text)
		if err != nil {
			c.problems.Add(at.Errorf("%v", err))
			continue
		}
		term.bit = c.bit(term.question)
		if term.bit == 0 {
			c.problems.Add(at.Errorf("too many different terms: there is room for %d", 64-bits.OnesCount64(uint64(c.givenFacts))))
			continue
		}
		if term.negated {
			unwanted |= term.bit
		} else {
			r.wants |= term.bit
		}
		if !slices.ContainsFunc(r.Terms, func(t Term) bool { return t.bit == term.bit && t.negated == term.negated }) {
			r.Terms = append(r.Terms, term)
		}
	}
	// A fact that is both wanted and unwanted is left out of asks, so the condition never holds.
	r.asks = r.wants ^ unwanted
}

// bit returns the fact that answers a question, or 0 if none is left. Bits are
// taken from the top, so that one whose given sense was left out of the
// vocabulary is the last to get a new meaning.
func (c *compiler[T]) bit(q question) Facts {
	sense := c.senses[q.sense]
	bit := cmp.Or(sense.Given, c.bits[q])
	if free := bits.Len64(^uint64(c.usedBits)) - 1; bit == 0 && free >= 0 {
		bit = 1 << free
		c.bits[q], c.probes = bit, append(c.probes, probe[T]{bit, sense.probe(q)})
		c.usedBits |= bit
	}
	if sense.Momentary {
		c.passing.needs |= bit
	}
	return bit
}

func (c *compiler[T]) setAfter(r *Transition, after Span) {
	after.Max = cmp.Or(after.Max, after.Min)
	if after.Min < 0 || after.Max < after.Min || after.Max > MaxAfter {
		c.problems.Add(r.places.Of("after", "").Errorf("\"after\" must lie between 0s and 24h, the shorter time first"))
		return
	}
	r.After, r.earliest, r.latest = after, Ticks(after.Min), Ticks(after.Max)
}

func (c *compiler[T]) setChance(r *Transition, chance Chance) {
	slot := len(c.chancy)
	switch {
	case !(chance.Odds >= 0 && chance.Odds <= 1):
		c.problems.Add(r.places.Of("chance", "").Errorf("a chance lies between 0%% and 100%%"))
	case chance.Retry < 0 || chance.Retry > MaxRetry:
		c.problems.Add(r.places.Of("retry", "").Errorf("\"retry\" must lie between 0s and 15m"))
	case slot == MaxChances:
		c.problems.Add(r.places.Of("chance", "").Errorf("too many rules with a chance: the limit is %d", MaxChances))
	default:
		r.Chance, r.sleepBit = &chance, 1<<slot
		c.chancy = append(c.chancy, r)
		if chance.Retry > 0 {
			r.retry = uint16(max(Ticks(chance.Retry), 1))
		}
		if chance.OnMiss != "" {
			c.onMiss[slot], _ = c.action(Call{Action: chance.OnMiss}, r.places.Of("on_miss", ""))
		}
		if c.onMiss[slot].Tick != nil {
			c.diverting |= r.sleepBit
		}
		if c.onMiss[slot].Distracts {
			c.distracting |= r.sleepBit
		}
	}
}
