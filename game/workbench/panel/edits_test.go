package panel_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/workbench/panel"
)

const watchman = `vars:
  noises: 0
  doubt: {start: 0, min: 0, max: 100}
states:
  Calm:
    states: {Walk: follow_route, Turn: face_waypoint}
  Chase: {do: pursue}
groups:
  idle: [Walk]
rules:
  - {from: Walk, when: sees_enemy, to: Chase}
  - {from: Chase, after: 2s, to: Calm}
  - {from: Walk, when: at_waypoint, to: Turn}
  - {from: Calm, when: hurt, add: {noises: 1}}
`

const heist = `kind: level
states:
  Steal: {}
  Escape: {}
rules:
  - {from: Steal, when: loot_left == 0, to: Escape}
`

// An edit is some steps, parted by "|", and what they should put in the text.
type edit struct{ steps, want string }

func tryEdits(t *testing.T, text string, s panel.Selection, edits ...edit) {
	for _, e := range edits {
		t.Run(e.steps, func(t *testing.T) {
			b := newBench(t, sizes["desktop"], text)
			b.show(s)
			b.do(strings.Split(e.steps, "|")...)
			if !strings.Contains(b.text(), e.want) || b.refusals != nil || b.subject.Problems.Fails() {
				t.Errorf("want %q in\n%s\nrefused: %v\nproblems: %v", e.want, b.text(), b.refusals, b.subject.Problems)
			}
		})
	}
}

func TestEditsOfACondition(t *testing.T) {
	tryEdits(t, watchman, panel.Rule(0),
		edit{"from|Turn", "{from: Turn, when: sees_enemy"},
		edit{"from|Also in another state…|Turn", "from: [Walk, Turn]"},
		edit{"from|Also in another state…|Turn|from|Remove this", "{from: [Turn], when: sees"},
		edit{"from|idle", "from: idle"},
		edit{"from|any state", "from: any"},
		edit{"when|he is tired", "when: tired,"},
		edit{"when|=corpse", "when: sees_corpse,"},
		edit{"when|The opposite: he does not see the enemy", "when: not sees_enemy,"},
		edit{"when|Remove this", "{from: Walk, to: Chase}"},
		edit{"+ and|his health", "when: [sees_enemy, health <= 1]"},
		edit{"when|doubt", "when: doubt >= 100,"},
		edit{"when|noises|more figure|comparison|is exactly", "when: noises == 2,"},
		edit{"when|the distance|figure|=2.5", "when: distance <= 2.5,"},
		edit{"when|=comrades", "when: comrades,"},
		edit{"when|=comrades|when|Compare it with a number", "when: comrades >= 2,"},
		edit{"when|=signal|=all clear", "when: signal all_clear,"},
		edit{"when|the level is in …|Another state…|=Red Alert", "when: level_in Red Alert,"},
		edit{"when|=signal|OK", "when: signal alarm,"},
		edit{"when|The opposite: he does not see the enemy|when|he sees the enemy", watchman},
		edit{"+ for|more for", "for: 1.1s"},
		edit{"+ for|when|Remove this", "{from: Walk, to: Chase}"},
		edit{"+ after|less after|less after", "after: 0.8s"},
		edit{"+ after|+ up to", "after: 0s..4s"},
		edit{"+ after|remove after", watchman},
	)
}

func TestEditsOfWhatARuleDoes(t *testing.T) {
	tryEdits(t, watchman, panel.Rule(0),
		edit{"to|Turn", "sees_enemy, to: Turn}"},
		edit{"to|the previous state", "to: previous"},
		edit{"+ or|Turn|more weight of Chase", "to: {Chase: 2, Turn: 1}"},
		edit{"+ or|Turn|to|Remove this", "sees_enemy, to: Turn}"},
		edit{"to|Calm|where he left off", "to: Calm, history: true"},
		edit{"to|Calm|where he left off|to|Chase", watchman},
		edit{"to|stay where he is|keep raising doubt|rate|=80", "{from: Walk, when: sees_enemy, rate: {doubt: 80}}"},
		edit{"to|stay where he is|Say a line…|=Hm?", "Hm?"},
		edit{"+ set a variable|set doubt|more set", "set: {doubt: 1}"},
		edit{"+ set a variable|A new variable…|=times seen", "add: {times_seen: 1}"},
		edit{"+ set a variable|set doubt|set doubt|raise noises", "sees_enemy, add: {noises: 1}, to: Chase}"},
		edit{"+ send a signal|Another signal…|=help", "send: help"},
		edit{"+ send a signal|alarm", "send: alarm"},
		edit{"+ say a line|=Oi", "say: Oi"},
		edit{"odds|more chance", "chance: 51%, retry: 1s"},
		edit{"odds|on a miss|daydreams|remove retry|+ try again", "chance: 50%, retry: 1s, on_miss: daydream"},
		edit{"odds|chance|=100", watchman},
		edit{"+ name|=notice", "{id: notice, from: Walk"},
		edit{"+ name|=3|=third", "{id: third, from: Walk"},
		edit{"Later", "to: Turn}\n  - {from: Walk, when: sees_enemy"},
		edit{"Later|Earlier", "to: Chase}\n  - {from: Walk, when: at_waypoint"},
		edit{"Delete", "rules:\n  - {from: Chase"},
	)
	tryEdits(t, watchman, panel.Rule(3),
		edit{"+ repeat", "every: 1s"},
		edit{"+ repeat|to|Chase", "{from: Calm, when: hurt, add: {noises: 1}, to: Chase}"},
		edit{"add noises|Remove this|Cancel", watchman},
	)
	tryEdits(t, heist, panel.Rule(0), edit{"+ send a signal|Another signal…|=alarm|tell where the player is", "send: alarm, reveal: true"})
}

func TestEditsOfAState(t *testing.T) {
	tryEdits(t, watchman, panel.State("Chase"),
		edit{"name|=Hunt|alert", "Hunt: {do: pursue, alert: true}"},
		edit{"action|runs away", "Chase: {do: flee}"},
		edit{"+ and|shouts", "do: [pursue, shout]"},
		edit{"action|=run_to|=bell", "run_to: bell"},
		edit{"action|Remove this", "Chase: {}"},
		edit{"pink", `color: "#ffc0cb"`},
		edit{"other colour|=#123456", `color: "#123456"`},
		edit{"pink|remove colour", watchman},
		edit{"+ say a line|=Oi|+ say a line|=Halt", "say: [Oi, Halt]"},
		edit{"Start here", "start: Chase"},
		edit{"Body|sight angle", "body: {sight_angle: 180}"},
		edit{"Body|sight angle|type sight angle|Use the default", watchman},
		edit{"More|inside|Calm", "Chase: {do: pursue}}"},
		edit{"More|action on leaving|shouts", "on_exit: shout"},
		edit{"More|sign|=x", "sign: x"},
		edit{"+ rule|Turn|he is tired|+ for", "{from: Chase, when: tired, for: 1s, to: Turn}"},
		edit{"+ rule|Turn|some time has passed", "{from: Chase, after: 1s, to: Turn}"},
		edit{"+ rule|stay where he is|he is hurt|raise doubt", "{from: Chase, when: hurt, add: {doubt: 1}}"},
		edit{"Rule 3|more after", "after: 2.5s"},
		edit{"Delete", "face_waypoint}\ngroups"},
	)
	tryEdits(t, heist, panel.State("Steal"),
		edit{"goal|=Find the key", "goal: Find the key"},
		edit{"action|=show|=Be quick", "show: Be quick"},
	)
}

func TestEditsOfAVariable(t *testing.T) {
	tryEdits(t, watchman, panel.Variable("noises"),
		edit{"name|=heard|more start", "heard: 1"},
		edit{"name|=tired|=heard", "add: {heard: 1}"},
		edit{"+ lowest|+ highest", "min: 0, max: 10}"},
		edit{"+ lowest|more min", "{start: 1, min: 1}"},
		edit{"Delete", "vars:\n  doubt"},
	)
}

func TestEditsOfTheBrain(t *testing.T) {
	tryEdits(t, watchman, panel.Selection{},
		edit{"name|=Otto", "name: Otto"},
		edit{"side|player", "side: player"},
		edit{"side|Another side…|=orcs", "side: orcs"},
		edit{"Body|type memory|=never|=90s", "memory: 90s"},
		edit{"Look|gold|hood|axe|size", "{coat: gold, hat: hood, weapon: axe, size: 1.25}"},
		edit{"More|+ variable|OK|more start", "count: 1"},
		edit{"More|+ reaction|he is hurt|set doubt", "{from: any, when: hurt, set: {doubt: 0}}"},
		edit{"More|+ group|Chase|=busy|busy|idle", "busy: [Chase, idle]"},
		edit{"More|idle|Turn|idle|Walk", "idle: [Turn]"},
	)
}

func TestADragOfASliderIsOneGesture(t *testing.T) {
	b := newBench(t, sizes["desktop"], watchman)
	b.show(panel.Rule(0))
	b.Slide("odds", 0.2)
	b.Slide("odds", 0.8)
	gestures := slices.Compact(b.gestures[1:])
	if len(gestures) != 2 || slices.Contains(gestures, "") {
		t.Errorf("the gestures are %q", gestures)
	}
}

func TestARuleSaysWhyItDoesNotApply(t *testing.T) {
	b := newBench(t, sizes["desktop"], "extends: soldier")
	b.subject.Ask = func(terms ...string) []fsm.Answer { return b.world.Ask(0, terms...) }
	b.subject.Verdicts = b.world.Explain(0)
	b.show(panel.Rule(1))
	b.wantWords("tried second in Walk false now: " + b.world.Ask(0, "sees_enemy")[0].Why)
	b.Click("when")
	b.wantWords("from any side. he is touched false now touched")
	b.Kit.Close()
	b.show(panel.Rule(6))
	b.wantWords("not now: he is in another state")
}

func TestAProblemLeadsToWhatHasItAndCanBePutRightThere(t *testing.T) {
	b := newBench(t, sizes["desktop"], strings.Replace(watchman, "sees_enemy", "see_enemy", 1))
	b.Click("Rule 2")
	b.wantWords(`unknown sense "see_enemy"`)
	b.Click("when", "he sees the enemy")
	if b.text() != watchman {
		t.Errorf("the text is\n%s", b.text())
	}
}

func TestATextThatIsNoBrainShowsWhy(t *testing.T) {
	b := newBench(t, sizes["upright"], "states: [")
	b.show(panel.Rule(3))
	b.wantWords("test.yaml:1")
}
