package session

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// SetMode changes the mode from the next tick on. World shows the change at
// once, even while time stands still.
func (s *Session) SetMode(mode fsm.Mode) {
	if mode != s.World().Mode() {
		s.endPlayback()
		s.showMode(mode)
		s.refreshFutures()
	}
}

// showMode works on a copy, since only a tick or an edit may change the run.
func (s *Session) showMode(mode fsm.Mode) {
	s.switched = nil
	w := s.Run.World
	if mode != w.Mode() {
		s.switched = new(world.World)
		s.switched.CopyFrom(w)
		s.switched.SetDice(fsm.Dice{Mode: mode, Seed: w.Squad.Dice().Seed})
	}
}

// Edit changes the running world, or else says why not.
func (s *Session) Edit(edit replay.Edit) error {
	was, mode := s.Run.World, s.World().Mode()
	if err := s.Run.Edit(edit); err != nil {
		return err
	}
	s.endPlayback()
	s.Touched = true
	if s.Run.World != was {
		s.jumped()
	}
	s.showMode(mode)
	s.refreshFutures()
	s.follow()
	return nil
}
