package trial_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/world"
)

// Each lesson has a folder of answers. Those named wrong-* begin with a comment
// that names a case which they fail. All the others pass.
const (
	answersFolder = "../../assets/lessons/answers"
	wrongPrefix   = "wrong-"
	failsComment  = "# Fails: "
)

func loadLesson(t *testing.T, name string) *trial.Trial {
	t.Helper()
	lesson, err := trial.Load(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

func eachLesson(t *testing.T, test func(t *testing.T, lesson *trial.Trial)) {
	for _, name := range trial.Lessons() {
		t.Run(name, func(t *testing.T) { test(t, loadLesson(t, name)) })
	}
}

func answerPath(lesson, name string) string {
	return filepath.Join(answersFolder, lesson, name+".yaml")
}

func answersTo(t *testing.T, lesson string) (right, wrong []string) {
	t.Helper()
	paths, _ := filepath.Glob(answerPath(lesson, "*")) // fails only for a malformed pattern
	for _, path := range paths {
		if strings.HasPrefix(filepath.Base(path), wrongPrefix) {
			wrong = append(wrong, path)
		} else {
			right = append(right, path)
		}
	}
	if len(right) < 2 || len(wrong) < 3 {
		t.Fatalf("%s has %d right answers and %d wrong ones; it needs 2 and 3", lesson, len(right), len(wrong))
	}
	return right, wrong
}

func answerText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// sitLesson marks a brain that must be within the lesson's limits.
func sitLesson(t *testing.T, lesson *trial.Trial, ref string, read func(string) ([]byte, error)) trial.Report {
	t.Helper()
	report := lesson.MarkAll([]string{ref}, read, func(int) {})[0]
	if report.Problems.Fails() {
		t.Fatalf("%s: %v", ref, report.Problems)
	}
	return report
}

func requirePass(t *testing.T, report trial.Report) {
	t.Helper()
	for _, result := range report.Cases {
		if !result.Passed {
			t.Errorf("%s fails %q: %s", report.Brain, result.Name, result.Why)
		}
	}
}

func TestALessonsStartFails(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		if sitLesson(t, lesson, lesson.Start.Ref, lesson.ReadStart).Passed {
			t.Error("it passes with nothing changed")
		}
	})
}

func TestRightAnswersPassTheirLesson(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		right, _ := answersTo(t, lesson.Ref)
		for _, path := range right {
			report := sitLesson(t, lesson, path, os.ReadFile)
			requirePass(t, report)
			if len(report.Problems) > 0 {
				t.Errorf("a right answer is doubted: %v", report.Problems)
			}
		}
	})
}

func TestALessonsParIsTheSizeOfItsSolution(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		size := sitLesson(t, lesson, answerPath(lesson.Ref, "par"), os.ReadFile).Size
		if lesson.Par == (trial.Size{}) || !size.Within(lesson.Par) {
			t.Errorf("the solution has %+v, and the par is %+v", size, lesson.Par)
		}
	})
}

// Run it with -v to read what a learner is told.
func TestWrongAnswersFailTheCaseThatTheyName(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		_, wrong := answersTo(t, lesson.Ref)
		for _, path := range wrong {
			comment, _, _ := strings.Cut(answerText(t, path), "\n")
			results := sitLesson(t, lesson, path, os.ReadFile).Cases
			i := slices.IndexFunc(results, func(r trial.Result) bool { return failsComment+r.Name == comment })
			switch {
			case i < 0:
				t.Errorf("%s: %q names no case", path, comment)
			case results[i].Passed:
				t.Errorf("%s passes %q", path, results[i].Name)
			default:
				t.Logf("%s, shown at %s: %s. %s", filepath.Base(path), fsm.Seconds(results[i].Tick), results[i].Why, results[i].Advice)
			}
		}
	})
}

func TestEveryAnswerToALessonCanBeCarriedIntoTheNext(t *testing.T) {
	for _, name := range trial.Lessons() {
		lesson := loadLesson(t, name)
		if lesson.BuildsOn == "" {
			continue
		}
		start := strings.ReplaceAll(string(lesson.Start.Text), "\r\n", "\n")
		if start != answerText(t, answerPath(lesson.BuildsOn, "par")) {
			t.Errorf("%s does not start from the solution of %s", name, lesson.BuildsOn)
		}
		right, _ := answersTo(t, lesson.BuildsOn)
		for _, path := range right {
			if sitLesson(t, lesson, path, os.ReadFile).Passed {
				t.Errorf("%s passes %s with nothing changed", path, name)
			}
		}
	}
}

func TestDicePassUnderOtherSeedsToo(t *testing.T) {
	for _, name := range []string{"lesson-6", "lesson-10"} {
		lesson := loadLesson(t, name)
		lesson.Cases = slices.DeleteFunc(lesson.Cases, func(c trial.Case) bool { return c.Seeds == 1 })
		right, _ := answersTo(t, name)
		for first := uint64(1000); first <= 5000; first += 1000 {
			for i := range lesson.Cases {
				lesson.Cases[i].Dice.Seed = first
			}
			for _, path := range right {
				requirePass(t, sitLesson(t, lesson, path, os.ReadFile))
			}
		}
	}
}

func TestABeginnersWaysWithDicePass(t *testing.T) {
	lesson := loadLesson(t, "lesson-6")
	for _, dice := range []string{
		"after: 0s..2s, to: Walk", "after: 1s..3s, to: Walk", "after: 2s..4s, to: Walk", "after: 0s..10s, to: Walk",
		"chance: 20%, retry: 2s, to: Walk", "chance: 50%, retry: 0.5s, to: Walk", "chance: 90%, retry: 1s, to: Walk",
		"after: 1s, to: {Walk: 50, Turn: 50}",
	} {
		text := strings.Replace(string(lesson.Start.Text), "facing_waypoint, to: Walk", "facing_waypoint, "+dice, 1)
		t.Run(dice, func(t *testing.T) {
			requirePass(t, sitLesson(t, lesson, "b.yaml", func(string) ([]byte, error) { return []byte(text), nil }))
		})
	}
}

func TestOnlyABoxReachesParInTheNightmare(t *testing.T) {
	lesson := loadLesson(t, "lesson-8")
	start := sitLesson(t, lesson, lesson.Start.Ref, lesson.ReadStart)
	for _, flat := range []string{"second", "any"} {
		report := sitLesson(t, lesson, answerPath(lesson.Ref, flat), os.ReadFile)
		if added := report.Arrows - start.Arrows; added != len(lesson.Cases) || report.Within(lesson.Par) {
			t.Errorf("%s adds %d arrows, and has %d", flat, added, report.Arrows)
		}
	}
}

func TestNoBuiltInBrainPassesTheExamination(t *testing.T) {
	for _, report := range loadLesson(t, "lesson-10").MarkAll(guard.Source(nil).Names(), os.ReadFile, func(int) {}) {
		if report.Problems.Fails() || report.Passed {
			t.Errorf("%s: passed %v, problems %v", report.Brain, report.Passed, report.Problems)
		}
	}
}

func TestALessonFitsItsPanelAndAlwaysAdvises(t *testing.T) {
	const longestText, longestName = 260, 31
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		if n := utf8.RuneCountInString(lesson.Text); n > longestText {
			t.Errorf("the text has %d characters", n)
		}
		if len(lesson.Hints) < 2 {
			t.Error("it needs a nudge and an answer as hints")
		}
		for _, c := range lesson.Cases {
			if utf8.RuneCountInString(c.Name) > longestName {
				t.Errorf("the name %q is too long", c.Name)
			}
			if slices.ContainsFunc(c.Expect, func(e trial.Expectation) bool { return e.Advice == "" }) {
				t.Errorf("%q can fail without advice", c.Name)
			}
		}
	})
}

func TestLessonsAndTheirSolutionsHaveNoWarnings(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		if problems := lesson.Check(); len(problems) > 0 {
			t.Error(problems)
		}
		if warnings := brainWarnings(t, answerPath(lesson.Ref, "par"), os.ReadFile); len(warnings) > 0 {
			t.Error(warnings)
		}
	})
}

func TestAStartWarnsOnlyOfWhatTheLearnerIsToMend(t *testing.T) {
	toMend := map[string]string{
		"lesson-1": `"Turn" is unreachable`,
		"lesson-4": "never fires",
		"lesson-7": `"Ring" is unreachable`,
		"lesson-8": `"Chase" is unreachable`,
	}
	eachLesson(t, func(t *testing.T, lesson *trial.Trial) {
		about, expected := toMend[lesson.Ref]
		for _, warning := range brainWarnings(t, lesson.Start.Ref, lesson.ReadStart) {
			if !expected || !strings.Contains(warning, about) {
				t.Error(warning)
			}
		}
	})
}

func brainWarnings(t *testing.T, ref string, read func(string) ([]byte, error)) (warnings []string) {
	t.Helper()
	file, err := guard.Source(read).Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	role, err := world.NewRole("", file)
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range (world.Cast{Roles: []world.Role{role}}).Warnings() {
		warnings = append(warnings, warning.Error())
	}
	return warnings
}
