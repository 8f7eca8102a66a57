package check_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/check"
	"github.com/cudgel/cudgel/game/files"
)

// disk holds texts by path.
type disk map[string]string

func (d disk) read(path string) ([]byte, error) {
	if text, ok := d[path]; ok {
		return []byte(text), nil
	}
	return files.Set{}.Read(path)
}

func (d disk) finds(t *testing.T, name, want string) {
	t.Helper()
	got := check.File(name, d.read).Problems.Error()
	if got != want {
		t.Errorf("%.300s\ngot  %s\nwant %s", d[name], got, want)
	}
}

// twoStates is sound, and ends where a fifth line can add a rule.
const twoStates = `states: {Walk: follow_route, Chase: pursue}
rules:
- {id: notice, from: Walk, when: sees_enemy, to: Chase}
- {id: lose, from: Chase, when: enemy_lost, to: Walk}
`

var faultyRules = map[string]string{
	"{from: Wlak, when: hurt, to: Chase}":                                `5:10: unknown state "Wlak"; did you mean "Walk"?`,
	"{from: Walk, when: hurt, to: Flee}":                                 `5:32: unknown state "Flee"; choose from Walk, Chase`,
	"{from: Walk, when: see_enemy, to: Chase}":                           `5:22: unknown sense "see_enemy"; did you mean "sees_enemy"?`,
	"{from: Walk, when: hurt, to: Chase, chance: 1/2, on_miss: daydrem}": `5:61: unknown action "daydrem"; did you mean "daydream"?`,
	"{from: Walk, when: hurt or tired, to: Chase}":                       `5:22: "hurt or tired" is more than one term; for "and" write a list, [a, b], and for "or" write two rules`,
	"{from: Walk, when: hurt & tired, to: Chase}":                        `5:22: "hurt & tired" is more than one term; for "and" write a list, [a, b], and for "or" write two rules`,
	"{from: Walk, when: sees enemy, to: Chase}":                          `5:22: unknown sense "sees enemy"; did you mean "sees_enemy"?`,
	"{from: Walk, after: 1,5s, to: Chase}":                               `5:25: "5s" stands alone; write a number with a point and not a comma, as in 1.5`,
	"{from: Walk, when: hurt > 1, to: Chase}":                            `5:22: "hurt" is a yes or a no; write "hurt" or "not hurt"`,
	"{from: Walk, when: health < NaN, to: Chase}":                        `5:22: cannot read the comparison "health < NaN"; write it like "health >= 3", with <, <=, ==, !=, >= or >`,
	"{from: Walk, when: hurt}":                                           `5:3: rule 3 leads nowhere; give it a "to" or, if he should stay where he is, a "set", "add", "rate" or "send"`,
	"{when: hurt, to: Chase}":                                            `5:3: rule 3 starts nowhere; give it a "from" or, to change an inherited rule, that rule's id`,
	"{id: LOSE, from: Walk, when: hurt, to: Chase}":                      `5:8: there are two rules with the id "LOSE"`,
	"{from: Walk, after: 25h, to: Chase}":                                `5:23: "after" must lie between 0s and 24h, the shorter time first`,
	"{from: Walk, when: hurt, to: {Walk: -1, Chase: 2}}":                 `5:33: the weight of "Walk" is -1; weights run from 0 to 2147483647`,
	"{from: Walk, when: hurt, to: {Walk: 0, Chase: 0}}":                  `5:32: the weights of rule 3 are all 0; raise at least one`,
	"{from: Walk, when: [sees_enemy, tired], to: Chase}":                 `5:3: warning: rule 3 never fires: it is shadowed by rule notice, which comes first and is always true at the same time; move it earlier, or delete it`,
	"{from: Walk, when: [tired, not tired], to: Chase}":                  `5:22: warning: rule 3 never fires: its condition, tired and not tired, is contradictory`,
	"{from: Walk, when: [health > 1, health < 2], to: Chase}":            `5:22: warning: rule 3 never fires: its condition, health > 1 and health < 2, is contradictory`,
	"{from: Chase, when: tired, to: Walk}":                               `5:3: warning: rules notice and 3 would flip back and forth between "Walk" and "Chase" without end: both can be true at the same time; change a condition, or add an "after"`,
	"{from: Walk, when: tired, to: Walk}":                                `5:3: warning: rule 3 would enter "Walk" afresh, again and again: it leads from that state back to itself; change where it starts or ends, or add an "after"`,
}

func TestEachFaultOfARuleHasItsMessage(t *testing.T) {
	for rule, want := range faultyRules {
		disk{"b.yaml": twoStates + "- " + rule}.finds(t, "b.yaml", "b.yaml:"+want)
	}
}

func TestRulesThatOnlyLookFaultyPass(t *testing.T) {
	for _, rule := range []string{
		"{from: Chase, when: tired, after: 1s, to: Walk}",
		"{from: chase, when: [TIRED, Not sees_enemy], to: WALK}",
		"{from: Chase, when: hurt, to: Walk}",
		"{from: any, when: [distance > 1, distance < 2, not enemy_lost], to: Chase}",
	} {
		disk{"b.yaml": twoStates + "- " + rule}.finds(t, "b.yaml", "")
	}
}

var faultyBrains = map[string]string{
	"states: {A: [pursue, club]}": `1:22: warning: the actions "pursue" and "club" would fight over the legs; keep one, or give each a state`,
	"states: {A: daydream}":       `1:13: warning: the action "daydream" does nothing in a state; make it the "on_miss" of a rule with a "chance"`,
	"states: {A: [rest, look_around], B: [pursue, shoot, shout]}\nrules: {from: [A, B], when: at_spot, to: B}": `2:8: warning: rule 1 would enter "B" afresh, again and again: it leads from that state back to itself; change where it starts or ends, or add an "after"`,
	"states: {Walk: folow_route}":                                         `1:16: unknown action "folow_route"; did you mean "follow_route"?`,
	"states:\n  Walk: stand\n  Nap: rest":                                 `3:3: warning: the state "Nap" is unreachable: there is no way to it from "Walk"; add a rule (an arrow) that leads to it`,
	"extends: b.yaml":                                                     `1:10: a cycle of extends: b.yaml extends b.yaml`,
	"extends: soldier\nstart: calm":                                       `2:8: "calm" is a group; name one state here`,
	"extends: soldier\ngroups: {calm: Serach}":                            `2:16: unknown state "Serach"; did you mean "Search"?`,
	"extends: soldier\nbody: {run_speed: -1}":                             `2:8: run_speed: -1 is out of range; it lies between 0.01 and 60 tiles a second`,
	"extends: soldier\nbody: {memory: .inf}":                              `2:8: memory: ".inf" is not a length of time; write it like 3s, 0.5s or 250ms`,
	"version: 1\nextends: soldier":                                        `1:1: unknown key "version"; choose from kind, name, extends, remove, unset, start, side, body, look, vars, states, groups, rules, layout`,
	"name: Half\nrules: []":                                               `1:1: not a brain: it has neither "states" nor "extends"`,
	"states:":                                                             `1:8: there are no states; add some under "states"`,
	"kind: level\nstates: {A: open}":                                      `2:13: the action "open" needs a gate; write {open: GATE}`,
	"kind: level\nstates: {A: }\nrules: {from: A, when: kils > 1, to: A}": `3:24: unknown sense "kils"; did you mean "kills"?`,
}

func TestEachFaultOfABrainHasItsMessage(t *testing.T) {
	for text, want := range faultyBrains {
		disk{"b.yaml": text}.finds(t, "b.yaml", "b.yaml:"+want)
	}
}

func TestAllProblemsComeAtOnceInReadingOrder(t *testing.T) {
	disk{"b.yaml": `extends: soldier
rules:
  - {id: notice, chance: 90}
  - {from: Turn, when: [touched, tired], to: Chase}
  - {from: Walk, when: tierd, to: Nap}
states:
  Nap: {do: rset, colour: red}
  Sulk: stand
look: {hat: helmut}
`}.finds(t, "b.yaml", `b.yaml:3:26: a chance of 90 is ambiguous; write 90% or 0.9
b.yaml:4:5: warning: rule 10 never fires: it is shadowed by rule startle, which comes first and is always true at the same time; move it earlier, or delete it
b.yaml:5:24: unknown sense "tierd"; did you mean "tired"?
b.yaml:7:13: unknown action "rset"; did you mean "rest"?
b.yaml:7:19: unknown key "colour"; did you mean "color"?
b.yaml:8:3: warning: the state "Sulk" is unreachable: there is no way to it from "Walk"; add a rule (an arrow) that leads to it
b.yaml:9:8: unknown hat "helmut"; did you mean "helmet"?`)
}

func TestTheLargestBrainIsChecked(t *testing.T) {
	var states, rules strings.Builder
	for i := range fsm.MaxStates {
		fmt.Fprintf(&states, "  S%d: stand\n", i)
		fmt.Fprintf(&rules, "- {from: S%d, after: 1s, to: S%d}\n- {from: S%[1]d, when: hurt, to: S0}\n", i, (i+1)%fsm.MaxStates)
	}
	report := check.File("b.yaml", disk{"b.yaml": "states:\n" + states.String() + "rules:\n" + rules.String()}.read)
	got := report.String()
	if got != "b.yaml: ok, a brain (states: 256, rules: 512)" {
		t.Error(got, report.Problems)
	}
}

func TestRulesTooIntricateToCompareStillRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var states, rules strings.Builder
	for i := range fsm.MaxStates {
		var terms []string
		for _, figure := range random.Perm(40)[:20] {
			terms = append(terms, fmt.Sprint("distance != ", figure))
		}
		fmt.Fprintf(&states, "  S%d: stand\n", i)
		fmt.Fprintf(&rules, "- {from: any, when: [hurt, %s], to: S%d}\n", strings.Join(terms, ", "), i)
	}
	problems := check.File("b.yaml", disk{"b.yaml": "states:\n" + states.String() + "rules:\n" + rules.String() + strings.ReplaceAll(rules.String(), "hurt", "hears_noise")}.read).Problems
	if problems.Fails() || !strings.Contains(problems.Error(), "too intricate to compare") {
		t.Errorf("got %.300v", problems)
	}
}
