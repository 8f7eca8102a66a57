package brain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
)

const nested = `
side: red
body: {health: 2, reach: 1}
vars:
  noises: 0
  doubt: {min: 5, max: 100}
states:
  Calm:
    on_exit: shout
    states: {Walk: follow_route, Turn: face_waypoint}
  Combat:
    alert: true
    start: Fight
    body: {sight_angle: 140}
    states: {Chase: pursue, Fight: {do: club, alert: false}}
groups:
  busy: [Combat, Turn]
rules:
  - {id: count, from: Calm, when: hears_noise, add: {noises: 1}, every: 2s}
  - {from: any, when: sees_enemy, rate: {doubt: 80/s}}
  - {id: combat, from: [Walk, busy], when: doubt >= 100, set: {noises: false}, send: [a, b], to: {Combat: 1, Turn: 2}, chance: 50%, retry: 1s}
  - {from: Combat, when: not sees_enemy, for: 5s, to: Calm, history: true}
layout: {Walk: [1, 2], Fight: {x: 3, y: 4}}
`

func meaning(t *testing.T, text string) []string {
	t.Helper()
	d := disk{"nested.yaml": nested}.source().Open("b.yaml", []byte(text))
	if d.Err() != nil || d.File().Problems != nil {
		t.Fatal(d.Err(), d.File())
	}
	if _, err := guard.Compile(d.File(), guard.Vocabulary()); err != nil {
		t.Fatal(err)
	}
	return plainOf(d).lines()
}

func TestAStatechartIsRead(t *testing.T) {
	f := parse(t, nested)
	var got strings.Builder
	for _, s := range f.States {
		fmt.Fprintf(&got, "%s in %q from %q %v %v %v\n", s.Name, s.Parent, s.Start, s.OnExit, s.Alert, s.NotAlert)
	}
	for _, v := range f.Vars {
		fmt.Fprintln(&got, v.Name, v.Start, v.Min, v.Max)
	}
	for _, r := range f.Rules {
		fmt.Fprintln(&got, r.For, r.History, r.Set, r.Add, r.Rate, r.Every, r.Send)
	}
	fmt.Fprintln(&got, figures(f.StateBodies["combat"]), f.Layout["walk"].Y, f.Layout["fight"].X)
	equal(t, got.String(), `Calm in "" from "Walk" [{shout }] false false
Walk in "Calm" from "" [] false false
Turn in "Calm" from "" [] false false
Combat in "" from "Fight" [] true false
Chase in "Combat" from "" [] false false
Fight in "Combat" from "" [] false true
noises 0 -1e+09 1e+09
doubt 5 5 100
0s false [] [{noises 1}] [] 2s []
0s false [] [] [{doubt 80}] 0s []
0s false [{noises 0}] [] [] 0s [a b]
5s true [] [] [] 0s []
map[sight_angle:140] 2 3
`)
}

func TestAStatechartMeansTheSameInCapitals(t *testing.T) {
	fold := func(lines []string) string { return strings.ToLower(strings.Join(lines, "\n")) }
	equal(t, fold(meaning(t, strings.ToUpper(nested))), fold(meaning(t, nested)))
}

// Each child must mean the same as its parent's text with some words replaced.
func TestAChildCanChangeAllThatItInherits(t *testing.T) {
	const (
		count  = "  - {id: count, from: Calm, when: hears_noise, add: {noises: 1}, every: 2s}\n"
		rate   = "  - {from: any, when: sees_enemy, rate: {doubt: 80/s}}\n"
		combat = "  - {id: combat, from: [Walk, busy], when: doubt >= 100, set: {noises: false}, send: [a, b], to: {Combat: 1, Turn: 2}, chance: 50%, retry: 1s}\n"
		last   = "  - {from: Combat, when: not sees_enemy, for: 5s, to: Calm, history: true}\n"
	)
	for child, words := range map[string][]string{
		"remove: [COUNT, {rule: 4}]":         {count, "", last, ""},
		"remove: [2, combat]":                {rate, "", combat, ""},
		"remove: turn":                       {", Turn: face_waypoint", "", "[Combat, Turn]", "Combat", ", Turn: 2", ""},
		"remove: Fight":                      {", Fight: {do: club, alert: false}", "", "start: Fight", "", ", Fight: {x: 3, y: 4}", ""},
		"remove: noises":                     {"noises: 0", "", count, "", "set: {noises: false}, ", ""},
		"remove: {var: doubt}":               {"doubt: {min: 5, max: 100}", "", rate, "", combat, ""},
		"remove: busy":                       {"busy: [Combat, Turn]", "", "[Walk, busy]", "Walk"},
		"remove: busy\ngroups: {busy: Turn}": {"[Combat, Turn]", "Turn"},
		"remove: Fight\nstates: {Fight: stand}": {
			", Fight: {do: club, alert: false}}", "}\n  Fight: stand", "start: Fight", "", ", Fight: {x: 3, y: 4}", ""},
		"remove: doubt\nrules: [{id: combat, when: hurt}]": {"doubt: {min: 5, max: 100}", "", rate, "", "doubt >= 100", "hurt"},

		"states: {Walk: {was: turn}, Turn: {was: Walk}}": {"Walk", "Turn", "Turn", "Walk"},
		"states: {Idle: {WAS: Calm}}":                    {"Calm", "Idle"},
		"vars: {fear: {was: doubt, unset: min}}":         {"doubt", "fear", "min: 5, ", ""},
		"rules: [{was: count, id: tally}]":               {"id: count", "id: tally"},
		"rules: [{was: count, unset: [id, every]}]":      {"id: count, ", "", ", every: 2s", ""},
		"rules: [{was: 4, for: 1s, before: 2}]":          {rate, strings.Replace(last, "5s", "1s", 1) + rate, last, ""},
		"rules: [{id: count, before: []}]":               {count, "", last, last + count},
		"rules: [{id: combat, Unset: [Chance, send]}]":   {", chance: 50%, retry: 1s", "", "send: [a, b], ", ""},

		"unset: [side, layout]\nbody: {unset: Reach}": {"side: red", "", ", reach: 1", "", "{Walk: [1, 2], Fight: {x: 3, y: 4}}", ""},
		"states: {Combat: {unset: [body, alert]}}":    {"body: {sight_angle: 140}", "", "alert: true", ""},
		"states: {Walk: {unset: parent}}":             {"Walk: follow_route, Turn: face_waypoint}", "Turn: face_waypoint}\n  Walk: follow_route"},
		"states: {Calm: {states: {Fight: }}}": {
			", Fight: {do: club, alert: false}", "", "start: Fight", "", "face_waypoint}", "face_waypoint, Fight: {do: club, alert: false}}"},
	} {
		t.Run(child, func(t *testing.T) {
			got, want := meaning(t, "extends: nested.yaml\n"+child), meaning(t, strings.NewReplacer(words...).Replace(nested))
			equal(t, strings.Join(got, "\n"), strings.Join(want, "\n"))
		})
	}
}

func TestFaultsOfAStatechartArePlacedAndExplained(t *testing.T) {
	for text, want := range map[string]string{
		"remove: Wlak":                             `2:9: unknown rule or state "Wlak"; did you mean "Walk"?`,
		"remove: COMBAT":                           `2:9: "COMBAT" could be a rule or a state; say which, as in {rule: COMBAT}`,
		"remove: {var: Walk}":                      `2:15: unknown var "Walk"; choose from noises, doubt`,
		"remove: 1":                                `2:9: unknown rule or state "1"; choose from count, combat, Calm, Walk, Turn, Combat, Chase, Fight, busy, noises, doubt`,
		"unset: name":                              `2:8: unset: unknown key "name"; choose from side, body, look, layout`,
		"body: {unset: helth}":                     `2:15: warning: unset: unknown inherited figure "helth"; did you mean "health"?`,
		"states: {A: {was: Chace}}":                `2:19: unknown inherited state "Chace"; did you mean "Chase"?`,
		"states: {Turn: {was: Walk}}":              `2:22: the state "Turn" is inherited too; choose another name, or put it in "remove"`,
		"states: {A: {was: Walk}, B: {was: Walk}}": `2:35: "Walk" has already become "A"`,
		"states: {A: {states: {a: }}}":             `2:23: there are two states called "a"; the other is on line 2, and a name must be unique in the whole brain`,
		"states: {Walk: {states: {Calm: }}}":       `2:26: "Calm" cannot go inside "Walk", which is inside it; write "unset: parent" in "Walk"`,
		"rules: {was: cuont}":                      `2:14: unknown inherited rule "cuont"; did you mean "count"?`,
		"rules: [{was: 2}, {was: 2}]":              `2:25: the rule "2" is changed twice; keep one of the changes`,
		"rules: {id: count, add: noises}":          `2:25: "add" needs a variable and a number, such as {noises: 1}`,
		"rules: {id: count, set: {noises:1}}":      `2:26: "noises:1" needs a number, after a colon and a space, such as {noises: 1}`,
		"rules: {id: count, every: often}":         `2:27: "often" is not a length of time; write it like 3s, 0.5s or 250ms`,
		"vars: {noises: many}":                     `2:16: "many" is not a number; write it like 3 or 2.5`,
		"vars: {noises: {min: 0, max: 0}}":         `2:22: the "min" of "noises" must be below its "max"`,
		"layout: {Walk: 1}":                        `2:10: the place of "Walk" is two numbers, such as [120, 40]`,
		"layout: {Wlak: [1, 2]}":                   `2:10: warning: layout: unknown state "Wlak"; did you mean "Walk"?`,
	} {
		f, err := disk{"nested.yaml": nested}.source().Parse("b", []byte("extends: nested.yaml\n"+text))
		if err != nil {
			t.Fatal(err)
		}
		equal(t, f.Problems.Error(), "b:"+want)
	}
	f, _ := disk{}.source().Parse("b", []byte("remove: A\nstates: {A: }"))
	equal(t, f.Problems.Error(), `b:1:9: there is nothing to remove, since this brain has no "extends"`)
}

func TestTheLimitsHoldAcrossNestingAndExtends(t *testing.T) {
	many := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	for text, fits := range map[string]bool{
		"states: {P: {states: {" + many(fsm.MaxStates-7, "S%d, ") + "}}}":               true,
		"states: {P: {states: {" + many(fsm.MaxStates-6, "S%d, ") + "}}}":               false,
		"remove: Walk\nstates: {P: {states: {" + many(fsm.MaxStates-6, "S%d, ") + "}}}": true,
		"vars: {" + many(fsm.MaxVars-2, "v%d: 0, ") + "}":                               true,
		"vars: {" + many(fsm.MaxVars-1, "v%d: 0, ") + "}":                               false,
		"remove: [" + many(5000, "x%d, ") + "]":                                         false,
		"remove: [" + many(20, "{rule: ["+many(500, "x%d, ")+"%d]}, ") + "]":            false,
	} {
		_, err := disk{"nested.yaml": nested}.source().Parse("b", []byte("extends: nested.yaml\n"+text))
		if (err == nil) != fits || err != nil && !strings.HasSuffix(err.Error(), fsm.ErrTooLarge.Error()) {
			t.Errorf("%.40s: %v", text, err)
		}
	}
}
