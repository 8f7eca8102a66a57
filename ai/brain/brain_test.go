package brain_test

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/cudgel/cudgel/ai/brain"
	"github.com/cudgel/cudgel/ai/fsm"
)

const watchman = `name: Watchman
body: {speed: 2}
states:
  Walk: {do: walk}
  Chase: {do: run, alert: true, say: Halt!}
groups:
  calm: Walk
rules:
  - {id: notice, from: calm, when: sees, to: Chase, chance: 90%, retry: 3s}
  - {id: lose, from: Chase, after: 8s, to: Walk}
`

type disk map[string]string

func (d disk) source() brain.Source {
	return brain.Source{
		Builtin: []fs.FS{fstest.MapFS{"watchman.yaml": {Data: []byte(watchman)}}},
		ReadFile: func(path string) ([]byte, error) {
			if text, ok := d[path]; ok {
				return []byte(text), nil
			}
			return nil, fs.ErrNotExist
		},
	}
}

func (d disk) mustLoad(t *testing.T, ref string) *brain.File {
	t.Helper()
	f, err := d.source().Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	if f.Problems != nil {
		t.Fatal(f.Problems)
	}
	return f
}

func parse(t *testing.T, text string) *brain.File {
	t.Helper()
	return disk{"b.yaml": text}.mustLoad(t, "b.yaml")
}

// spell writes out all that a file means, a line for each part.
func spell(f *brain.File) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s from %q\n", f.Kind, f.Name, f.Start)
	for _, s := range append(f.Body, f.Look...) {
		fmt.Fprintf(&text, "%s=%s\n", s.Name, s.Value)
	}
	for _, s := range f.States {
		fmt.Fprintln(&text, s.Name, s.Do, s.Alert, s.Say)
	}
	for _, g := range f.Groups {
		fmt.Fprintln(&text, g.Name, g.Members)
	}
	for _, r := range f.Rules {
		fmt.Fprintf(&text, "%s %v %q %v %v %v\n", r.ID, r.From, r.When, r.After, r.To, r.Chance)
	}
	return text.String()
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestABrainMeansTheSameHoweverItIsTyped(t *testing.T) {
	const want = `soldier Watchman from ""
speed=2
Walk [{walk }] false []
Chase [{run }] true [Halt!]
calm [Walk]
notice [calm] ["sees"] {0s 0s} [{Chase 1}] &{0.9 3s }
lose [Chase] [] {8s 8s} [{Walk 1}] <nil>
`
	wide := func(order binary.ByteOrder) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune("\ufeff"+watchman)))
		return string(data)
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(watchman) }
	for name, text := range map[string]string{
		"plain":        watchman,
		"CRLF":         with("\n", "\r\n"),
		"BOM":          "\ufeff" + watchman,
		"UTF-16LE":     wide(binary.LittleEndian),
		"UTF-16BE":     wide(binary.BigEndian),
		"bare figures": with("90%", "0.9", "3s", "3", "8s", "8"),
		"other units":  with("90%", "9/10", "3s", "3000ms", "8s", "8 seconds"),
		"capitals":     "KIND: Soldier\n" + with("states", "States", "from", "FROM", "true", "Yes"),
		"lists of one": with("calm: Walk", "calm: [Walk]", "when: sees", "when: [sees]", "to: Walk", "to: [Walk]", "do: run", "do: [run]"),
		"no braces":    with("{do: walk}", "walk"),
	} {
		t.Run(name, func(t *testing.T) { equal(t, spell(parse(t, text)), want) })
	}
}

func TestAnyWordCanNameAState(t *testing.T) {
	got := spell(parse(t, "start: No\nstates: {On: , No: , null: , 007: , Погоня: }\nrules: {from: [On, null], to: {007: 1, Погоня: 3}}"))
	equal(t, got, `soldier b from "No"
On [] false []
No [] false []
null [] false []
007 [] false []
Погоня [] false []
 [On null] [] {0s 0s} [{007 1} {Погоня 3}] <nil>
`)
}

func TestAStateCarriesItsLookAndItsActions(t *testing.T) {
	f := parse(t, "kind: level\nstates:\n  A: {do: [wait, {open: [east, west], ring: }], color: teal, sign: '?', goal: Get out}")
	s := f.States[0]
	equal(t, fmt.Sprintf("%v %v %v %s %s", f.Kind, s.Do, s.Color, s.Sign, s.Goal), "level [{wait } {open east} {open west} {ring }] {0 128 128 255} ? Get out")
}

func TestRulesTakeRangesTermsAndWeights(t *testing.T) {
	for text, want := range map[string]string{
		"after: 0.2s..0.9s":                        `[] {200ms 900ms} []`,
		"after: 0.2 .. 0.9":                        `[] {200ms 900ms} []`,
		"after: 200..900ms":                        `[] {200ms 900ms} []`,
		"when: [not sees, kills >= 3]":             `["not sees" "kills >= 3"] {0s 0s} []`,
		"when: [{in_area: hall}, {not: tired}]":    `["in_area hall" "not tired"] {0s 0s} []`,
		"when: [], to: {A: 33%, B: 33%, C: 33.5%}": `[] {0s 0s} [{A 33} {B 33} {C 33.5}]`,
	} {
		r := parse(t, "states:\nrules: {"+text+"}").Rules[0]
		equal(t, fmt.Sprintf("%q %v %v", r.When, r.After, r.To), want)
	}
}

func TestFaultsOfTheTextArePlacedAndExplained(t *testing.T) {
	for text, want := range map[string]string{
		"rules: {chance: 90}":            `2:17: a chance of 90 is ambiguous; write 90% or 0.9`,
		"rules: {retry: 3s}":             `2:16: "retry" means nothing without a "chance"`,
		"rules: {on_miss: yawn}":         `2:18: "on_miss" means nothing without a "chance"`,
		"rules: {form: A}":               `2:9: unknown key "form"; did you mean "from"?`,
		"rules: {to: A, To: B}":          `2:16: duplicate key "To"; it is already on line 2`,
		"rules: {when: }":                `2:15: "when" is empty; name a sense, or write [] for a rule that needs none`,
		"rules: {after: 2s..1s}":         `2:16: the range 2s..1s runs backwards; put the shorter time first`,
		"rules: {after: 1s-2s}":          `2:16: "1s-2s" is not a range; write it like 0.2s..0.9s`,
		"rules: {after: 0.2...9}":        `2:16: "0.2...9" is not a range; write it like 0.2s..0.9s`,
		"rules: {after: -1}":             `2:16: "-1" is not a length of time; write it like 3s, 0.5s or 250ms`,
		"rules: {after: x..2}":           `2:16: "x" is not a length of time; write it like 3s, 0.5s or 250ms`,
		"rules: {to: [A, B]}":            `2:13: several states need weights; write {A: 50, B: 50}`,
		"rules: {to: {A: .nan}}":         `2:17: the weight of "A" is ".nan"; write a number, such as 50`,
		"rules: {to: {A: 60%, B: 60%}}":  `2:13: these weights add up to 120%, not 100%`,
		"rules: {to: {A: 50%, B: 0.5}}":  `2:13: some of these weights are percentages and some are not; write them all alike`,
		"rules: [Walk to Chase]":         `2:9: expected a rule here, such as {from: Walk, when: sees_enemy, to: Chase}`,
		"rules: {id: a, before: notice}": `2:24: unknown rule "notice"; choose from a`,
		"kind: levell":                   `2:7: unknown kind "levell"; did you mean "level"?`,
	} {
		f, err := disk{}.source().Parse("b", []byte("states: {A: }\n"+text))
		if err != nil {
			t.Fatal(err)
		}
		equal(t, f.Problems.Error(), "b:"+want)
	}
}

func TestAFileThatIsNoBrainIsNeverQuoted(t *testing.T) {
	const refusal = `x:1:1: not a brain: it has neither "states" nor "extends"`
	for text, want := range map[string]string{
		"secret":                     refusal,
		"secret: 1\nsecret: 2":       refusal,
		"!secret a: 1":               refusal,
		"status: 1\nkind: secret":    refusal + `; did you mean "states" by "status"?`,
		"a: *secret":                 "x:1: not valid YAML: an alias has no anchor; quote text that starts with *",
		strings.Repeat("#", 1<<20+1): "x: too large for a brain: the limit is 1048576 bytes",
	} {
		_, err := disk{"x": text}.source().Parse("b", []byte("extends: x"))
		equal(t, fmt.Sprint(err), want)
	}
}

func TestTooManyRulesAreRefusedUnread(t *testing.T) {
	_, err := disk{}.source().Parse("b", []byte("states:\nrules:\n"+strings.Repeat("- x\n", fsm.MaxRules+1)))
	equal(t, fmt.Sprint(err), "b:1:1: "+fsm.ErrTooLarge.Error())
}

func TestCompileGathersEveryKindOfProblem(t *testing.T) {
	vocabulary := fsm.Vocabulary[int]{
		Senses:  []fsm.Sense[int]{{Name: "sees", Holds: func(int) bool { return true }}},
		Actions: []fsm.Action[int]{{Name: "walk"}, {Name: "run"}},
	}
	sound := parse(t, watchman)
	sound.Body = nil
	if machine, err := brain.Compile(sound, vocabulary); err != nil || len(machine.Rules) != 2 {
		t.Fatalf("got %v, %v", machine, err)
	}
	f, _ := disk{}.source().Parse("b", []byte("body: {speed: fast}\nstates: {A: wlak}\ncolour: red"))
	found := brain.Apply(f.Body, func(name, value string) error { return fmt.Errorf("%s cannot be %s", name, value) })
	f.Body = nil
	_, err := brain.Compile(f, vocabulary, found...)
	equal(t, fmt.Sprint(err), `b:1:8: speed cannot be fast
b:2:13: unknown action "wlak"; did you mean "walk"?
b:3:1: unknown key "colour"; choose from kind, name, extends, remove, unset, start, side, body, look, vars, states, groups, rules, layout`)
}
