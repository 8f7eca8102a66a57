package trial_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/world"
)

func TestWhenTimeRunsOutTheMomentIsWhereThingsWentWrong(t *testing.T) {
	just := func(kind world.EventKind) func(*world.World) bool {
		return func(w *world.World) bool {
			return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Kind == kind })
		}
	}
	senses := func(w *world.World) bool { return w.Squad.Guard(0).Senses() }
	entersTurn := func(w *world.World) bool { return w.State(0).Name == "Turn" && w.Squad.Guard(0).Mind.Age == 0 }
	for _, test := range []struct {
		moment, lesson, answer string
		index                  int
		holds                  func(*world.World) bool
	}{
		{"he sees the thief while he turns", "lesson-2", "wrong-only-from-walk", 1, func(w *world.World) bool { return senses(w) && w.State(0).Name == "Turn" }},
		{"he sees the thief whom he will not catch", "lesson-5", "wrong-rests-in-a-fight", 2, senses},
		{"the thief falls", "lesson-3", "wrong-wrong-order", 1, just(world.Died)},
		{"the second blow", "lesson-4", "wrong-half-done", 1, func(w *world.World) bool { return just(world.Hit)(w) && w.Squad.Guard(0).Health() == 1 }},
		{"a pebble lands", "lesson-7", "wrong-never-adds", 0, just(world.Landed)},
		{"the signal is sent", "lesson-9", "wrong-rings-twice", 1, just(world.Sent)},
		{"the deed before", "lesson-1", "wrong-no-way-back", 1, entersTurn},
		{"he gets stuck", "lesson-6", "wrong-freezes", 2, entersTurn},
	} {
		c, err := loadLesson(t, test.lesson).Admit(answerPath(test.lesson, test.answer), os.ReadFile)
		if err != nil {
			t.Fatal(err)
		}
		result, _ := c.Mark(test.index, func() bool { return true })
		run := c.Tape(test.index).Play(result.Seed).Remember()
		run.Seek(result.Tick)
		if result.Passed || !test.holds(run.World) || strings.HasPrefix(result.Summary, "failed at") {
			t.Errorf("%s, %s: the moment should be when %s: %+v", test.lesson, test.answer, test.moment, result)
		}
	}
}

func TestTheSummaryTellsAWrongDeedFromAMissingOne(t *testing.T) {
	for expect, want := range map[string]trial.Result{
		"{never: sends ding}":      {Summary: "failed at 1.5 s", Tick: 92},
		"{does: club, within: 1s}": {Summary: "not done within 1 s", Tick: 60}, // there is no clue to a better moment
	} {
		got := markOne(t, "cases: {expect: "+expect+"}", ringer).Cases[0]
		if got.Summary != want.Summary || got.Tick != want.Tick {
			t.Errorf("%s: got %q at tick %d, want %q at %d", expect, got.Summary, got.Tick, want.Summary, want.Tick)
		}
	}
}
