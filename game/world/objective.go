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
	if have, need, ok := script.Progress(w, &w.Script); ok {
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

// Countdown returns the ticks until time alone changes the player's goal or ends the run.
func (w *World) Countdown() (ticks int32, ok bool) {
	if w.Cast.Script.Machine == nil || w.Outcome != Playing {
		return 0, false
	}
	for _, verdict := range w.Explain(TheLevel) {
		left, counting := verdict.Countdown()
		if counting && (!ok || left < ticks) && slices.ContainsFunc(verdict.Rule.Outcomes(w.Mode()), w.changesGoal) {
			ticks, ok = left, true
		}
	}
	return ticks, ok
}

func (w *World) changesGoal(target fsm.Target) bool {
	script := w.Cast.Script.Machine
	if target.State == fsm.Previous {
		return script.States[w.Script.State].Goal != ""
	}
	next := script.StartOf(target.State)
	ends := func(c fsm.Call) bool { return problem.Find(c.Action, []string{"win", "lose"}) >= 0 }
	goal := script.States[w.Script.State].Goal
	return goal != "" && script.States[next].Goal != goal || slices.ContainsFunc(script.Calls(next), ends)
}
