// Package session is a run as somebody plays it, frame by frame: pausing,
// slowing, rewinding and looking ahead, and whose mind is being read.
package session

import (
	"cmp"
	"time"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Session is one run, and how time is passing in it.
type Session struct {
	Run       *replay.Run
	Playback  bool // the tape plays, and not the player
	Paused    bool
	Poised    bool // it is paused only until the player next does something
	Rewinding bool
	Futures   *replay.Futures // while they are shown, time stands still
	Touched   bool            // the player has done something in it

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
	ticksDue float64      // ticks
	tapped   world.Input  // since the last tick
	switched *world.World // a copy in the mode that the next tick will switch to, if it will
	frozen   int          // frames of hit-stop
	rewound  int          // frames for which rewind has been held
	seeking  bool
	goal     int32
	frames   int
	echoes   Echoes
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
	s.Rewinding, s.Poised = rewind, s.Poised && s.Paused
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

// steering is held rather than tapped, so it is not saved up between ticks.
const steering = world.Up | world.Down | world.Left | world.Right | world.Run

// frameBudget is how much of a frame may go on extra ticks and on futures.
const frameBudget = 6 * time.Millisecond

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
	s.OnTick(s.echoes.Without(s.World(), events))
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

// Seek pauses, and makes for a tick of the tape. It may take some frames.
func (s *Session) Seek(tick int32) {
	s.Paused, s.Futures, s.seeking, s.goal = true, nil, true, min(max(tick, 0), s.Run.Len())
}

func (s *Session) seek() {
	s.Run.Seek(s.Run.Toward(s.goal))
	s.seeking = s.World().Tick != s.goal
	s.jumped()
}

// rewind gathers speed for as long as it is held.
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

// ToggleFutures shows the futures from this moment, or puts them away.
func (s *Session) ToggleFutures() {
	if s.Futures == nil {
		s.Futures, s.seeking = replay.NewFutures(s.World()), false
	} else {
		s.Futures = nil
	}
}

func (s *Session) refreshFutures() {
	if s.Futures != nil {
		s.Futures = replay.NewFutures(s.World())
	}
}

func (s *Session) runFutures() {
	batch := 1 + 200/(s.World().Squad.Len()+1) // ticks between looks at the clock, which is slow in a browser
	for start, n := time.Now(), 1; s.Futures.Step(); n++ {
		if n%batch == 0 && time.Since(start) > frameBudget {
			return
		}
	}
}
