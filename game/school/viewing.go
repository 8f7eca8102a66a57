package school

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/trial"
	"github.com/cudgel/cudgel/game/world"
)

// Viewing is a case as it is watched: one run or, where the modes are compared, two that play in step.
type Viewing struct {
	Case  int
	Runs  []*session.Session
	Shown int // the run whose minds are read

	lesson         *Lesson
	followsFailure bool      // it turns to the next case that fails
	seed           *uint64   // that the player has asked for
	mode           *fsm.Mode // the same

	// A run can be watched only once the thief has played it through. Until then, it stands at its start.
	preparing *job[[]*replay.Run] // nil when they are ready
	stopAt    *int32              // the tick to go to then
}

// Session returns the run whose minds are read.
func (v *Viewing) Session() *session.Session { return v.Runs[v.Shown] }

// Clock returns the run to pause, step, seek and change the speed of. The other keeps up with it.
func (v *Viewing) Clock() *session.Session { return v.Runs[0] }

// Seed returns the seed that is watched.
func (v *Viewing) Seed() uint64 { return v.Clock().World().Squad.Dice().Seed }

// Watch turns to a case, in the run that shows its result.
func (v *Viewing) Watch(index int) {
	v.Case, v.seed, v.mode, v.followsFailure = index, nil, nil, false
	v.Replay()
}

// ShowFailure turns to a case, and stops at the moment that its result is about.
func (v *Viewing) ShowFailure(index int) {
	v.Watch(index)
	v.stopAt = new(v.lesson.Marks[index].Tick)
}

// Roll plays the case again with the next seed.
func (v *Viewing) Roll() {
	v.seed = new(v.Seed() + 1)
	v.Replay()
}

// Moment returns the tick at which the case has failed, if it has in the run that is watched.
func (v *Viewing) Moment() (tick int32, ok bool) {
	m := v.lesson.Marks[v.Case]
	return m.Tick, m.Fresh && !m.Passed && m.Seed == v.Seed() && v.mode == nil
}

// Expects reports whether the case asks somebody to reach an area, or to keep out of it.
func (v *Viewing) Expects(area string) bool {
	reaches := trial.Deed{Verb: trial.Reaches, Name: strings.ToLower(area)}
	return slices.ContainsFunc(v.lesson.Trial.Cases[v.Case].Expect, func(e trial.Expectation) bool {
		return slices.Contains(slices.Concat(e.Sequences...), reaches) || slices.Contains(e.Never, reaches)
	})
}

func (v *Viewing) wantedSeed() uint64 {
	m := v.lesson.Marks[v.Case]
	switch {
	case v.seed != nil:
		return *v.seed
	case m.Summary != "":
		return m.Seed
	}
	return v.lesson.Trial.Cases[v.Case].Dice.Seed
}

// followResult turns to the run that shows the result which a case has just got, if that is wanted.
func (v *Viewing) followResult(index int) {
	if v.followsFailure && !v.lesson.Marks[index].Passed {
		v.followsFailure = false
		if index != v.Case {
			v.Watch(index)
		}
	}
	if v.wantedSeed() != v.Seed() {
		v.Replay()
	}
}

// Frame lets a frame's time pass.
func (v *Viewing) Frame(rewind bool) {
	const mostSteps = 8 // which the fastest speed plays in a frame. More is a jump
	if !v.IsReady() {
		return
	}
	v.Clock().Frame(world.Wait, rewind)
	for _, s := range v.Runs {
		goal := min(v.Clock().World().Tick, s.Run.Len())
		behind := goal - s.World().Tick
		if behind < 0 || behind > mostSteps {
			s.Run.Seek(goal)
			s.OnJump()
		}
		for s.World().Tick < goal {
			s.Step(world.Wait)
		}
	}
}

// IsOver reports whether there is nothing more to play.
func (v *Viewing) IsOver() bool { return v.IsReady() && !v.Clock().Run.Ahead() }

// TogglePause also starts a case again that is over.
func (v *Viewing) TogglePause() {
	if v.IsOver() {
		v.Replay()
	} else {
		v.Clock().Paused = !v.Clock().Paused
	}
}

// Outcome says how a run has ended, or nothing if it has not.
func Outcome(s *session.Session) string {
	switch s.World().Outcome {
	case world.Lost:
		return "Caught"
	case world.Won:
		return "Got away"
	}
	return ""
}
