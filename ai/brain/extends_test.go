package brain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/brain"
)

func TestAChildOverridesGainsAndInserts(t *testing.T) {
	got := spell(parse(t, `
extends: Watchman
start: Rest
body: {speed: 3}
states:
  CHASE: {say: []}
  Rest: {do: sit}
groups: {Calm: Rest}
rules:
  - {id: wake, from: Rest, after: 1s, to: Walk}
  - {id: Notice, chance: 50%}
  - {id: tire, before: lose, from: Chase, when: tired, to: Rest}
`))
	equal(t, got, `soldier b from "Rest"
speed=2
speed=3
Walk [{walk }] false []
Chase [{run }] true []
Rest [{sit }] false []
calm [Walk Rest]
notice [calm] ["sees"] {0s 0s} [{Chase 1}] &{0.5 3s }
tire [Chase] ["tired"] {0s 0s} [{Rest 1}] <nil>
lose [Chase] [] {8s 8s} [{Walk 1}] <nil>
wake [Rest] [] {1s 1s} [{Walk 1}] <nil>
`)
}

func TestBeforeMovesARuleEitherWay(t *testing.T) {
	for rules, want := range map[string]string{
		"{id: lose, before: notice}":                        "lose notice ",
		"[{id: notice, before: new}, {id: new, from: any}]": "lose notice new ",
		"{id: notice, before: notice}":                      "notice lose ",
		"[{id: a}, {to: Walk}]":                             "notice lose a  ",
		"[{id: lose}, {id: lose}]":                          "notice lose lose ",
	} {
		got := ""
		for _, rule := range parse(t, "extends: watchman\nrules: "+rules).Rules {
			got += rule.ID + " "
		}
		equal(t, got, want)
	}
}

func TestPathsStartFromTheFileThatNamesThem(t *testing.T) {
	f := disk{
		"мои стражи/a.yaml":  `extends: ..\base\b.yaml`,
		"base/b.yaml":        "extends: [/all/c.yaml]",
		"/all/c.yaml":        "extends: D:/d.yml",
		"D:/d.yml":           "extends: watchman",
		"base/watchman.yaml": "not read",
	}.mustLoad(t, "мои стражи/a.yaml")
	equal(t, strings.Join(f.Lineage, " < "), "мои стражи/a.yaml < base/b.yaml < /all/c.yaml < D:/d.yml < watchman")
	equal(t, f.Name+" "+f.States[1].Name, "a Chase")
}

func TestAParentThatCannotBeHadIsExplained(t *testing.T) {
	d := disk{"base.yaml": watchman, "ring.yaml": "extends: b.yaml"}
	for i := range 40 {
		d[fmt.Sprint(i, ".yaml")] = fmt.Sprint("extends: ", i+1, ".yaml")
	}
	for parent, want := range map[string]string{
		"watchmen":         `b.yaml:1:10: unknown brain "watchmen"; did you mean "watchman"?`,
		"base":             `b.yaml:1:10: unknown brain "base"; for the file, write "base.yaml"`,
		"gone.yaml":        `b.yaml:1:10: unknown brain: there is no file "gone.yaml"`,
		"./b.yaml":         `b.yaml:1:10: a cycle of extends: b.yaml extends b.yaml`,
		"ring.yaml":        `ring.yaml:1:10: a cycle of extends: b.yaml extends ring.yaml extends b.yaml`,
		"0.yaml":           `31.yaml:1:10: too long a chain of extends: the limit is 32`,
		"[watchman, base]": `b.yaml:1:10: a brain extends one other; write a built-in name or a path`,
	} {
		d["b.yaml"] = "extends: " + parent
		_, err := d.source().Load("b.yaml")
		equal(t, fmt.Sprint(err), want)
	}
	_, err := brain.Source{}.Load("watchman")
	equal(t, fmt.Sprint(err), `unknown brain "watchman"; there are none`)
}

func TestAMisspeltIdIsNotTakenForANewRule(t *testing.T) {
	f, _ := disk{}.source().Parse("b", []byte("extends: watchman\nrules: {id: notcie, chance: 50%}"))
	equal(t, f.Problems.Error(), `b:2:13: unknown rule "notcie"; did you mean "notice"?`)
}
