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

// A diary is an agent whose actions and signals only write themselves down.
type diary struct {
	readings
	lines []string
}

func diaryVocabulary() fsm.Vocabulary[*diary] {
	write := func(d *diary, line string) { d.lines = append(d.lines, line) }
	v := fsm.Vocabulary[*diary]{
		Actions: []fsm.Action[*diary]{{Name: "once", Arg: "line", FreeText: true, Enter: write}, {Name: "always", Arg: "line", FreeText: true, TickFor: write}},
		Send:    func(d *diary, signal string, _ bool) { write(d, "send "+signal) },
	}
	for _, name := range senseNames[:3] {
		v.Senses = append(v.Senses, fsm.Sense[*diary]{Name: name, Holds: func(d *diary) bool { return d.readings[name] > 0 }})
	}
	return v
}

func randomStatechart(random *rand.Rand) (def fsm.Definition) {
	def.Vars = []fsm.Var{{Name: "v", Min: 0, Max: 6}}
	state := func() string { return def.States[random.IntN(len(def.States))].Name }
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	for i := range 3 + random.IntN(fsm.MaxDepth-2) {
		s := fsm.State{Name: fmt.Sprint("S", i)}
		s.Do = []fsm.Call{{Action: "once", Arg: "enter " + s.Name}, {Action: "always", Arg: "do " + s.Name}}
		s.OnExit = []fsm.Call{{Action: "once", Arg: "leave " + s.Name}}
		if i > 0 && !oneIn(4) {
			parent := &def.States[random.IntN(i)]
			s.Parent = parent.Name
			if oneIn(3) {
				parent.Start = s.Name
			}
		}
		def.States = append(def.States, s)
	}
	terms := []string{"a", "b", "c", "not a", "not b", "v >= 3"}
	for i := range 2 + random.IntN(10) {
		rule := fsm.Rule{From: []string{state()}, When: []string{terms[random.IntN(len(terms))]}, Send: []string{fmt.Sprint("s", i)}}
		if oneIn(6) {
			rule.From = [][]string{{fsm.Any}, {state(), state()}}[random.IntN(2)]
		}
		if oneIn(4) {
			rule.After.Min = time.Duration(1+random.IntN(6)) * tick
		}
		if oneIn(3) {
			rule.For = time.Duration(2+random.IntN(4)) * tick
		}
		switch random.IntN(4) {
		case 0:
			rule.Set = []fsm.Amount{{Var: "v", Value: 1}}
		case 1:
			rule.Add = []fsm.Amount{{Var: "v", Value: float64(random.IntN(5) - 1)}}
		}
		switch random.IntN(8) {
		case 0:
			rule.Every = time.Duration(random.IntN(4)) * tick
		case 1:
			rule.Rate = []fsm.Amount{{Var: "v", Value: float64(30*random.IntN(3) - 15)}}
		case 2:
			rule.To = fsm.To("previous")
		default:
			rule.To, rule.History = fsm.To(state()), oneIn(3)
		}
		def.Rules = append(def.Rules, rule)
	}
	return def
}

// A chartReader runs a statechart by its names, as the manual tells it.
type chartReader struct {
	fsm.Definition
	now, previous string
	v             float64
	age           map[string]int32  // of the states that he is in
	lastIn        map[string]string // by state: the innermost one when he left it
	held          map[int]int32     // by rule: the ticks that its condition has held
	sinceFired    map[int]int32     // by reaction, while it applies
	story         []string
}

func (p *chartReader) state(name string) fsm.State {
	return p.States[slices.IndexFunc(p.States, func(s fsm.State) bool { return s.Name == name })]
}

// outward returns a state and its parents.
func (p *chartReader) outward(name string) (all []string) {
	for ; name != ""; name = p.state(name).Parent {
		all = append(all, name)
	}
	return all
}

func (p *chartReader) start(name string) string {
	for _, s := range p.States {
		if start := p.state(name).Start; s.Parent == name && (start == "" || start == s.Name) {
			return p.start(s.Name)
		}
	}
	return name
}

// source returns the state through which a rule applies now, or "".
func (p *chartReader) source(rule fsm.Rule) string {
	inTarget := rule.To != nil && slices.Contains(p.outward(p.now), rule.To[0].State)
	if rule.From[0] == fsm.Any && !inTarget {
		return p.now
	}
	for _, name := range p.outward(p.now) {
		if slices.Contains(rule.From, name) {
			return name
		}
	}
	return ""
}

// count lets a tick pass for a rule, and reports whether it applies.
func (p *chartReader) count(i int, r readings) bool {
	rule := p.Rules[i]
	name, negated := strings.CutPrefix(rule.When[0], "not ")
	p.held[i]++
	if holds := r[name] > 0 || name == "v >= 3" && p.v >= 3; holds == negated || p.source(rule) == "" {
		p.held[i] = 0
	}
	return p.held[i] >= max(fsm.Ticks(rule.For), 1) && p.age[p.source(rule)] >= fsm.Ticks(rule.After.Min)
}

func (p *chartReader) add(amounts []fsm.Amount, share float64) {
	for _, a := range amounts {
		p.v = min(max(p.v+a.Value/share, 0), 6)
	}
}

func (p *chartReader) affect(rule fsm.Rule) {
	for _, a := range rule.Set {
		p.v = a.Value
	}
	p.add(rule.Add, 1)
	p.story = append(p.story, "send "+rule.Send[0])
}

func (p *chartReader) react(i int, r readings) {
	rule := p.Rules[i]
	if !p.count(i, r) {
		delete(p.sinceFired, i)
		return
	}
	since, fired := p.sinceFired[i]
	p.sinceFired[i] = since + 1
	if !fired || rule.Every > 0 && since >= fsm.Ticks(rule.Every) {
		p.affect(rule)
		p.sinceFired[i] = 1
	}
	p.add(rule.Rate, fsm.TickRate)
}

func (p *chartReader) fire(i int) {
	rule, from := p.Rules[i], p.now
	target := rule.To[0].State
	if target == "previous" {
		target = p.previous
	}
	stays := func(name string) bool {
		return slices.Contains(p.outward(p.source(rule))[1:], name) && slices.Contains(p.outward(target)[1:], name)
	}
	left := slices.DeleteFunc(p.outward(from), stays)
	for _, name := range left {
		p.story, p.lastIn[name] = append(p.story, "leave "+name), from
	}
	p.affect(rule)
	to := p.start(target)
	if rule.History && p.lastIn[target] != "" {
		to = p.lastIn[target]
	}
	for _, name := range slices.Backward(slices.DeleteFunc(p.outward(to), stays)) {
		p.story, p.age[name] = append(p.story, "enter "+name), 0
	}
	p.previous, p.now = from, to
	for j, other := range p.Rules {
		source := p.source(other)
		if source == "" {
			delete(p.sinceFired, j)
		}
		if j == i || source == "" || slices.Contains(left, source) {
			p.held[j] = 0
			if _, fired := p.sinceFired[j]; fired {
				p.sinceFired[j] = 1
			}
		}
	}
}

func (p *chartReader) step(r readings) []string {
	p.story = nil
	for _, name := range p.outward(p.now) {
		p.age[name]++
	}
	for i, rule := range p.Rules {
		if rule.To == nil {
			p.react(i, r)
		}
	}
	var applying []int
	for i, rule := range p.Rules {
		if rule.To != nil && p.count(i, r) {
			applying = append(applying, i)
		}
	}
	if applying != nil {
		p.fire(applying[0])
	}
	for _, name := range slices.Backward(p.outward(p.now)) {
		p.story = append(p.story, "do "+name)
	}
	return p.story
}

func TestNestedMachinesFollowAPlainReadingOfTheRules(t *testing.T) {
	deepLeaves := 0
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 2))
		def := randomStatechart(random)
		m, err := fsm.Compile(def, diaryVocabulary())
		if err != nil {
			t.Fatal(err)
		}
		plain := chartReader{Definition: def, age: map[string]int32{}, lastIn: map[string]string{}, held: map[int]int32{}, sinceFired: map[int]int32{}}
		plain.now, plain.previous = plain.start("S0"), plain.start("S0")
		mind, agent := m.NewMind(1, fsm.Dice{}), &diary{readings: readings{}}
		for tick := range 80 {
			agent.change(random)
			agent.lines = nil
			if tick%20 == 19 { // a reload of the same brain changes nothing
				m.Adopt(&mind, m.Table, fsm.Dice{})
			}
			foretold := slices.DeleteFunc(m.Explain(agent, &mind, fsm.Dice{}), func(v fsm.Verdict) bool { return !v.Applies || v.Spent })
			decisions := m.Tick(agent, &mind, fsm.Dice{}, nil)
			if want := plain.step(agent.readings); !slices.Equal(agent.lines, want) || mind.Var(0) != plain.v {
				t.Fatalf("seed %d, tick %d, %v:\nthe engine says %q and %v\na reader says   %q and %v\nof %+v", seed, tick, agent.readings, agent.lines, mind.Var(0), want, plain.v, def)
			}
			for i, d := range decisions {
				if i >= len(foretold) || foretold[i].Rule != d.Rule {
					t.Fatalf("seed %d, tick %d: rule %s was not foretold", seed, tick, d.Rule.Label)
				}
				if len(m.Left(d)) >= 4 {
					deepLeaves++
				}
			}
		}
	}
	if deepLeaves < 500 {
		t.Errorf("only %d transitions left four states", deepLeaves)
	}
}
