package simlog

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// A stopwatch times the soldiers' states in one run.
type stopwatch struct {
	transitions int
	since       []int32 // by soldier
	ticks       map[*fsm.State]int64
	roles       map[*fsm.State]string
}

func newStopwatch() *stopwatch {
	return &stopwatch{ticks: map[*fsm.State]int64{}, roles: map[*fsm.State]string{}}
}

func (s *stopwatch) note(w *world.World, entries []replay.Entry) {
	for i := range entries {
		e := &entries[i]
		if e.Stays() {
			continue
		}
		if e.Rule != nil {
			s.transitions++
		}
		if e.Who != world.TheLevel {
			s.stop(w, int(e.Who), e.Before)
		}
	}
}

// stop ends a soldier's time in a state, which is nil if he was not there.
func (s *stopwatch) stop(w *world.World, soldier int, state *fsm.State) {
	for soldier >= len(s.since) {
		s.since = append(s.since, 0)
	}
	if state != nil {
		if s.ticks[state] == 0 {
			s.roles[state] = w.Role(soldier).Name
		}
		s.ticks[state] += int64(w.Tick - s.since[soldier])
	}
	s.since[soldier] = w.Tick
}

func (s *stopwatch) totals(run *replay.Run) Totals {
	w := run.World
	for i := range w.Squad.Len() {
		s.stop(w, i, w.State(world.Actor(i)))
	}
	t := Totals{Warnings: run.Warnings, longest: run.World.Tick, Departure: run.Departure(), ticks: map[brainState]int64{}, rolls: run.Tally}
	t.outcomes[w.Outcome]++
	for _, role := range w.Cast.Roles { // so that a state which nobody entered is listed too
		for id, state := range role.Brain.States {
			if role.Brain.Children(fsm.StateID(id)) == nil {
				t.ticks[brainState{role.Name, state.Name}] = 0
			}
		}
	}
	for state, n := range s.ticks {
		t.ticks[brainState{s.roles[state], state.Name}] += n
	}
	return t
}
