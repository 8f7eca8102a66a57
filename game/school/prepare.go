package school

import (
	"cmp"
	"slices"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
)

// Replay starts the case from its beginning.
func (v *Viewing) Replay() {
	v.stopPreparing()
	its, candidate := &v.lesson.Trial.Cases[v.Case], v.lesson.tested.candidate
	chosen := *cmp.Or(v.mode, &its.Dice.Mode)
	modes := []fsm.Mode{chosen}
	if v.lesson.Trial.Compare {
		modes = []fsm.Mode{fsm.Deterministic, fsm.Randomized}
	}
	seed := v.wantedSeed()
	v.Runs, v.Shown = nil, slices.Index(modes, chosen)
	var tapes []replay.Tape
	for _, mode := range modes {
		tape := replay.Tape{Stage: its.Stage} // if no brain has been allowed yet, there is only the level to show
		if candidate != nil {
			tape = *candidate.Tape(v.Case)
		}
		tape.Dice.Mode = mode
		tapes = append(tapes, tape)
		start, _ := tape.Perform(seed)
		s := session.New(start)
		s.Playback = true // even of an empty tape
		v.Runs = append(v.Runs, s)
	}
	v.preparing = newJob(func(goOn func() bool) []*replay.Run { return playThrough(tapes, seed, goOn) })
}

// playThrough returns a run of each tape that knows all its inputs, and so can be rewound.
func playThrough(tapes []replay.Tape, seed uint64, goOn func() bool) (runs []*replay.Run) {
	for _, tape := range tapes {
		run, steps := tape.Perform(seed)
		for range steps {
			if !goOn() {
				return nil
			}
		}
		runs = append(runs, run.Again().Remember())
	}
	return runs
}

// IsReady reports whether the runs can be played. That takes some frames after each Replay.
func (v *Viewing) IsReady() bool { return v.preparing == nil }

func (v *Viewing) prepareUntil(deadline time.Time) {
	if v.IsReady() {
		return
	}
	runs, done := v.preparing.workUntil(deadline)
	if !done {
		return
	}
	v.preparing = nil
	for i, s := range v.Runs {
		s.Run = runs[i]
		s.OnJump()
	}
	if v.stopAt != nil {
		v.Clock().Seek(*v.stopAt)
	}
}

func (v *Viewing) stopPreparing() {
	v.preparing.stop()
	v.preparing, v.stopAt = nil, nil
}
