package fsm_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
)

// readings are an agent's senses in one tick.
type readings map[string]float64

const momentary = "bang"

var senseNames = []string{"a", "b", "c", momentary, "n"}

func vocabulary() (v fsm.Vocabulary[readings]) {
	for _, name := range senseNames[:4] {
		v.Senses = append(v.Senses, fsm.Sense[readings]{Name: name, Momentary: name == momentary, Holds: func(r readings) bool { return r[name] > 0 }})
	}
	v.Senses = append(v.Senses, fsm.Sense[readings]{
		Name: "n", Whole: true,
		Count: func(r readings) float64 { return r["n"] },
		Why:   func(r readings) string { return fmt.Sprint("it is ", r["n"]) },
	})
	return v
}

const tick = time.Second / fsm.TickRate

func randomDefinition(random *rand.Rand) (def fsm.Definition) {
	for i := range 2 + random.IntN(4) {
		def.States = append(def.States, fsm.State{Name: fmt.Sprint("S", i)})
	}
	state := func() string { return def.States[random.IntN(len(def.States))].Name }
	def.Groups = []fsm.Group{{Name: "some", Members: []string{state(), state()}}}
	terms := []string{"a", "b", "c", "not a", "not b", momentary, "not " + momentary, "n", "n >= 2", "n < 1", "not n == 2"}
	for range 1 + random.IntN(9) {
		rule := fsm.Rule{From: []string{[]string{state(), state(), "some", fsm.Any}[random.IntN(4)]}, To: fsm.To(state())}
		for range random.IntN(3) {
			rule.When = append(rule.When, terms[random.IntN(len(terms))])
		}
		if least := time.Duration(1+random.IntN(8)) * tick; random.IntN(3) == 0 {
			rule.After = fsm.Span{Min: least, Max: least + time.Duration(random.IntN(2)*6)*tick}
		}
		if random.IntN(3) == 0 {
			rule.Chance = &fsm.Chance{Odds: float64(1+random.IntN(3)) / 4, Retry: time.Duration(random.IntN(2)*5) * tick}
		}
		if other := state(); random.IntN(3) == 0 && other != rule.To[0].State {
			rule.To = append(rule.To, fsm.Outcome{State: other, Weight: float64(1 + 2*random.IntN(2))})
		}
		def.Rules = append(def.Rules, rule)
	}
	return def
}

func (r readings) change(random *rand.Rand) {
	r[momentary] = float64(random.IntN(9) / 8)
	if name := senseNames[random.IntN(len(senseNames))]; random.IntN(2) == 0 {
		r[name] = float64(random.IntN(2) * (1 + random.IntN(3)))
	}
}

// A reader follows the rules as the manual tells them, with no tables. It takes
// each roll from the engine's decision, and holds the engine to its meaning.
type reader struct {
	fsm.Definition
	state  string
	age    int32
	kept   bool
	asleep map[int]int32 // by rule: the ticks left, or 0 until its condition is false
}

func (p *reader) holds(rule fsm.Rule, r readings, bang bool) bool {
	return !slices.ContainsFunc(rule.When, func(term string) bool {
		name, negated := strings.CutPrefix(term, "not ")
		answer, special := map[string]bool{momentary: bang, "n >= 2": r["n"] >= 2, "n < 1": r["n"] < 1, "n == 2": r["n"] == 2}[name]
		return (answer || !special && r[name] > 0) == negated
	})
}

func (p *reader) leaves(rule fsm.Rule) bool {
	leadsHere := slices.ContainsFunc(rule.To, func(o fsm.Outcome) bool { return o.State == p.state })
	from := rule.From[0]
	return from == p.state || from == fsm.Any && !leadsHere || from == "some" && slices.Contains(p.Groups[0].Members, p.state)
}

func (p *reader) step(r readings, rolled []fsm.Decision) (story []string) {
	bang := r[momentary] > 0 || p.kept
	p.age, p.kept = p.age+1, false
	ready := func(rule fsm.Rule) bool {
		return p.holds(rule, r, bang) && p.age >= (fsm.Ticks(rule.After.Min)+fsm.Ticks(rule.After.Max))/2
	}
	for i, left := range p.asleep {
		if p.asleep[i] = max(left-1, 0); left == 1 || left == 0 && !ready(p.Rules[i]) {
			delete(p.asleep, i)
		}
	}
	for i, rule := range p.Rules {
		if _, asleep := p.asleep[i]; asleep || !p.leaves(rule) || !ready(rule) {
			continue
		}
		d := fsm.Decision{Chance: fsm.NoRoll, Pick: fsm.NoRoll}
		if len(story) < len(rolled) {
			d = rolled[len(story)]
		}
		if c := rule.Chance; c != nil && (d.Chance.Thrown() && float64(d.Chance) >= c.Odds || !d.Chance.Thrown() && c.Odds < 0.5) {
			p.asleep[i] = fsm.Ticks(c.Retry)
			story = append(story, fmt.Sprint(i, " misses"))
			continue
		}
		first, last := rule.To[0], rule.To[len(rule.To)-1]
		p.state, p.age = first.State, 0
		if d.Pick.Thrown() && float64(d.Pick) >= first.Weight/(first.Weight+last.Weight) || !d.Pick.Thrown() && last.Weight > first.Weight {
			p.state = last.State
		}
		p.kept = bang && !slices.ContainsFunc(rule.When, func(term string) bool { return strings.HasSuffix(term, momentary) })
		for i := range p.asleep {
			if p.Rules[i].When == nil && p.Rules[i].Chance.Retry == 0 {
				delete(p.asleep, i)
			}
		}
		return append(story, fmt.Sprint(i, " to ", p.state))
	}
	return story
}

func tell(m *fsm.Table, decisions []fsm.Decision) (story []string) {
	for _, d := range decisions {
		if d.Missed {
			story = append(story, fmt.Sprint(d.Rule.Index, " misses"))
		} else {
			story = append(story, fmt.Sprint(d.Rule.Index, " to ", m.States[d.To].Name))
		}
	}
	return story
}

func TestTheEngineFollowsAPlainReadingOfTheRules(t *testing.T) {
	told := 0
	for seed := range uint64(1500) {
		random, dice := rand.New(rand.NewPCG(seed, 0)), fsm.Dice{Mode: fsm.Mode(seed % 2), Seed: seed}
		def := randomDefinition(random)
		for i := range def.Rules { // a rolled wait is not told until it is over; it has a test of its own
			if after := &def.Rules[i].After; dice.Mode == fsm.Randomized {
				after.Max = after.Min
			}
		}
		m := compile(t, def)
		mind, r, plain := m.NewMind(1, dice), readings{}, reader{Definition: def, state: "S0", asleep: map[int]int32{}}
		for tick := range 100 {
			r.change(random)
			decisions := m.Tick(r, &mind, dice, nil)
			got, want := tell(m.Table, decisions), plain.step(r, decisions)
			if told += len(got); !slices.Equal(got, want) || mind.Age != plain.age {
				t.Fatalf("seed %d, tick %d, %v: the engine says %q, a reader %q, of %+v", seed, tick, r, got, want, def)
			}
		}
	}
	if told < 10_000 {
		t.Errorf("only %d decisions were compared", told)
	}
}

func TestExplainForetellsTheStep(t *testing.T) {
	for seed := range uint64(600) {
		random, dice := rand.New(rand.NewPCG(seed, 1)), fsm.Dice{Mode: fsm.Mode(seed % 2), Seed: seed}
		m := compile(t, randomDefinition(random))
		mind, r := m.NewMind(1, dice), readings{}
		for tick := range 100 {
			r.change(random)
			verdicts := m.Explain(r, &mind, dice)
			decisions := m.Tick(r, &mind, dice, nil)
			verdicts = slices.DeleteFunc(verdicts, func(v fsm.Verdict) bool { return !v.Applies })
			if n := len(decisions); n > 0 && !decisions[n-1].Missed {
				verdicts = verdicts[:min(n, len(verdicts))]
			}
			if !slices.EqualFunc(verdicts, decisions, func(v fsm.Verdict, d fsm.Decision) bool { return v.Rule == d.Rule }) {
				t.Fatalf("seed %d, tick %d: foretold %+v, and then %q", seed, tick, verdicts, tell(m.Table, decisions))
			}
		}
	}
}
