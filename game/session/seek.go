package session

import "github.com/cudgel/cudgel/game/world"

// Seek pauses, and goes to a tick of the tape. It may take some frames.
func (s *Session) Seek(tick int32) {
	s.Paused, s.Futures, s.seeking, s.goal = true, nil, true, min(max(tick, 0), s.Run.Len())
}

func (s *Session) seek() {
	s.Run.Seek(s.Run.Toward(s.goal))
	s.seeking = s.World().Tick != s.goal
	s.jumped()
}

// rewind gets faster while its key is held.
func (s *Session) rewind() {
	s.rewound++
	s.Futures, s.seeking, s.tapped, s.frozen = nil, false, 0, 0
	s.Run.Seek(s.Run.Toward(s.World().Tick - int32(min(2+s.rewound/45, 10))))
	s.jumped()
}

func (s *Session) jumped() {
	s.switched = nil
	if int(s.Inspected) >= s.World().Squad.Len() || s.Inspected == world.TheLevel && s.World().Cast.Script.Machine == nil {
		s.Inspected, s.Pinned = world.ThePlayer, false
		s.follow()
	}
	s.OnJump()
}
