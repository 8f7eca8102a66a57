package session

import (
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Rewire spends a pick on a change, or else says why not. OnTick hears of it at once.
func (s *Session) Rewire(change world.Rewiring) error {
	if err := s.Edit(replay.Edit{Rewire: &change}); err != nil {
		return err
	}
	events := s.Run.World.Events()
	s.OnTick(events[len(events)-1:])
	return nil
}

// Poise stops time until the player next does something.
func (s *Session) Poise() { s.Paused, s.Poised = true, true }

// WhyNotRewire says what keeps the player from the mind of the nearest soldier.
// It is empty if none is near, or if the level has no picks.
func (s *Session) WhyNotRewire() (who world.Actor, why string) {
	const near = world.MindReach + 1.5 // tiles
	w := s.World()
	who, ok := s.SoldierAt(w.Player.Pos, near)
	if !ok || w.Level.Picks == 0 || w.Outcome != world.Playing {
		return who, ""
	}
	switch g := w.Squad.Guard(int(who)); {
	case !w.Squad.Grid().Sees(w.Player.Pos, g.Pos):
		return who, ""
	case g.State().Alert:
		return who, "Not while he is alert"
	case g.Senses():
		return who, "He has noticed you"
	case w.CanCreepUp(g, w.Player.Pos, near):
		return who, "Get closer"
	}
	return who, "Get behind him"
}
