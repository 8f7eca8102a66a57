//go:build !js

package main

import (
	"context"
	"log"
	"math/rand/v2"
	"slices"

	looplab "github.com/looplab/fsm"
	"github.com/qmuntal/stateless"

	"github.com/cudgel/cudgel/ai/fsm"
)

// Every contender runs the soldier's four states and eight transitions, on the
// same facts, and must end in the same states.
const (
	walk = iota
	turn
	chase
	fight
)

const (
	sees fsm.Facts = 1 << iota
	arrived
	facing
	lost
	reach
	steppedAway
)

var (
	stateNames = []string{"Walk", "Turn", "Chase", "Fight"}
	factNames  = map[fsm.Facts]string{sees: "sees", arrived: "arrived", facing: "facing", lost: "lost", reach: "reach", steppedAway: "away"}
	ways       = [...][2]struct {
		when fsm.Facts
		to   uint8
	}{
		walk:  {{sees, chase}, {arrived, turn}},
		turn:  {{sees, chase}, {facing, walk}},
		chase: {{lost, turn}, {reach, fight}},
		fight: {{lost, turn}, {steppedAway, chase}},
	}
)

const agents = 10_000

// A plot is the facts of each agent in each tick, and the states they lead to.
type plot struct {
	facts [][]fsm.Facts
	end   []uint8
}

func newPlot(ticks int, changing float64) plot {
	random, p := rand.New(rand.NewPCG(1, 2)), plot{end: make([]uint8, agents)}
	for range ticks {
		facts := make([]fsm.Facts, agents)
		for i := range facts {
			if random.Float64() < changing {
				way := ways[p.end[i]][random.IntN(2)]
				facts[i], p.end[i] = way.when, way.to
			}
		}
		p.facts = append(p.facts, facts)
	}
	return p
}

// time returns the nanoseconds that a contender takes for a decision.
func (p plot) time(tick func([]fsm.Facts), stateOf func(agent int) uint8) float64 {
	cost := nanoseconds(agents*len(p.facts), func() {
		for _, facts := range p.facts {
			tick(facts)
		}
	})
	for i, want := range p.end {
		if stateOf(i) != want {
			log.Fatalf("bench: agent %d ended in the wrong state", i)
		}
	}
	return cost
}

func (p plot) cudgel() float64 {
	var def fsm.Definition
	for from, name := range stateNames {
		def.States = append(def.States, fsm.State{Name: name})
		for _, way := range ways[from] {
			def.Rules = append(def.Rules, ruleOf(name, way.when, stateNames[way.to]))
		}
	}
	return p.decisions(def)
}

func ruleOf(from string, when fsm.Facts, to string) fsm.Rule {
	return fsm.Rule{From: []string{from}, When: []string{factNames[when]}, To: fsm.To(to)}
}

// start compiles a machine whose first states are those of stateNames, and gives each agent a mind.
func start(def fsm.Definition) (*fsm.Machine[fsm.Facts], []fsm.Mind) {
	var vocabulary fsm.Vocabulary[fsm.Facts]
	for fact, name := range factNames {
		vocabulary.Senses = append(vocabulary.Senses, fsm.Sense[fsm.Facts]{Name: name, Given: fact})
	}
	vocabulary.Given = func(facts, _ fsm.Facts) fsm.Facts { return facts }
	machine := must(fsm.Compile(def, vocabulary))
	return machine, slices.Repeat([]fsm.Mind{machine.NewMind(0, fsm.Dice{})}, agents)
}

// decisions times Step alone.
func (p plot) decisions(def fsm.Definition) float64 {
	machine, minds := start(def)
	var decisions []fsm.Decision
	return p.time(func(facts []fsm.Facts) {
		for i, f := range facts {
			decisions = decisions[:0]
			machine.Step(f, &minds[i], f, fsm.Dice{}, &decisions)
		}
	}, func(i int) uint8 { return uint8(minds[i].State) })
}

// ticks also senses, and goes through the states left and entered, as the peers do for an event.
func (p plot) ticks(def fsm.Definition) float64 {
	machine, minds := start(def)
	var decisions []fsm.Decision
	return p.time(func(facts []fsm.Facts) {
		for i, f := range facts {
			decisions = machine.Tick(f, &minds[i], fsm.Dice{}, decisions[:0])
		}
	}, func(i int) uint8 { return uint8(minds[i].State) })
}

func (p plot) byHand() float64 {
	states := make([]uint8, agents)
	return p.time(func(facts []fsm.Facts) { decideBySwitch(states, facts) }, func(i int) uint8 { return states[i] })
}

//go:noinline
func decideBySwitch(states []uint8, facts []fsm.Facts) {
	for i, f := range facts {
		if f == 0 {
			continue
		}
		switch state := &states[i]; *state {
		case walk:
			if f&sees != 0 {
				*state = chase
			} else if f&arrived != 0 {
				*state = turn
			}
		case turn:
			if f&sees != 0 {
				*state = chase
			} else if f&facing != 0 {
				*state = walk
			}
		case chase:
			if f&lost != 0 {
				*state = turn
			} else if f&reach != 0 {
				*state = fight
			}
		case fight:
			if f&lost != 0 {
				*state = turn
			} else if f&steppedAway != 0 {
				*state = chase
			}
		}
	}
}

// The peers are driven by events, so they are handed each fact as one.
func (p plot) looplab() float64 {
	var events looplab.Events
	var names [steppedAway + 1]string
	for from, name := range stateNames {
		for _, way := range ways[from] {
			names[way.when] = factNames[way.when]
			events = append(events, looplab.EventDesc{Name: names[way.when], Src: []string{name}, Dst: stateNames[way.to]})
		}
	}
	machines := make([]*looplab.FSM, agents)
	for i := range machines {
		machines[i] = looplab.NewFSM(stateNames[walk], events, nil)
	}
	return p.time(func(facts []fsm.Facts) {
		for i, f := range facts {
			check(machines[i].Event(context.Background(), names[f]))
		}
	}, func(i int) uint8 { return uint8(slices.Index(stateNames, machines[i].Current())) })
}

// stateless is at its best as one machine for all, with the states kept outside.
func (p plot) stateless() float64 {
	return p.runStateless(func(machine *stateless.StateMachine) {
		for from := range ways {
			for _, way := range ways[from] {
				machine.Configure(uint8(from)).Permit(way.when, way.to)
			}
		}
	})
}

func (p plot) runStateless(configure func(*stateless.StateMachine)) float64 {
	states, agent := make([]uint8, agents), 0
	machine := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return states[agent], nil },
		func(_ context.Context, state stateless.State) error { states[agent] = state.(uint8); return nil },
		stateless.FiringImmediate)
	configure(machine)
	return p.time(func(facts []fsm.Facts) {
		for agent = range facts {
			check(machine.Fire(facts[agent]))
		}
	}, func(i int) uint8 { return states[i] })
}

func timeDecisions() {
	calm := newPlot(300, 0.02)
	few := race(15, calm.cudgel, calm.byHand)
	row("A decision, 2% changing state", "ns", few[0], "a `switch`", few[1], 0)
	busy := newPlot(30, 1)
	all := race(7, busy.cudgel, busy.stateless, busy.looplab, busy.byHand)
	row("A decision, all changing state", "ns", all[0], "stateless", all[1], 0)
	row("The same", "ns", all[0], "looplab/fsm", all[2], 0)
	row("The same", "ns", all[0], "a `switch`", all[3], 0)
}
