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

// PauseUntilInput stops time until the player next does something.
func (s *Session) PauseUntilInput() { s.Paused, s.UntilInput = true, true }

// NoPickLeft tells the player how to get out of a dead end.
const NoPickLeft = "You have no pick left. To get it back, rewind to before you used it, or restart."

// OutOfPicks reports whether the run goes on, and all the level's picks are spent.
func (s *Session) OutOfPicks() bool {
	w := s.World()
	return w.Level.Picks > 0 && w.Picks() == 0 && w.Outcome == world.Playing
}

// SinceRewiring returns the ticks since the last pick was spent, or 0 if none has been.
func (s *Session) SinceRewiring() (ticks int32) {
	now := s.World().Tick
	for _, tick := range s.Run.RewiredAt() {
		if tick <= now {
			ticks = now - tick
		}
	}
	return ticks
}

// WhyNotRewire says what keeps the player from the mind of the nearest soldier, or from an altar.
// It is empty if neither is near, or if the level has no picks.
func (s *Session) WhyNotRewire() (thing world.Usable, why string) {
	const near, getCloser = world.MindReach + 2.5, "Get closer" // tiles
	w := s.World()
	if w.Level.Picks == 0 || w.Outcome != world.Playing {
		return thing, ""
	}
	who, ok := s.SoldierAt(w.Player.Pos, near)
	if !ok || !w.Squad.Grid().Sees(w.Player.Pos, w.Squad.Guard(int(who)).Pos) {
		for _, altar := range w.Level.Altars {
			if altar.Center().Within(near, w.Player.Pos) {
				return world.Usable{Kind: world.UseMind, Who: world.TheLevel, Pos: altar.Center()}, getCloser
			}
		}
		return thing, ""
	}
	thing = world.Usable{Kind: world.UseMind, Who: who}
	switch g := w.Squad.Guard(int(who)); {
	case g.State().Alert:
		return thing, "Not while he is alert"
	case g.Senses():
		return thing, "He has noticed you"
	case w.CanCreepUp(g, w.Player.Pos, near):
		return thing, getCloser
	}
	return thing, "Get behind him"
}
