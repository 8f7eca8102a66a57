package brain_test

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/problem"
)

type (
	doc    = *brain.Document
	change func(doc) (doc, error)
)

func onRule(index int, set func(*fsm.Rule)) change {
	return func(d doc) (doc, error) {
		r, _ := d.Rule(index)
		set(&r)
		return d.SetRule(index, r)
	}
}

func onState(name string, set func(*fsm.State)) change {
	return func(d doc) (doc, error) {
		s, _ := d.State(name)
		set(&s)
		return d.SetState(name, s)
	}
}

// sides reads a text before and after a change. A line that starts with < is
// only before it, and one with > only after.
func sides(diff string) (before, after string) {
	for line := range strings.Lines(strings.TrimPrefix(diff, "\n") + "\n") {
		line = strings.TrimLeft(line, "\t")
		if line[0] != '>' {
			before += line[2:]
		}
		if line[0] != '<' {
			after += line[2:]
		}
	}
	return before, after
}

func gives(t *testing.T, name string, edit change, diff string) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		before, after := sides(diff)
		edited, err := edit(allBrains().Open("b.yaml", []byte(before)))
		if err != nil {
			t.Fatal(err)
		}
		equal(t, string(edited.Text()), after)
	})
}

var newRule = fsm.Rule{From: []string{"B"}, When: []string{"hurt", "not tired"}, To: fsm.To("A")}

func TestRulesAreEditedInTheirOwnStyle(t *testing.T) {
	gives(t, "one value", onRule(0, func(r *fsm.Rule) { r.To = fsm.To("A") }), `
		  states: {A: , B: }
		  rules:
		<   - {FROM: [a],   To: 'B', after: 250ms}  # why
		>   - {FROM: [a],   To: 'A', after: 250ms}  # why`)
	gives(t, "keys come and go", onRule(0, func(r *fsm.Rule) { r.When, r.For, r.Chance = nil, time.Second/2, &fsm.Chance{Odds: 0.07} }), `
		  states: {A: , B: }
		  rules:
		    - from: A
		<     when: hurt # ouch
		>     for: 0.5s
		>     # ouch
		      to: B
		>     chance: 7%`)
	gives(t, "figures keep their form", onRule(0, func(r *fsm.Rule) {
		r.Chance.Odds, r.To[0].Weight, r.To[1].Weight, r.Set[1].Value = 0.25, 70, 30, 2
	}), `
		  vars: {f: 0, n: 0}
		  states: {A: , B: }
		< rules: {from: A, set: {f: true, n: 1}, to: {A: 50%, B: 50%}, chance: 0.9}
		> rules: {from: A, set: {f: true, n: 2}, to: {A: 70%, B: 30%}, chance: 0.25}`)
	gives(t, "a new one", func(d doc) (doc, error) { return d.AddRule(1, newRule) }, `
		  states: {A: , B: }
		  rules:
		  - from: A
		    to: B
		> - from: B
		>   when: [hurt, not tired]
		>   to: A
		  # the last
		  - from: B
		    to: B`)
	gives(t, "the first", func(d doc) (doc, error) { return d.AddRule(0, newRule) }, `
		  States:
		      A:
		      B:
		> Rules:
		>     - {From: B, When: [hurt, not tired], To: A}
		  Layout: {}`)
	gives(t, "between brackets", func(d doc) (doc, error) { return d.AddRule(1, newRule) }, `
		  states: {A: , B: }
		  rules: [
		<   {from: A, to: B} # one
		>   {from: A, to: B}, # one
		>   {from: B, when: [hurt, not tired], to: A}
		  ]`)
	gives(t, "its comments move with it", func(d doc) (doc, error) { return d.MoveRule(1, 0) }, `
		  states: {A: , B: }
		  rules:
		>   # above
		>   - {from: B,
		>      to: A} # beside
		    - {from: A, to: B}
		<   # above
		<   - {from: B,
		<      to: A} # beside`)
	gives(t, "its comments outlive it", func(d doc) (doc, error) { return d.DeleteRule(0) }, `
		  states: {A: , B: }
		  rules:
		    # above
		<   - {from: A, to: B} # beside
		>   # beside
		    - {from: B, to: A}`)
	gives(t, "an arrow leaves its group", func(d doc) (doc, error) { return d.MoveTail(brain.Arrow{From: "B"}, "D") }, `
		  states: {A: , B: , C: , D: }
		  groups: {calm: [A, B]}
		  rules:
		<   - {id: notice, from: [calm, C], when: hurt, to: A}
		>   - {id: notice, from: [A, C], when: hurt, to: A}
		>   - {from: D, when: hurt, to: A}`)
	gives(t, "an arrow leaves any", func(d doc) (doc, error) { return d.MoveHead(brain.Arrow{From: "P", To: "D"}, "C") }, `
		  states: {P: {states: {A: , B: }}, C: , D: }
		  rules:
		<   - {from: any, after: 1s, to: D}
		>   - {from: C, after: 1s, to: D}
		>   - {from: [A, B], after: 1s, to: C}`)
	gives(t, "two heads meet", func(d doc) (doc, error) { return d.MoveHead(brain.Arrow{From: "A", To: "C"}, "B") }, `
		  states: {A: , B: , C: }
		< rules: {from: A, to: {A: 1, B: 2, C: 3}}
		> rules: {from: A, to: {A: 1, B: 5}}`)
}

func TestStatesAreEditedInTheirOwnStyle(t *testing.T) {
	gives(t, "short", func(d doc) (doc, error) { return d.AddState(fsm.State{Name: "null", Do: fsm.Do("stand")}) }, `
		  states:
		    Walk: follow_route
		>   "null": stand`)
	gives(t, "no longer short", onState("Walk", func(s *fsm.State) { s.Color, s.Say = color.RGBA{255, 0, 16, 255}, []string{"😀", "a, b", "*x"} }), `
		  states:
		<   Walk: follow_route # home
		>   Walk: {do: follow_route, color: "#ff0010", say: [😀, "a, b", "*x"]} # home`)
	gives(t, "actions in a map", onState("A", func(s *fsm.State) { s.Do = append(s.Do, fsm.Call{Action: "show", Arg: "Run, now!"}) }), `
		  states:
		    A:
		      do:
		        open: gate
		>       show: Run, now!`)
	gives(t, "every mention follows", func(d doc) (doc, error) { return d.RenameState("walk", "a: b") }, `
		< start: walk
		> start: "a: b"
		  states:
		<   Walk: {say: Walk}
		>   "a: b": {say: Walk}
		    Run:
		< groups: {all: [Run, WALK]}
		< rules: {from: Walk, to: {Walk: 1, Run: 2}}
		< layout: {Walk: [1, 2]}
		> groups: {all: [Run, "a: b"]}
		> rules: {from: "a: b", to: {"a: b": 1, Run: 2}}
		> layout: {"a: b": [1, 2]}`)
	gives(t, "JSON", func(d doc) (doc, error) { return d.RenameState("1", "One") }, `
		< {"states":{"1":"stand"}}
		> {"states":{One: "stand"}}`)
	gives(t, "wrapped", func(d doc) (doc, error) { return d.WrapStates("Calm", "Walk", "Turn") }, `
		  states:
		<   # above
		<   Walk:
		<     do: follow_route # beside
		<   Turn: face_waypoint
		>   Calm:
		>     states:
		>       # above
		>       Walk:
		>         do: follow_route # beside
		>       Turn: face_waypoint
		    Chase: pursue`)
	gives(t, "the start stays", func(d doc) (doc, error) { return d.MoveState("Walk", "Box") }, `
		> start: Walk
		  states:
		<   Walk: follow_route
		<   Box: {states: {In: stand}}
		>   Box: {states: {In: stand, Walk: follow_route}}`)
	gives(t, "deleted", func(d doc) (doc, error) { return d.DeleteState("B") }, `
		< states: {A: stand, B: {states: {C: }}}
		< groups: {lone: C}
		> states: {A: stand}
		  rules:
		<   - {from: lone, to: A}
		<   - {from: [A, C], to: {A: 50, B: 50}}
		>   - {from: [A], to: A}`)
	gives(t, "the only outcome with a weight", func(d doc) (doc, error) { return d.DeleteState("B") }, `
		< states: {A: stand, B: stand, C: stand}
		> states: {A: stand, C: stand}
		  rules:
		<   - {from: A, to: {A: 0, B: 100, C: 0}}
		<   - {from: C, to: {A: 0, B: 100}}
		>   - {from: A, to: {A: 1, C: 1}}
		>   - {from: C, to: A}`)
}

func TestTheRestIsEditedInItsOwnStyle(t *testing.T) {
	gives(t, "a variable's name", func(d doc) (doc, error) { return d.SetVar("n", fsm.Var{Name: "noises", Max: 3}) }, `
		< vars: {n: 0}
		> vars: {noises: {start: 0, min: 0, max: 3}}
		  states: {A: }
		< rules: {from: A, when: [not N>=3, in_area n], add: {n: 1}}
		> rules: {from: A, when: [not noises>=3, in_area n], add: {noises: 1}}`)
	gives(t, "a variable goes", func(d doc) (doc, error) { return d.DeleteVar("n") }, `
		< vars: {n: 0}
		  states: {A: }
		  rules:
		<   - {from: A, add: {n: 1}}
		<   - {from: A, when: n > 1, to: A}
		<   - {from: A, set: {n: 0}, to: A}
		>   - {from: A, to: A}`)
	gives(t, "a group goes", func(d doc) (doc, error) { return d.DeleteGroup("calm") }, `
		  states: {A: , B: }
		< groups: {calm: [A, B]}
		< rules: {from: calm, to: A}
		> rules: {from: [A, B], to: A}`)
	gives(t, "places", func(d doc) (doc, error) {
		return d.SetPlaces(map[string]geom.Vec{"a": geom.V(5, 2), "b": geom.V(-3, 0.5)})
	}, `
		  states: {A: , B: }
		  layout:
		<   A: {y: 2, x: 1}
		>   A: {y: 2, x: 5}
		>   B: [-3, 0.5]`)
	gives(t, "an anchor alone", onState("A", func(s *fsm.State) { s.Say[0] = "Ho" }), `
		  states:
		<   A: {say: &cries [Hi, Bye]}
		<   B: {say: *cries}
		>   A: {say: [Ho, Bye]}
		>   B: {say: [Hi, Bye]}`)
	gives(t, "an alias alone", onState("B", func(s *fsm.State) { s.Say[0] = "Ho" }), `
		  states:
		    A: {say: &cries [Hi, Bye]}
		<   B: {say: *cries}
		>   B: {say: [Ho, Bye]}
		    C: {say: *cries}`)
	gives(t, "a merged key", onState("B", func(s *fsm.State) { s.Sign = "b" }), `
		  states:
		    A: &base {do: stand, sign: a}
		<   B: {<<: *base}
		>   B: {<<: *base, sign: b}`)
	gives(t, "faults elsewhere", onRule(0, func(r *fsm.Rule) { r.To = fsm.To("A") }), `
		  colour: red
		  states: {A: wlak}
		< rules: {from: Gone, when: see, to: B, chance: 90}
		> rules: {from: Gone, when: see, to: A, chance: 90}`)
}

func TestWhatIsInheritedIsChangedByAnOverride(t *testing.T) {
	gives(t, "a chance", onRule(1, func(r *fsm.Rule) { r.Chance, r.When = nil, nil }), `
		  extends: soldier
		> rules:
		>   - {id: notice, unset: chance, when: []}`)
	gives(t, "back as it was", onRule(1, func(r *fsm.Rule) { r.Chance.Odds = 0.9 }), `
		  extends: soldier
		< rules:
		<   - {id: notice, chance: 50%}`)
	gives(t, "an id", onRule(2, func(r *fsm.Rule) { r.ID = "spot" }), `
		  extends: soldier
		  rules:
		<   - {before: notice, from: Walk, to: Turn}
		>   - {before: spot, from: Walk, to: Turn}
		>   - {id: spot, was: notice}`)
	gives(t, "no id", onRule(1, func(r *fsm.Rule) { r.When[0] = "taunts >= 1" }), `
		  extends: ritual
		> rules:
		>   - {was: 2, when: taunts >= 1}`)
	gives(t, "no id, deleted", func(d doc) (doc, error) { return d.DeleteRule(2) }, `
		  extends: ritual
		> remove: [{rule: 3}]`)
	gives(t, "to the end", func(d doc) (doc, error) { return d.MoveRule(0, 8) }, `
		  extends: soldier
		> rules:
		>   - {id: startle, before: []}`)
	gives(t, "a member", func(d doc) (doc, error) { return d.SetGroup("calm", "Walk") }, `
		  extends: soldier
		> remove: [calm]
		> groups:
		>   calm: [Walk]`)
	gives(t, "a figure", func(d doc) (doc, error) { return d.SetBody("", "health", "") }, `
		  extends: grunt
		> body: {unset: health}`)
	gives(t, "to the top", func(d doc) (doc, error) { return d.MoveState("Walk", "") }, `
		  extends: block.yaml
		> states:
		>   Walk: {unset: parent}`)
	gives(t, "a variable", func(d doc) (doc, error) { return renameVar(d, "doubt", "fear") }, `
		  extends: block.yaml
		> vars:
		>   fear: {was: doubt}`)
	gives(t, "the layout", (*brain.Document).ClearLayout, `
		  extends: block.yaml
		> unset: layout`)
}

func TestAnEditThatMakesNoSenseIsExplained(t *testing.T) {
	d := child(allBrains(), "b.yaml", "block.yaml")
	open := func(text string) doc { return allBrains().Open("b.yaml", []byte(text)) }
	refusal := func(_ doc, err error) string { return fmt.Sprint(err) }
	for _, c := range [][2]string{
		{refusal(d.AddState(fsm.State{Name: " "})), "it needs a name"},
		{refusal(d.AddState(fsm.State{Name: "ANY"})), `"ANY" stands for every state; choose another name`},
		{refusal(d.RenameState("Walk", "BUSY")), `there is already a group called "busy"`},
		{refusal(d.DeleteState("Wlak")), `unknown state "Wlak"; did you mean "Walk"?`},
		{refusal(d.MoveState("Calm", "Walk")), `"Calm" cannot go inside itself`},
		{refusal(d.WrapStates("New", "Walk", "Chase")), `"Walk" and "Chase" are not side by side in the same state`},
		{refusal(d.SetStart("Calm", "Chase")), `the start of "Calm" must be a state inside it, and "Chase" is not`},
		{refusal(d.DeleteRule(4)), "there is no rule 5"},
		{refusal(d.AddRule(0, fsm.Rule{})), "a rule needs a state to start from"},
		{refusal(d.AddRule(0, fsm.Rule{ID: "Count"})), `there is already a rule with the id "Count"`},
		{refusal(d.MoveTail(brain.Arrow{From: "Idle"}, "Walk")), `rule 1 does not start at "Idle"`},
		{refusal(onRule(0, func(r *fsm.Rule) { r.Chance = &fsm.Chance{Odds: 1.5} })(d)), "a chance of 150% is impossible; it lies between 0% and 100%"},
		{refusal(renameVar(d, "doubt", "sees_enemy")), `a rule already asks about something else that is called "sees_enemy"`},
		{refusal(d.AddVar(fsm.Var{Name: "a b"})), `a variable cannot be called "a b"; use one word, such as "noises_heard"`},
		{refusal(d.SetPlaces(map[string]geom.Vec{"Walk": geom.V(math.NaN(), 0)})), `"NaN" is not a number; write it like 3 or 2.5`},
		{refusal(d.SetName(strings.Repeat("x", brain.MaxBytes))), "too large for a brain: the limit is 1048576 bytes"},
		{refusal(open("states: {A: }").DeleteState("A")), "a brain needs at least one state"},
		{refusal(open(largeBrain(fsm.MaxStates)).AddState(fsm.State{Name: "More"})), fsm.ErrTooLarge.Error()},
		{refusal(open("states:\n  ? A\n  : stand").SetName("x")), "line 2 is written in a rare form of YAML, which can be changed only as text"},
		{refusal(open("").SetName("x")), "the text must be mended first: b.yaml: the file is empty"},
	} {
		equal(t, c[0], c[1])
	}
}

func TestAnEditThatChangesNothingReturnsTheSameDocument(t *testing.T) {
	for name, d := range samples(t) {
		for _, s := range d.File().States {
			if same, err := d.SetState(s.Name, s); same != d {
				t.Errorf("%s, state %s: %v", name, s.Name, err)
			}
		}
		for i, r := range d.File().Rules[:min(len(d.File().Rules), 3)] {
			if same, err := d.SetRule(i, r); same != d {
				t.Errorf("%s, rule %d: %v", name, i, err)
			}
		}
	}
}

func TestADocumentKeepsTheParentThatItWasOpenedWith(t *testing.T) {
	files := disk{"base.yaml": "states: {A: }"}
	d := child(files.source(), "b.yaml", "base.yaml")
	files["base.yaml"] = "states: {A: , B: }"
	d, _ = d.SetName("x")
	equal(t, fmt.Sprint(len(d.File().States), len(files.source().Open("b.yaml", d.Text()).File().States)), "1 2")
}

func TestDraggingAnArrowLeavesTheOthersAsTheyWere(t *testing.T) {
	// arrows says, for each innermost state, which rules apply there and where they lead.
	arrows := func(d doc) (all map[string][]string, drawn []brain.Arrow) {
		b, err := guard.Compile(d.File(), guard.Vocabulary())
		if err != nil {
			t.Fatal(err, readable(d))
		}
		all = map[string][]string{}
		for i, r := range b.Rules {
			for _, id := range r.From {
				all[b.NameOf(id)] = append(all[b.NameOf(id)], fmt.Sprint(r.Condition(), r.Effects(), d.File().Rules[i].To))
			}
			for _, id := range r.Sources {
				drawn = append(drawn, brain.Arrow{Rule: i, From: b.NameOf(id)})
			}
		}
		return all, drawn
	}
	for _, name := range guard.Source(nil).Names() {
		d, _ := child(allBrains(), "b.yaml", name).AddState(fsm.State{Name: "Spare"})
		before, drawn := arrows(d)
		for _, arrow := range drawn {
			moved, err := d.MoveTail(arrow, "Spare")
			if err != nil {
				t.Fatal(name, arrow, err)
			}
			after, _ := arrows(moved)
			plain := plainOf(d)
			for state, rules := range before {
				lost, gained := missing("", rules, after[state]), missing("", after[state], rules)
				isMoved := slices.Contains(plain.lineage(state), arrow.From)
				if state != "Spare" && (isMoved && (len(lost) != 1 || gained != nil) || !isMoved && !slices.Equal(rules, after[state])) {
					t.Errorf("%s, %v: %s lost %q and gained %q", name, arrow, state, lost, gained)
				}
			}
		}
	}
}

func TestAProblemIsTracedToItsSubject(t *testing.T) {
	d := disk{"base.yaml": "states:\n  Old: wlak\nrules: {from: Old, to: Nowhere}"}.source().Open("b.yaml", []byte(`extends: base.yaml
colour: red
vars: {n: {start: x}}
states:
  Box:
    signe: x
    states: {In: {alert: perhaps}, Other: {body: {speed: 1}}}
groups: {g: Gone}
rules:
  - {from: In,
     whem: hurt, to: Other}
`))
	_, err := guard.Compile(d.File(), guard.Vocabulary())
	var got strings.Builder
	for _, p := range problem.From(err, problem.Place{}) {
		if subject := d.SubjectOf(p); p.Severity == problem.Error {
			first, last, _ := d.Lines(subject)
			fmt.Fprintf(&got, "%s:%d is %v on %d-%d, %v\n", p.File, p.Line, subject, first, last, brain.Inherits(d, subject))
		}
	}
	equal(t, got.String(), `b.yaml:2 is {brain 0} on 0-0, false
b.yaml:3 is {variable 0} on 3-3, false
b.yaml:6 is {state 1} on 5-7, false
b.yaml:7 is {state 2} on 7-7, false
b.yaml:7 is {state 3} on 7-7, false
b.yaml:8 is {group 0} on 8-8, false
b.yaml:11 is {rule 1} on 10-11, false
base.yaml:2 is {state 0} on 0-0, true
base.yaml:3 is {rule 0} on 0-0, true
`)
}

func renameVar(d doc, name, newName string) (doc, error) {
	vars := d.File().Vars
	v := vars[slices.IndexFunc(vars, func(v fsm.Var) bool { return v.Name == name })]
	v.Name = newName
	return d.SetVar(name, v)
}
