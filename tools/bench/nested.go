//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/qmuntal/stateless"

	"github.com/cudgel/cudgel/ai/fsm"
)

// The same soldier, nested three deep: Alive holds Calm, with Walk and Turn, and
// Combat, with Chase and Fight. So he needs six rules, and ends in the same states.
const (
	calm = fight + 1 + iota
	combat
	alive
)

var (
	allNames = append(slices.Clip(stateNames), "Calm", "Combat", "Alive")
	parents  = [...]uint8{walk: calm, turn: calm, chase: combat, fight: combat, calm: alive, combat: alive}

	nestedWays = []struct {
		from uint8
		when fsm.Facts
		to   uint8
	}{
		{calm, sees, chase}, {combat, lost, turn},
		{walk, arrived, turn}, {turn, facing, walk}, {chase, reach, fight}, {fight, steppedAway, chase},
	}
)

func nestedSoldier() (def fsm.Definition) {
	for state, name := range allNames {
		def.States = append(def.States, fsm.State{Name: name})
		if state != alive {
			def.States[state].Parent = allNames[parents[state]]
		}
	}
	for _, way := range nestedWays {
		def.Rules = append(def.Rules, ruleOf(allNames[way.from], way.when, allNames[way.to]))
	}
	return def
}

// events hands each fact to an instance by its name, as a door's game would.
func (p plot) events() float64 {
	var vocabulary fsm.Vocabulary[int]
	var names [steppedAway + 1]string
	for _, fact := range slices.Sorted(maps.Keys(factNames)) {
		names[fact], vocabulary.Events = factNames[fact], append(vocabulary.Events, factNames[fact])
	}
	machine, instances := must(fsm.Compile(nestedSoldier(), vocabulary)), make([]*fsm.Instance[int], agents)
	for i := range instances {
		instances[i] = machine.New(i, fsm.Dice{})
	}
	return p.time(func(facts []fsm.Facts) {
		for i, f := range facts {
			must(instances[i].Fire(names[f]))
		}
	}, func(i int) uint8 { return uint8(instances[i].Mind.State) })
}

func (p plot) nestedStateless() float64 {
	return p.runStateless(func(machine *stateless.StateMachine) {
		for state, parent := range parents {
			machine.Configure(uint8(state)).SubstateOf(parent)
		}
		for _, way := range nestedWays {
			machine.Configure(way.from).Permit(way.when, way.to)
		}
	})
}

// xstate hands the plot to xstate.mjs, which also checks the states that it ends in.
func (p plot) xstate() float64 {
	var job struct {
		Events [][]string `json:"events"`
		End    []string   `json:"end"`
	}
	for _, facts := range p.facts {
		var events []string
		for _, fact := range facts {
			events = append(events, factNames[fact])
		}
		job.Events = append(job.Events, events)
	}
	for _, state := range p.end {
		job.End = append(job.End, stateNames[state])
	}
	cmd := exec.Command("node", "peers/xstate.mjs")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(must(json.Marshal(job))), os.Stderr
	return must(strconv.ParseFloat(strings.TrimSpace(string(must(cmd.Output()))), 64))
}

func timeNested() {
	busy := newPlot(30, 1)
	decisions := func() float64 { return busy.decisions(nestedSoldier()) }
	ticks := func() float64 { return busy.ticks(nestedSoldier()) }
	all := race(5, decisions, ticks, busy.nestedStateless, busy.xstate, busy.events)
	row("A nested machine's decision, all changing state", "ns", all[0], "stateless", all[2], 10)
	row("The same", "ns", all[0], "XState", all[3], 50)
	row("Its whole tick, with sensing, leaving and entering", "ns", all[1], "stateless", all[2], 10)
	row("The same", "ns", all[1], "XState", all[3], 50)
	row("An event from outside, by its name", "ns", all[4], "stateless", all[2], 10)
}
