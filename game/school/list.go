package school

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/trial"
)

// Standing is how far the player has got with a lesson.
type Standing uint8

// The standings, from the least to the best.
const (
	New Standing = iota
	Begun
	Passed
	AtPar
)

func (s Standing) String() string { return [...]string{"new", "begun", "passed", "passed at par"}[s] }

func standingOf(work save.Lesson) Standing {
	switch {
	case work.AtPar:
		return AtPar
	case !work.Passed.IsZero():
		return Passed
	case !work.Brain.IsZero():
		return Begun
	}
	return New
}

// StandingIn returns the player's best in a built-in lesson, by its name.
func StandingIn(ref string, saved *save.Save) Standing { return standingOf(saved.Lessons[ref]) }

// Suggested returns the number of the first lesson that has not been passed, or 0 if all have.
func Suggested(saved *save.Save) int {
	return 1 + slices.IndexFunc(trial.Lessons(), func(ref string) bool { return StandingIn(ref, saved) < Passed })
}

// Number returns that of a built-in lesson, from 1, and 0 for any other trial.
func Number(t *trial.Trial) int { return 1 + slices.Index(trial.Lessons(), t.Ref) }

// Builtin loads a built-in lesson by its number.
func Builtin(number int) (*trial.Trial, error) {
	refs := trial.Lessons()
	if number < 1 || number > len(refs) {
		return nil, fmt.Errorf("there is no lesson %d; the lessons are 1 to %d", number, len(refs))
	}
	return trial.Load(refs[number-1], files.Set{}.Read)
}

// HasNext reports whether a built-in lesson follows a trial.
func HasNext(t *trial.Trial) bool { return Number(t) > 0 && Number(t) < len(trial.Lessons()) }

// Heading returns a trial's name, with its number if it has one.
func Heading(t *trial.Trial) string {
	if Number(t) == 0 {
		return problem.Printable(t.Name)
	}
	return fmt.Sprintf("Lesson %d: %s", Number(t), t.Name)
}
