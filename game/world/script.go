package world

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

func (w *World) show(line string) {
	w.Line, w.LineAt = line, w.Tick
	w.events = append(w.events, Event{Kind: Showed, Who: TheLevel, Pos: w.Player.Pos, Text: line})
}

func (w *World) stepScript() {
	script := w.Cast.Script.Machine
	if script == nil {
		return
	}
	w.decisions = script.Tick(w, &w.Script, w.Squad.Dice(), w.decisions[:0])
	for _, d := range w.decisions {
		event := Event{Who: TheLevel, Pos: w.Player.Pos, Decision: d, Table: script.Table}
		w.decided(event)
		if say := event.Lines(); len(say) > 0 {
			w.show(say[int(w.Tick)%len(say)])
		}
	}
}

// settleScript carries out, at the end of a tick, what the level's brain has asked for in it.
func (w *World) settleScript() {
	w.settleSwitches()
	w.moveGates()
	w.obeyLampOrders()
	for _, name := range w.spawning {
		w.spawn(name)
	}
	w.spawning = w.spawning[:0]
	if script := &w.Cast.Script; script.Machine != nil {
		w.Squad.SetLevelStates(script.paths[w.Script.State])
	}
}

func (w *World) spawn(name string) {
	for i := range w.Level.Soldiers {
		if g := w.Squad.Guard(i); g.InReserve && strings.EqualFold(w.Level.Soldiers[i].Name, name) {
			w.Squad.Deploy(i)
			w.events = append(w.events, Event{Kind: Spawned, Who: Actor(i), Pos: g.Pos})
		}
	}
}

// judge ends the run by the level's own rules.
func (w *World) judge(outcome Outcome) {
	if w.Outcome == Playing {
		w.end(outcome)
		w.events = append(w.events, Event{Kind: Judged, Who: TheLevel, Pos: w.Player.Pos})
	}
}

// Send sends a signal in the coming tick, from outside the world.
func (w *World) Send(signal string) { w.signals = append(w.signals, signal) }

func (w *World) sendSignals() {
	for _, signal := range w.signals {
		w.send(ThePlayer, problem.Fold(signal), false)
	}
	w.signals = w.signals[:0]
}

func (w *World) send(who Actor, signal string, reveal bool) {
	if reveal && w.Outcome == Playing {
		w.Squad.SendAbout(signal, w.target())
	} else {
		w.Squad.Send(signal)
	}
	w.events = append(w.events, Event{Kind: Sent, Who: who, Pos: w.Player.Pos, Text: signal, Reveals: reveal, Place: w.Player.Pos})
}

// FarSoldiersMatter reports whether what happens near the player may depend on a
// soldier however far away, through a signal, a lamp, a plate or the level's brain.
func (w *World) FarSoldiersMatter() bool {
	if w.soldiersTendLamps() || w.Level.SwitchNames(level.Plate) != nil {
		return true
	}
	watchesLevel := false
	for _, role := range w.Cast.Roles {
		if SignalsSent(role.Brain.Table) != nil {
			return true
		}
		watchesLevel = watchesLevel || role.Brain.Uses("level_in")
	}
	script := w.Cast.Script.Machine
	if script == nil || !slices.ContainsFunc(sensesOfSoldiers, script.Uses) {
		return false
	}
	return watchesLevel || SignalsSent(script.Table) != nil || slices.ContainsFunc(actionsOnTheWorld, script.Uses)
}
