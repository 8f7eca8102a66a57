package trial_test

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/trial"
)

// In the starter level Otto is a soldier and Bruno a veteran. Here it also has an area, on Otto's round.
func homework(t testing.TB, trialText string, more files.Set) files.Set {
	t.Helper()
	level, err := os.ReadFile("../../docs/starter/starter.tmx")
	if err != nil {
		t.Fatal(err)
	}
	const area = `<object name="Bell" type="area" x="384" y="128" width="32" height="32"/></objectgroup>`
	set := files.Set{"maps/m.tmx": []byte(strings.Replace(string(level), "</objectgroup>", area, 1)), "t.yaml": []byte("kind: trial\nlevel: maps/m.tmx\n" + trialText)}
	maps.Copy(set, more)
	return set
}

func markOne(t *testing.T, trialText, brain string) trial.Report {
	t.Helper()
	set := homework(t, "role: soldier\n"+trialText, files.Set{"b.yaml": []byte(brain)})
	loaded, err := trial.Load("t.yaml", set.Read)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.MarkAll([]string{"b.yaml"}, set.Read, func(int) {})[0]
}

const ringer = `
states: {Walk: follow_route, Turn: {do: face_waypoint, on_exit: shout}}
rules:
  - {from: Walk, when: at_waypoint, to: Turn, send: Ding}
  - {from: Turn, when: facing_waypoint, to: Walk}`

func TestEachExpectationIsJudgedAndExplained(t *testing.T) {
	for expect, want := range map[string]string{
		"{does: follow_route}":                                   "done at 0 s",
		"{does: shout, reaches: bell, sends: ding}":              "done at 1.9 s",
		"{in_order: [reaches bell, {stops: follow_route}]}":      "done at 1.5 s",
		"{never: [sends alarm, does club], within: 3s}":          "right for 3 s",
		"{outcome: [playing, won], within: 3s}":                  "right for 3 s",
		"{who: bruno, never: reaches Bell, within: 3s}":          "right for 3 s",
		"{never: sends ding, from: 2s, within: 4s}":              "right for 2 s",
		"{never: {sends: ding}}":                                 "FAIL Otto must not send the signal “ding” at 1.5 s, but he did",
		"{never: stops follow_route}":                            "FAIL Otto must follow his route at 1.5 s, but he did not",
		"{sends: ding, within: 1s}":                              "FAIL Otto did not send the signal “ding” in the first 1 s",
		"{does: flinch, within: 1s}":                             "FAIL Otto did not flinch in the first 1 s; Otto never left Walk",
		"{does: run_to, within: 1s}":                             "FAIL Otto did not run to any place in",
		"{stops: follow_route, within: 1s}":                      "FAIL Otto continued to follow his route in",
		"{reaches: bell, from: 3s, within: 5s}":                  "FAIL between 3 s and 5 s",
		"{in_order: [does shout, sends ding], within: 4s}":       "FAIL Otto did not send the signal “ding” between 1.9 s and 4 s",
		"{who: player, reaches: bell, within: 1s}":               "FAIL the thief did not reach “bell”",
		"{outcome: lost, within: 2s}":                            "FAIL nobody saw the thief within 2 s",
		"[{sends: ding}, {outcome: won, within: 2s, advice: X}]": "FAIL the thief did not get away within 2 s",
	} {
		result := markOne(t, "cases: {expect: "+expect+"}", ringer).Cases[0]
		why, fails := strings.CutPrefix(want, "FAIL ")
		if result.Passed == fails || fails && !strings.Contains(result.Why, why) || !fails && result.Summary != want {
			t.Errorf("%s: got %+v, want %s", expect, result, want)
		}
	}
}

func TestActionsThatAreDoneTogetherAreNotInOrder(t *testing.T) {
	const twoStates = "states: {A: [follow_route, shout], B: shout}\nrules: [{from: A, after: 1s, to: B}]"
	for _, test := range []struct {
		deeds, brain string
		passes       bool
	}{
		{"does follow_route, does shout", "states: {A: [follow_route, shout]}", false},
		{"does follow_route, does follow_route", "states: {A: follow_route}", false},
		{"does follow_route, does shout", twoStates, true},
		{"does follow_route, does follow_route", ringer, true},
	} {
		result := markOne(t, "cases: {expect: {within: 5s, in_order: ["+test.deeds+"]}}", test.brain).Cases[0]
		if result.Passed != test.passes || !test.passes && !strings.Contains(result.Why, "as a step of its own") {
			t.Errorf("%s, by %s: %+v", test.deeds, test.brain, result)
		}
	}
}

func TestAMarkComesWithWhatTheCheckerDoubts(t *testing.T) {
	report := markOne(t, "cases: {expect: {outcome: lost, within: 1s}}", strings.Replace(clubber, "sees_enemy", "[sees_enemy, not sees_enemy]", 1))
	if !strings.Contains(fmt.Sprint(report.Problems), "never fires") {
		t.Errorf("its problems are %v", report.Problems)
	}
}

func TestAThiefWhoWaitsUntilTheCaseIsOverIsWarnedOf(t *testing.T) {
	for inputs, warns := range map[string]bool{"70s wait, walk 6 4": true, "50s wait, walk 6 4, 70s wait": false, "70s wait": false} {
		set := homework(t, "role: soldier\ncases: {inputs: ["+inputs+"], expect: {never: does club}}", nil)
		loaded, err := trial.Load("t.yaml", set.Read)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(loaded.Check()); strings.Contains(got, "never comes to this step") != warns {
			t.Errorf("%s: %s", inputs, got)
		}
	}
}

const clubber = "states: {Stand: stand, Fight: club}\nrules: [{from: Stand, when: sees_enemy, to: Fight}]\n"

func TestABrainCannotGiveItselfABetterBodyUnlessThatIsAllowed(t *testing.T) {
	const behindOtto = "cases: {inputs: walk 9 1, expect: {outcome: lost, within: 5s}}\n"
	const body = "{reach: 64, sight_range: 64, sight_angle: 360}"
	const eyes = "states: {Stand: {do: stand, body: " + body + "}, Fight: {do: club, body: " + body + "}}\nrules: [{from: Stand, when: sees_enemy, to: Fight}]"
	for _, test := range []struct {
		allow, brain string
		passes       bool
	}{
		{"", clubber + "body: " + body, false},
		{"", eyes, false},
		{"allow: {body: [health]}", eyes, false},
		{"allow: {body: [Reach, sight_angle]}", eyes, true},
		{"allow: {body: true}", clubber + "body: " + body, true},
	} {
		r := markOne(t, behindOtto+test.allow, test.brain)
		if r.Passed != test.passes || !test.passes && !strings.Contains(r.Problems.Error(), "is left out, since the trial gives him his body") {
			t.Errorf("%s, %q: %+v", test.allow, test.brain, r)
		}
	}
}

func TestOnlyTheRoleIsReplacedAndARecordingOfItKeepsItsBody(t *testing.T) {
	set := homework(t, "role: soldier\ncases: {inputs: walk 9 4, expect: {outcome: lost}}", files.Set{"b.yaml": []byte(clubber + "side: player\nbody: {reach: 64}")})
	loaded, _ := trial.Load("t.yaml", set.Read)
	c, err := loaded.Admit("b.yaml", set.Read)
	if err != nil {
		t.Fatal(err)
	}
	run := c.Tape(0).Play(1).Remember()
	run.Seek(run.Len())
	data, _ := run.Recording().Marshal()
	tape, err := replay.Open("r.yaml", replay.Setup{}, files.Set{"r.yaml": data}.Read, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range []*replay.Run{run, tape.Play(1)} {
		otto, bruno := run.World.Squad.Guard(0), run.World.Squad.Guard(1)
		if len(otto.Brain().States) != 2 || otto.Body().Reach != 1 || otto.Body().SightRange != 4 || otto.Side() != "guards" || bruno.Brain().Name != "Veteran" {
			t.Errorf("Otto has %+v on the side %s, and Bruno is a %s", otto.Body(), otto.Side(), bruno.Brain().Name)
		}
	}
}

func TestAShareIsCountedOverTheSeedsAndTheRunThatIsNamedShowsIt(t *testing.T) {
	const coin = "states: {Toss: {}, Heads: shout, Tails: stand}\nrules: [{from: Toss, to: {Heads: 1, Tails: 1}}]"
	mark := func(more string) trial.Result {
		return markOne(t, "cases: {"+more+"}", coin).Cases[0]
	}
	half := mark("seeds: 200, expect: {does: shout, within: 1s, share: 35%}")
	if !half.Passed || half.Met < 80 || half.Met > 120 || half.Needed != 70 {
		t.Fatalf("%+v", half)
	}
	just := mark(fmt.Sprintf("seeds: 200, expect: {does: shout, within: 1s, share: %d/200}", half.Met))
	short := mark(fmt.Sprintf("seeds: 200, expect: {does: shout, within: 1s, share: %d/200}", half.Met+1))
	alone := mark(fmt.Sprintf("mode: randomized, seed: %d, expect: {does: shout, within: 1s}", short.Seed))
	if !just.Passed || short.Passed || alone.Passed {
		t.Errorf("%+v\n%+v\n%+v", just, short, alone)
	}
	if steady := mark("mode: deterministic, seeds: 200, expect: {does: shout, within: 1s}"); steady.Met != 200 {
		t.Errorf("%+v", steady)
	}
}

func TestMarkingPieceByPieceAgreesWithMarkingOnAllCores(t *testing.T) {
	set := homework(t, "role: soldier\ncases: {inputs: [3s wait, go 15 3, go 9 4], seeds: 12, expect: {outcome: lost, within: 20s}}",
		files.Set{"b.yaml": []byte("extends: soldier\nrules: [{id: set_off, after: 0s..3s}]")})
	loaded, _ := trial.Load("t.yaml", set.Read)
	c, _ := loaded.Admit("b.yaml", set.Read)
	// Whatever was given up, even in the middle of a plan, must leave no trace.
	for _, limit := range []int{1, 200, 260, 2000} {
		pieces := 0
		_, ok := c.Mark(0, func() bool {
			pieces++
			return pieces < limit
		})
		if ok || pieces > limit+1 {
			t.Errorf("told to give up after %d pieces, it did %d, and finished: %t", limit, pieces, ok)
		}
	}
	result, _ := c.Mark(0, func() bool { return true })
	calls := 0
	all := loaded.MarkAll([]string{"missing.yaml", "b.yaml"}, set.Read, func(int) { calls++ })
	if !reflect.DeepEqual(all[1].Cases, []trial.Result{result}) || calls != 12 || all[0].Passed {
		t.Errorf("%+v\n%+v after %d calls", result, all, calls)
	}
}

func TestABrainBeyondTheLimitsIsToldWhere(t *testing.T) {
	const two = "states: {A: stand, B: stand}\n"
	for _, test := range [][3]string{
		{"states: 1", two, "b.yaml:1:1: too many states: the brain has 2, and this trial allows 1"},
		{"arrows: 2", "states: {A: {}, B: {}, C: {}, D: {}}\nrules: [{from: any, when: tired, to: D}]", "b.yaml:1:1: too many arrows: the brain has 3"},
		{"senses: [Tired]", two + "rules: [{from: A, when: [tired, not rested], to: B}]", `b.yaml:2:33: this trial does not allow the sense "rested"; it allows tired`},
		{"actions: []", two, `b.yaml:1:13: this trial does not allow the action "stand"; it allows none`},
		{"actions: stand", "states: {A: {on_exit: shout}}", `b.yaml:1:23: this trial does not allow the action "shout"`},
		{"actions: stand", two + "rules: [{from: A, to: B, chance: 1%, on_miss: club}]", `this trial does not allow the action "club"`},
		{"features: after", two + "rules: [{from: A, after: 1s..2s, to: B}]", "b.yaml:2:9: this trial does not allow dice"},
		{"features: []", "states: {A: {states: {B: {}}}}", "b.yaml:1:23: this trial does not allow states inside states"},
		{"features: []", "vars: {n: 0}\n" + two, "this trial does not allow variables"},
		{"features: dice", "extends: rifleman", `this trial does not allow "extends"`},
		{"", "kind: level\nstates: {A: win}", "this is a level's brain"},
		{"", "level: yard\ninputs: 1 wait", "b.yaml: this is a recording, not a brain"},
	} {
		r := markOne(t, "allow: {"+test[0]+"}\ncases: {expect: {outcome: playing}}", test[1])
		if r.Passed || len(r.Cases) > 0 || !strings.Contains(r.Problems.Error(), test[2]) {
			t.Errorf("%s: got %v, want %s", test[0], r.Problems, test[2])
		}
	}
}

func TestAFaultyTrialIsExplained(t *testing.T) {
	const role = "role: soldier\n"
	one := func(its string) string { return role + "cases:\n- {" + its + "}" }
	for text, want := range map[string]string{
		role:                                                 `t.yaml:1:1: a trial needs "cases"`,
		"cases: {expect: {outcome: lost}}":                   `t.yaml:2:8: the level's soldiers have several brains; say under "role" which one is tested: soldier, veteran`,
		"role: soldeir\ncases: {name: a}":                    `t.yaml:3:7: no soldier of the level has that brain: unknown role "soldeir"; did you mean "soldier"?`,
		one("name: a"):                                       `t.yaml:5:3: a case needs an "expect"`,
		one("level: no.tmx"):                                 `t.yaml:5:11: unknown level: there is no file "no.tmx"`,
		one("expect: {within: 2s}"):                          "t.yaml:5:12: this expects nothing",
		one("expect: {outcome: caught}"):                     `It is the thief's: "lost" means that he is caught`,
		one("expect: {reaches: well}"):                       `t.yaml:5:22: unknown area "well"; did you mean "Bell"?`,
		one("expect: {does: clubb}"):                         `unknown action "clubb"; did you mean "club"?`,
		one("expect: {never: alarm}"):                        `"alarm" is not a deed`,
		one("expect: {sends: a, who: Oto}"):                  `unknown soldier "Oto"; did you mean "Otto"?`,
		one("expect: {sends: a, share: 0}"):                  "with a share of 0%, no brain can fail",
		one("expect: {sends: a, share: 60}"):                 "ambiguous; write 60% or 0.6",
		one("expect: {sends: a, from: 60s}"):                 "it ends before the time that counts begins",
		one("expect: {sends: a, within: 2h}"):                "the limit is an hour",
		one("seeds: 1e9, expect: {sends: a}"):                "it lies between 1 and 100000",
		one("inputs: go 0 0, expect: {sends: a}"):            "t.yaml:5:12: the player cannot get to the tile (0, 0)",
		"start: sentry\nallow: {states: 4}\n" + one(""):      "too many states",
		role + "cases: [" + strings.Repeat("{},", 101) + "]": "too many cases: the limit is 100",
	} {
		if _, err := trial.Load("t.yaml", homework(t, text, nil).Read); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestABrainCannotPassByLackingTheStateThatTheThiefWaitsFor(t *testing.T) {
	r := markOne(t, "cases: {inputs: [until Otto Turn, walk 17 9], expect: {outcome: [lost, playing], within: 30s}}", "states: {Nap: rest}")
	if r.Passed || !strings.Contains(r.Cases[0].Why, `does not fit this brain: soldier "Otto": unknown state "Turn"`) {
		t.Errorf("%+v", r)
	}
}

func TestTheRolesOwnBrainKeepsTheBodiesOfItsStatesAndAnAllowedFigureBeatsTheMaps(t *testing.T) {
	set := homework(t, "role: own.yaml\nallow: {body: sight_range}\ncases: {expect: {outcome: playing}}", files.Set{
		"maps/own.yaml": []byte("extends: soldier\nbody: {sight_range: 9}\nstates: {Walk: {body: {sight_angle: 200}}}"),
		"far.yaml":      []byte("body: {sight_range: 30}\nstates: {Stroll: follow_route}"),
	})
	set["maps/m.tmx"] = []byte(strings.Replace(string(set["maps/m.tmx"]), `value="soldier"`, `value="own.yaml"`, 1))
	loaded, err := trial.Load("t.yaml", set.Read)
	if err != nil {
		t.Fatal(err)
	}
	for ref, want := range map[string][2]float64{"maps/own.yaml": {4, 200}, "far.yaml": {30, 90}} {
		c, err := loaded.Admit(ref, set.Read)
		if err != nil {
			t.Fatal(err)
		}
		if body := c.Tape(0).Play(1).World.Squad.Guard(0).Body(); [2]float64{body.SightRange, body.SightAngle} != want || c.Warnings != nil {
			t.Errorf("%s: %+v, %v", ref, body, c.Warnings)
		}
	}
}

func TestEverySeedCountsHoweverTheFirstOneFalls(t *testing.T) {
	for _, rule := range []string{
		"{from: Wait, after: 0s..2s, to: Cry}",
		"{from: Wait, chance: 50%, retry: 5s, to: Cry}",
		"{from: Wait, chance: 50%, retry: 5s, rate: {n: 9}}, {from: Wait, when: n > 1, to: Cry}",
	} {
		for first := range 8 {
			its := fmt.Sprintf("cases: {seed: %d, seeds: 40, expect: {does: shout, within: 1s}}", first)
			if r := markOne(t, its, "vars: {n: 0}\nstates: {Wait: {}, Cry: shout}\nrules: ["+rule+"]").Cases[0]; r.Met < 10 || r.Met > 30 {
				t.Errorf("%s, from seed %d: met in %d of 40", rule, first, r.Met)
			}
		}
	}
}
