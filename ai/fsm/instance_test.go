package fsm_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
)

// A gadget is an agent that writes down what it does.
type gadget struct {
	*fsm.Instance[*gadget]
	log []string
}

func parseGadget(text string) (*fsm.Machine[*gadget], error) {
	return brain.Parse(text, "gadget", fsm.Vocabulary[*gadget]{
		Events: []string{"push", "pull"},
		Senses: []fsm.Sense[*gadget]{{Name: "worn", Vars: []string{"uses"}, Holds: func(g *gadget) bool { return g.Var("uses") >= 2 }}},
		Actions: []fsm.Action[*gadget]{
			{Name: "log", Arg: "word", FreeText: true, Enter: func(g *gadget, word string) { g.log = append(g.log, word) }},
			{Name: "fire", Arg: "event", AnyName: true, Enter: func(g *gadget, event string) { _, _ = g.Fire(event) }},
			{Name: "wear", Vars: []string{"uses"}, Enter: func(g *gadget, _ string) { g.SetVar("uses", g.Var("uses")+1) }},
		},
	})
}

func newGadget(t *testing.T, text string, dice fsm.Dice) *gadget {
	t.Helper()
	machine, err := parseGadget(text)
	if err != nil || len(machine.Warnings) > 0 {
		t.Fatal(err, machine)
	}
	g := new(gadget)
	g.Instance = machine.New(g, dice)
	return g
}

// do takes events and "tick", and returns the log.
func (g *gadget) do(t *testing.T, steps string) string {
	t.Helper()
	for step := range strings.FieldsSeq(steps) {
		if step == "tick" {
			g.Tick()
		} else if fired, err := g.Fire(step); err != nil {
			t.Fatal(err)
		} else if !fired {
			g.log = append(g.log, "ignored")
		}
	}
	return strings.Join(g.log, " ")
}

const nestedGadget = `
states:
  A:
    do: {log: +A}
    on_exit: {log: -A}
    states: {A1: {do: {log: +A1}, on_exit: {log: -A1}}}
  B:
    do: {log: +B}
    on_exit: {log: -B}
    states:
      B1: {do: {log: +B1}, on_exit: {log: -B1}}
      B2: {do: {log: +B2}, on_exit: {log: -B2}}
rules:
  - {from: A, when: push, to: B, history: true}
  - {from: B1, when: push, to: B2}
  - {from: B, when: pull, to: A}`

func TestAnInstanceRunsItsHooksInOrder(t *testing.T) {
	for name, test := range map[string]struct{ text, steps, want string }{
		"the start, once":      {nestedGadget, "tick tick pull", "+A +A1 ignored"},
		"out and then in":      {nestedGadget, "push PUSH pull push", "+A +A1 -A1 -A +B +B1 -B1 +B2 -B2 -B +A +A1 -A1 -A +B +B2"},
		"an event is not kept": {"{states: {A: {}, B: {do: {log: B}}}, rules: [{from: A, when: push, after: 0.03s, to: B}]}", "push tick tick tick push", "ignored B"},
		"no time passes":       {"{states: {A: {}, B: {do: {log: B}}}, rules: [{from: A, after: 0.03s, to: B}]}", "push push push tick", "ignored ignored ignored"},
		"an action's event waits": {`
states: {A: {on_exit: [{fire: pull}, {log: -A}]}, B: {do: {log: +B}}, C: {do: {log: +C}}}
rules: [{from: A, when: push, to: B}, {from: B, when: pull, to: C}]`, "push", "-A +B +C"},
		"the start's event comes first": {`
states: {A: {do: {fire: pull}}, B: {do: {log: B}}, C: {do: {log: C}}}
rules: [{from: A, when: pull, to: B}, {from: B, when: push, to: C}]`, "push", "B C"},
		"a reaction counts each event": {`
vars: {n: 0}
states: {A: {}, B: {do: {log: B}}}
rules: [{from: A, when: push, add: {n: 1}}, {from: A, when: [push, n >= 3], to: B}]`, "push push pull push", "ignored B"},
		"code keeps a variable": {`
vars: {uses: 0}
states: {A: {do: [wear, {log: A}]}, B: {do: {log: B}}}
rules: [{from: A, when: [push, worn], to: B}, {from: A, when: push, to: A}]`, "push push", "A A B"},
	} {
		if got := newGadget(t, test.text, fsm.Dice{}).do(t, test.steps); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestEachEventRollsItsOwnDice(t *testing.T) {
	g := newGadget(t, "{vars: {n: 0}, states: {A: {}}, rules: [{from: A, when: [push, n >= 0], chance: 25%, add: {n: 1}}]}", fsm.Dice{Mode: fsm.Randomized})
	g.do(t, strings.Repeat("push ", 4000))
	if n := g.Var("n"); n < 900 || n > 1100 {
		t.Errorf("%v of 4000 came off", n)
	}
}

func TestFiringAndTickingAllocateNothing(t *testing.T) {
	g := newGadget(t, "{states: {A: {}, B: {}}, rules: [{from: A, when: push, to: B}, {from: B, to: A}]}", fsm.Dice{})
	if n := testing.AllocsPerRun(100, func() { _, _ = g.Fire("push"); g.Tick() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestMistakesInAGadgetAreNamed(t *testing.T) {
	const states = "states: {A: {}, B: {}}\n"
	for text, want := range map[string]string{
		states + "kind: soldier":          `unknown kind "soldier"; choose from gadget`,
		states + "body: {health: 3}":      `2:8: this machine has no body and no look; remove "health"`,
		states + "look: {hat: hood}":      `remove "hat"`,
		states + "side: red":              "has no side",
		"states: {A: {body: {reach: 2}}}": `remove "reach"`,
		states + "vars: {n: {min: 0, max: 5}}\nrules: [{from: A, set: {n: 50}, to: B}]": `cannot set "n" to 50: it stays between 0 and 5`,
		"states: {A: wear}": `the action "wear" needs the variable "uses"`,
		states + "rules: [{from: A, when: worn, to: B}]":          `the sense "worn" needs the variable "uses"`,
		states + "rules: [{from: A, when: psuh, to: B}]":          `did you mean "push"?`,
		states + "rules: [{from: A, when: not push, to: B}]":      `"not" means nothing`,
		states + "rules: [{from: A, when: [push, pull], to: B}]":  "never come together",
		states + "rules: [{from: A, when: push, for: 1s, to: B}]": "takes no time",
	} {
		if _, err := parseGadget(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	g := newGadget(t, "{kind: Gadget, states: {A: {}, B: {do: {fire: push}}}, rules: [{from: [A, B], when: push, to: B}]}", fsm.Dice{})
	if _, err := g.Fire("pusj"); fmt.Sprint(err) != `unknown event "pusj"; did you mean "push"?` {
		t.Error(err)
	}
	if got := panicOf(func() { g.do(t, "push") }); !strings.Contains(got, "may never stop") {
		t.Error(got)
	}
	if got := panicOf(new(fsm.Instance[int]).Tick); !strings.Contains(got, "Machine.New") {
		t.Error(got)
	}
	if got := panicOf(func() { g.In("C") }); !g.In("b") || g.In("A") || !strings.Contains(got, `unknown state "C"`) {
		t.Error(got)
	}
}

const kettle = `
vars: {heat: 0}
states:
  Cold: {do: {log: cold}}
  On: {states: {Warm: {}, Hot: {do: {log: hot}}}}
rules:
  - {from: On, rate: {heat: 10}}
  - {from: Cold, when: push, to: On, history: true}
  - {from: On, when: pull, to: Cold}
  - {from: Warm, when: heat > 1, for: 0.5s, to: Hot}
  - {from: Hot, after: 0.1s..1s, chance: 50%, retry: 0.3s, to: previous}`

func TestALoadedMindHasTheSameFutureAndDoesNotStartAgain(t *testing.T) {
	dice := fsm.Dice{Mode: fsm.Randomized, Seed: 4}
	g := newGadget(t, kettle, dice)
	g.do(t, "push")
	for range 20 {
		g.do(t, strings.Repeat("tick ", 17))
		loaded := newGadget(t, kettle, fsm.Dice{})
		var bare fsm.Mind
		text, jsonErr := json.Marshal(g.Instance)
		data, err := g.Mind.MarshalBinary()
		if err := errors.Join(jsonErr, err, json.Unmarshal(text, loaded.Instance), bare.UnmarshalBinary(data)); err != nil {
			t.Fatal(err)
		}
		if loaded.Mind != g.Mind || bare != g.Mind {
			t.Fatalf("got %+v and %+v, want %+v", loaded.Mind, bare, g.Mind)
		}
		g.log = nil
		steps := strings.Repeat("tick ", 30) + "pull push"
		if got, want := loaded.do(t, steps), g.do(t, steps); got != want || loaded.Mind != g.Mind {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestAMindIsRefusedByAnotherMachineAndWhenDamaged(t *testing.T) {
	g, other := newGadget(t, kettle, fsm.Dice{}), newGadget(t, strings.Replace(kettle, "0.5s", "0.6s", 1), fsm.Dice{})
	data, err := g.Mind.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	before := other.Mind
	if err := other.Mind.UnmarshalBinary(data); !strings.Contains(fmt.Sprint(err), "another machine") || other.Mind != before {
		t.Error(err)
	}
	other.Mind = g.Mind
	if got := panicOf(other.Tick); !strings.Contains(got, "another machine") {
		t.Error(got)
	}
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i]++
		if g.Mind.UnmarshalBinary(data[:i]) == nil || g.Mind.UnmarshalBinary(flipped) == nil {
			t.Errorf("damage at byte %d went unnoticed", i)
		}
	}
}

func TestTheZeroMindStartsAtTheStart(t *testing.T) {
	g := newGadget(t, "{start: B, states: {A: {}, B: {do: {log: B}}}, rules: [{from: B, when: push, to: A}]}", fsm.Dice{})
	g.Mind = fsm.Mind{}
	if got := g.do(t, "tick"); got != "B" {
		t.Errorf("got %q", got)
	}
}

func panicOf(call func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	call()
	return ""
}
