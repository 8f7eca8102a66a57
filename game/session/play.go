package session

import (
	"time"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// steering is held rather than tapped, so it is not saved up between ticks.
const steering = world.Up | world.Down | world.Left | world.Right | world.Run

func (s *Session) play(held world.Input) {
	s.tapped |= held &^ steering
	start := time.Now()
	for s.ticksDue += s.Speed(); s.ticksDue >= 1 && !s.Paused; s.ticksDue-- {
		s.tick(held)
		if time.Since(start) > frameBudget {
			s.ticksDue = min(s.ticksDue, 1)
		}
	}
	s.ticksDue = min(s.ticksDue, 1)
}

func (s *Session) tick(held world.Input) {
	in, start := held|s.tapped, time.Now()
	if s.switched != nil {
		in |= world.SwitchTo(s.switched.Mode())
	}
	s.tapped, s.switched = 0, nil
	switch {
	case s.Playback && !s.Run.Ahead() || s.World().Tick >= replay.MaxTicks:
		s.Paused = true
	case s.Playback:
		s.played(s.Run.Advance(), start)
	default:
		s.Touched = s.Touched || in != world.Wait
		s.played(s.Run.Step(in), start)
	}
}

func (s *Session) played(events []world.Event, start time.Time) {
	const hitStopFrames, smoothing = 4, 30
	s.TickCost += (time.Since(start) - s.TickCost) / smoothing
	for i := range events {
		if e := &events[i]; e.Kind == world.Hit && e.InvolvesPlayer() && s.speed == 0 {
			s.frozen = hitStopFrames
		}
	}
	s.OnTick(s.repeats.Without(s.World(), events))
}

// Step pauses, and plays a single tick: of the tape, if there is any ahead and
// nothing is held.
func (s *Session) Step(held world.Input) {
	s.Paused, s.Futures = true, nil
	if s.Run.Ahead() && held == world.Wait && s.switched == nil {
		s.played(s.Run.Advance(), time.Now())
	} else {
		s.tick(held)
	}
}

// TakeOver ends playback, and plays on from the present.
func (s *Session) TakeOver() {
	s.endPlayback()
	s.Paused, s.Futures = false, nil
	s.Run.Branch()
}

func (s *Session) endPlayback() {
	if s.Playback {
		s.OnTakeOver()
	}
	s.Playback, s.seeking = false, false
}
