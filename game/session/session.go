// Package session is a run as somebody plays it, frame by frame: pausing,
// slowing, rewinding and looking ahead, and whose mind is being read.
package session

import (
	"cmp"
	"time"

	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Session is one run, and how time is passing in it.
type Session struct {
	Run        *replay.Run
	Playback   bool // the tape plays, and not the player
	Paused     bool
	UntilInput bool // it is paused only until the player next does something
	Rewinding  bool
	Futures    *replay.Futures // while they are shown, time stands still
	Touched    bool            // the player has done something in it

	Inspected world.Actor // ThePlayer if there is no mind to read
	Pinned    bool        // he was picked, and is not just the one who matters most

	// TickCost is the time that a tick takes, smoothed.
	TickCost time.Duration

	// OnTick hears of each tick that is played, and OnJump of any other change
	// of the moment.
	OnTick func(events []world.Event)
	OnJump func()

	// OnTakeOver hears that playback has ended, and the player plays on.
	OnTakeOver func()

	speed    int          // steps faster than normal
	ticksDue float64      // that are still to be played, with any fraction
	tapped   world.Input  // since the last tick
	switched *world.World // a copy in the mode that the next tick will switch to, if it will
	frozen   int          // frames for which a blow still stops time
	rewound  int          // frames for which rewind has been held
	seeking  bool
	goal     int32
	frames   int
	repeats  RepeatFilter
}

// New starts a session on a run that has not begun.
func New(run *replay.Run) *Session {
	s := &Session{Run: run.Remember(), Playback: run.Ahead(), Inspected: world.ThePlayer}
	s.OnTick, s.OnJump, s.OnTakeOver = func([]world.Event) {}, func() {}, func() {}
	s.follow()
	return s
}

// World returns the world at the present moment.
func (s *Session) World() *world.World { return cmp.Or(s.switched, s.Run.World) }

// Speed returns the ticks that pass in a frame.
func (s *Session) Speed() float64 {
	if s.speed < 0 {
		return 1 / float64(int(1)<<-s.speed)
	}
	return float64(int(1) << s.speed)
}

// ChangeSpeed doubles the speed, or halves it, some times over.
func (s *Session) ChangeSpeed(steps int) { s.speed = min(max(s.speed+steps, -3), 3) }

// Busy reports whether frames differ even though the player does nothing.
func (s *Session) Busy() bool {
	if s.Futures != nil {
		return s.Futures.Done < replay.FutureSeeds
	}
	return !s.Paused || s.Rewinding || s.seeking
}

// Frame lets a sixtieth of a second of real time pass.
func (s *Session) Frame(held world.Input, rewind bool) {
	s.Rewinding, s.UntilInput = rewind, s.UntilInput && s.Paused
	if !rewind {
		s.rewound = 0
	}
	switch {
	case rewind:
		s.rewind()
	case s.seeking:
		s.seek()
	case s.Futures != nil:
		s.runFutures()
	case s.Paused:
	case s.frozen > 0:
		s.frozen--
		s.tapped |= held &^ steering
	default:
		s.play(held)
	}
	const followFrames = 10
	s.frames++
	if s.frames%followFrames == 0 {
		s.follow()
	}
}

// frameBudget is how much of a frame may go on extra ticks and on futures.
const frameBudget = 6 * time.Millisecond
