package session

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/world"
)

// urgency says how much a soldier matters now. A point is worth a tile nearer.
func urgency(g guard.Guard, player geom.Vec) float64 {
	score := -g.Pos.Dist(player)
	switch {
	case g.Senses():
		return score + 40
	case g.State().Alert:
		return score + 30
	case g.Daydreaming() || g.Tracking():
		return score + 20
	}
	return score
}

// follow turns to the soldier who matters most, unless one has been picked.
func (s *Session) follow() {
	const headStart = 3 // for the one who is inspected, so that the panel does not keep changing between two
	w := s.World()
	if s.Pinned && (s.Inspected < 0 || !w.Squad.Guard(int(s.Inspected)).Gone) {
		return
	}
	best, most := world.ThePlayer, math.Inf(-1)
	if w.Cast.Script.Machine != nil {
		best = world.TheLevel
	}
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		if g.Dead {
			continue
		}
		score := urgency(g, w.Player.Pos)
		if world.Actor(i) == s.Inspected {
			score += headStart
		}
		if score > most {
			best, most = world.Actor(i), score
		}
	}
	s.Inspected, s.Pinned = best, false
}

// Pick inspects an actor until another is picked.
func (s *Session) Pick(who world.Actor) { s.Inspected, s.Pinned = who, true }

// Unpick goes back to following whoever matters most.
func (s *Session) Unpick() {
	s.Pinned = false
	s.follow()
}

// PickNext goes through the living soldiers, then the level's brain, and then
// back to following.
func (s *Session) PickNext() {
	w, next := s.World(), 0
	if s.Pinned && s.Inspected == world.TheLevel {
		s.Unpick()
		return
	} else if s.Pinned {
		next = int(s.Inspected) + 1
	}
	for next < w.Squad.Len() && w.Squad.Guard(next).Dead {
		next++
	}
	switch {
	case next < w.Squad.Len():
		s.Pick(world.Actor(next))
	case w.Cast.Script.Machine != nil:
		s.Pick(world.TheLevel)
	default:
		s.Unpick()
	}
}

// SoldierAt returns the living soldier nearest to a point and within reach of it.
func (s *Session) SoldierAt(p geom.Vec, reach float64) (who world.Actor, ok bool) {
	squad := &s.World().Squad
	for i := range squad.Len() {
		g := squad.Guard(i)
		if !g.Dead && p.Within(reach, g.Pos) {
			who, ok, reach = world.Actor(i), true, p.Dist(g.Pos)
		}
	}
	return who, ok
}
