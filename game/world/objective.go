package world

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
)

// Objective returns what the player should do now, with his progress if that can
// be counted, and the time left if it is running out.
func (w *World) Objective() string {
	script := w.Cast.Script.Machine
	if script == nil || script.States[w.Script.State].Goal == "" {
		if len(w.Level.Exits) > 0 {
			return "Reach the exit" + w.timeLeft()
		}
		return ""
	}
	goal := script.States[w.Script.State].Goal
	if have, need, ok := script.Progress(w, &w.Script, w.isNoLoss); ok {
		goal = fmt.Sprintf("%s  %v/%v", goal, have, need)
	}
	return goal + w.timeLeft()
}

func (w *World) timeLeft() string {
	ticks, ok := w.Countdown()
	if !ok {
		return ""
	}
	seconds := (ticks + fsm.TickRate - 1) / fsm.TickRate
	return fmt.Sprintf("  %d:%02d", seconds/60, seconds%60)
}

// Countdown returns the ticks until time alone changes the player's goal or the level, or ends the run.
func (w *World) Countdown() (ticks int32, ok bool) {
	if w.Cast.Script.Machine == nil || w.Outcome != Playing {
		return 0, false
	}
	for _, verdict := range w.Explain(TheLevel) {
		left, counting := countdown(verdict)
		if counting && (!ok || left < ticks) && slices.ContainsFunc(verdict.Rule.Outcomes(w.Mode()), w.matters) {
			ticks, ok = left, true
		}
	}
	return ticks, ok
}

// countdown returns the ticks until a rule fires, from 1 for the coming one, if it waits for nothing but time.
func countdown(v fsm.Verdict) (ticks int32, ok bool) {
	waits := v.Wait > 1 || v.Hold > 1
	fails := slices.ContainsFunc(v.Terms, func(a fsm.Answer) bool { return !a.Holds })
	return max(v.Wait-v.Waited, v.Hold-v.Held, 0) + 1, waits && !fails && !v.Asleep
}

// matters is false for a move between states that only show different lines.
func (w *World) matters(target fsm.Target) bool {
	script := w.Cast.Script.Machine
	goal := script.States[w.Script.State].Goal
	if goal == "" {
		return w.leadsTo(target, winAction, loseAction)
	}
	return target.State == fsm.Previous || script.States[script.StartOf(target.State)].Goal != goal ||
		w.leadsTo(target, winAction, loseAction, openAction, closeAction, spawnAction)
}

func (w *World) isNoLoss(rule *fsm.Transition) bool {
	return !slices.ContainsFunc(rule.Targets, func(target fsm.Target) bool { return w.leadsTo(target, loseAction) })
}

// leadsTo reports whether entering a target would begin any of some actions.
func (w *World) leadsTo(target fsm.Target, actions ...string) bool {
	if target.State == fsm.Previous {
		return false
	}
	script := w.Cast.Script.Machine
	isOne := func(c fsm.Call) bool { return problem.Find(c.Action, actions) >= 0 }
	return slices.ContainsFunc(script.Path(script.StartOf(target.State)), func(id fsm.StateID) bool {
		return !script.Contains(id, w.Script.State) && slices.ContainsFunc(script.States[id].Do, isOne)
	})
}
