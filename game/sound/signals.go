package sound

import "github.com/cudgel/cudgel/ai/fsm"

// signals keeps a signal that is sent again and again from sounding each time.
type signals struct {
	sent    map[string]int32 // the tick when each name last was
	sounded int32            // the tick when any last sounded
}

// isNews notes a sending, and reports whether it should be heard.
func (s *signals) isNews(name string, tick int32) bool {
	const sameTicks, anyTicks = 4 * fsm.TickRate, fsm.TickRate // of quiet before it
	if s.sent == nil || tick < s.sounded {                     // time has gone back
		s.sent, s.sounded = map[string]int32{}, tick-anyTicks
	}
	last, known := s.sent[name]
	s.sent[name] = tick
	repeated := known && last <= tick && tick-last < sameTicks
	if repeated || tick-s.sounded < anyTicks {
		return false
	}
	s.sounded = tick
	return true
}
