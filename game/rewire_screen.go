package game

import "github.com/cudgel/cudgel/game/world"

// openRewiring shows a mind that the player has crept up on.
func (s *shared) openRewiring(who world.Actor) {
	s.runner.session.Pick(who)
	s.runner.session.Paused, s.play.scene.Inspector = true, true
}
