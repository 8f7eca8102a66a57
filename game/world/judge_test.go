package world_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

func (s stage) withBrain(text string) stage {
	s.t.Helper()
	file, err := guard.Source(nil).Parse("brain", []byte(text))
	if err == nil {
		s.cast.Roles[0], err = world.NewRole("brain", file)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return s
}

func TestALevelCountsDownAndEndsOnTime(t *testing.T) {
	s := field(t, v(5, 5), guard.Post(v(70, 70), 0))
	s.level.Loot = slices.Concat(spot("Red", v(7, 5)), spot("blue", v(9, 5)))
	s.level.Soldiers[0].Name, s.level.Soldiers[0].Reserve = "Watch", true
	g := s.scripted(`
kind: level
states:
  Steal: {goal: Find the keys, states: {Hint: {}, Quiet: {}}}
  Escape: {goal: Get out, do: {spawn: watch}}
  Late: {goal: Too late, do: lose}
rules:
  - {from: Steal, when: [has red, has BLUE], to: Escape}
  - {from: Hint, after: 9s, to: Quiet}
  - {from: Escape, after: 20s, to: Late}`).start(fsm.Dice{})
	want := func(objective string, outcome world.Outcome, spawned int) {
		t.Helper()
		if g.Objective() != objective || g.Outcome != outcome || g.count(world.Spawned) != spawned || g.Squad.Guard(0).Dead != (spawned == 0) {
			t.Errorf("tick %d: %q, %v, %d spawned", g.Tick, g.Objective(), g.Outcome, g.count(world.Spawned))
		}
	}
	g.play("50 right")
	want("Find the keys", world.Playing, 0)
	for g.State(world.TheLevel).Name != "Escape" {
		g.step(world.Right)
	}
	want("Get out  0:20", world.Playing, 1)
	g.play("1199 wait")
	want("Get out  0:01", world.Playing, 1)
	g.play("1 wait")
	want("Too late", world.Lost, 1)
}

func TestTheLevelAndTheSoldiersHearEachOtherATickLater(t *testing.T) {
	s := field(t, v(5, 5), guard.Post(v(70, 70), 0))
	s.level.Areas = spot("Plate", v(70, 70))
	g := s.withBrain(`
states: {A: {}, B: {}, C: {}}
rules: [{from: A, when: signal ping, to: B}, {from: B, when: level_in outer, send: pong, to: C}]`).scripted(`
kind: level
states: {Wait: {}, Sent: {}, Outer: {states: {Inner: {}}}, Won: win}
rules:
  - {from: Wait, when: [signal start, soldiers_in plate == 1], send: ping, reveal: true, to: Sent}
  - {from: Sent, after: 0.05s, to: Outer}
  - {from: Outer, when: signal pong, to: Won}`).start(fsm.Dice{})
	g.Send("Start")
	var story []string
	for range 7 {
		g.step(world.Wait)
		story = append(story, g.State(world.TheLevel).Name+"/"+g.state())
	}
	if got := strings.Join(story, " "); got != "Wait/A Sent/A Sent/B Sent/B Inner/B Inner/C Won/C" || g.Outcome != world.Won || g.Squad.Guard(0).Spot() != v(5, 5) {
		t.Errorf("%s; %v; he goes by %v", got, g.Outcome, g.Squad.Guard(0).Spot())
	}
}

func TestALevelIsCheckedForWhatItsBrainsExpectOfEachOther(t *testing.T) {
	s := field(t, v(5, 5), guard.Post(v(70, 70), 0))
	s.level.Areas = spot("bell", v(9, 9))
	s.level.Soldiers = append(s.level.Soldiers, level.Soldier{Name: "Watch", Reserve: true, Route: guard.Post(v(9, 9), 0)})
	s = s.withBrain(`
states: {A: {do: {run_to: bel}}, B: {}}
rules: [{from: A, when: [signal alarm, level_in Nite], send: help, to: B}]`).scripted(`
kind: level
states: {Day: {}, Night: {}}
rules: [{from: Day, after: 9s, send: alarn, to: Night}]`)
	got := s.cast.Check(s.level).Sorted().Error()
	for _, want := range []string{
		`brain:2:19: warning: run_to: unknown area "bel"; did you mean "bell"?`,
		`level_in: unknown state of the level "nite"`,
		`nobody in this level sends the signal "alarm"; did you mean "alarn"?`,
		`nobody in this level hears the signal "help"`,
		`script:4:38: warning: nobody in this level hears the signal "alarn"`,
		`soldier "Watch" is in reserve, and never comes`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %s\ngot %s", want, got)
		}
	}
}

func TestAnyTermCanBeAskedAndAskingChangesNothing(t *testing.T) {
	s := field(t, v(5, 5), guard.Post(v(20, 20), 0), guard.Post(v(23, 20), 0), guard.Post(v(24, 21), 0), guard.Post(v(22, 21), 0))
	g, twin := s.start(fsm.Dice{}), s.start(fsm.Dice{})
	g.Squad.Strike(3)
	twin.Squad.Strike(3)
	var got []bool
	for _, answer := range g.Ask(0, "sees_corpse", "comrades == 2", "not sees_enemy", "health < 3", "nonsense") {
		got = append(got, answer.Holds)
	}
	if !slices.Equal(got, []bool{true, true, true, false, false}) || g.play("60 wait").Hash() != twin.play("60 wait").Hash() {
		t.Errorf("the answers are %v, or asking changed the run", got)
	}
}

func TestABrainWithErrorsCanBeSketched(t *testing.T) {
	file, err := guard.Source(nil).Parse("b", []byte("{extends: soldier, rules: [{from: Walk, when: [tyred, hurt], to: {Chase: 1, Nowhere: 1}}]}"))
	if err != nil {
		t.Fatal(err)
	}
	table := world.Sketch(file, nil)
	if last := table.Rules[len(table.Rules)-1]; last.Caption() != "is hurt" || len(last.Targets) != 1 {
		t.Errorf("%+v", last)
	}
}

func TestAGoalCountsTowardTheWinAndNotTheLoss(t *testing.T) {
	s := field(t, v(5, 5))
	g := s.scripted(`
kind: level
states: {Steal: {goal: Steal, states: {Early: {}, Late: win}}, Caught: lose, Done: {}}
rules:
  - {from: Steal, when: throws >= 3, to: Caught}
  - {from: Steal, when: loot >= 2, to: Done}
  - {from: Early, after: 90s, to: Late}`).start(fsm.Dice{})
	if got := g.Objective(); got != "Steal  0/2  1:30" {
		t.Error(got)
	}
}

func TestARulesLineComesBeforeThatOfTheInnermostStateEntered(t *testing.T) {
	g := field(t, v(5, 5), guard.Post(v(70, 70), 0)).withBrain(`
states: {A: {}, B: {say: state}, Outer: {say: outer, states: {C: {say: inner}, D: {}}}, E: {}}
rules:
  - {from: A, chance: 10%, say: missed, to: E}
  - {from: A, say: rule, to: B}
  - {from: B, to: C}
  - {from: C, to: D}`).start(fsm.Dice{})
	var said []string
	for range 3 {
		for _, e := range g.Step(world.Wait) {
			if e.Kind == world.Decided {
				said = append(said, strings.Join(e.Lines(), ""))
			}
		}
	}
	if want := []string{"", "rule", "inner", ""}; !slices.Equal(said, want) {
		t.Errorf("he said %q", said)
	}
}
