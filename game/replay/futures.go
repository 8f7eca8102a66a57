package replay

import (
	"slices"
	"sort"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/world"
)

// How many futures are run, and how far.
const (
	FutureSeeds = 200
	FutureTicks = 6 * fsm.TickRate
)

const (
	trackTicks   = 6  // between the points of a track
	mostFollowed = 40 // soldiers whose tracks are drawn, the nearest to the player
)

// Futures runs a copy of a world ahead under many seeds, with the player
// standing still, a little at a time.
type Futures struct {
	Done   int // futures finished, of FutureSeeds
	Seen   int // those in which a soldier saw or felt the player
	Tracks []Track

	start, ahead world.World
	drawing      []Track // of the future under way, one for each soldier followed
}

// Track is a way that a soldier goes in Count of the futures.
type Track struct {
	Soldier int
	Steps   []TrackStep
	Count   int
}

// TrackStep is where a soldier is at one moment, and in what state.
type TrackStep struct {
	Pos   geom.Vec
	State fsm.StateID
}

// NewFutures starts from a world as it is now.
func NewFutures(w *world.World) *Futures {
	f := &Futures{}
	f.start.CopyFrom(w)
	for i := range w.Squad.Len() {
		if !w.Squad.Guard(i).Dead {
			f.drawing = append(f.drawing, Track{Soldier: i})
		}
	}
	away := func(t Track) float64 { return w.Squad.Guard(t.Soldier).Pos.Dist(w.Player.Pos) }
	sort.Slice(f.drawing, func(i, j int) bool { return away(f.drawing[i]) < away(f.drawing[j]) })
	f.drawing = f.drawing[:min(len(f.drawing), mostFollowed)]
	if len(f.drawing) > 0 && !w.FarSoldiersMatter() {
		f.leaveOutFarSoldiers(away(f.drawing[len(f.drawing)-1]))
	}
	f.next()
	return f
}

// leaveOutFarSoldiers keeps those who could, in the time, come within sight or earshot
// of the player or of a soldier whose track is drawn. It also keeps one of each
// side, since everybody knows when a side is gone.
func (f *Futures) leaveOutFarSoldiers(farthestDrawn float64) {
	squad := &f.start.Squad
	speed, sight := squad.Extremes()
	reach := farthestDrawn + max(sight, guard.ShoutNoise) + float64(2*speed*FutureTicks/fsm.TickRate)
	kept := map[string]bool{}
	for i := range squad.Len() {
		switch g := squad.Guard(i); {
		case g.Dead:
		case kept[g.Side()] && !g.Pos.Within(reach, f.start.Player.Pos):
			squad.Dismiss(i)
		default:
			kept[g.Side()] = true
		}
	}
}

// Tick returns the tick that the futures start from.
func (f *Futures) Tick() int32 { return f.start.Tick }

// Step runs one tick of one future, and reports whether there is more to do.
func (f *Futures) Step() bool {
	if f.Done == FutureSeeds {
		return false
	}
	f.ahead.Step(world.Wait)
	elapsed := f.ahead.Tick - f.start.Tick
	if elapsed%trackTicks == 0 {
		f.plot()
	}
	if elapsed == FutureTicks {
		f.finish()
		f.next()
	}
	return true
}

func (f *Futures) plot() {
	for i := range f.drawing {
		g := f.ahead.Squad.Guard(f.drawing[i].Soldier)
		f.drawing[i].Steps = append(f.drawing[i].Steps, TrackStep{g.Pos, g.Mind.State})
	}
}

// next never uses the run's own seed, which would give the real future away.
func (f *Futures) next() {
	f.ahead.CopyFrom(&f.start)
	dice := f.start.Squad.Dice()
	dice.Seed += uint64(f.Done+1) << 32
	f.ahead.SetDice(dice)
	for i := range f.drawing {
		f.drawing[i].Steps = f.drawing[i].Steps[:0]
	}
	f.plot()
}

func (f *Futures) finish() {
	count := 1
	if f.start.Mode() == fsm.Deterministic { // every seed gives this one
		count = FutureSeeds
	}
	f.Done += count
	if f.ahead.SeenAt > f.start.Tick {
		f.Seen += count
	}
	for _, track := range f.drawing {
		i := slices.IndexFunc(f.Tracks, func(t Track) bool { return t.Soldier == track.Soldier && slices.Equal(t.Steps, track.Steps) })
		if i < 0 {
			i, f.Tracks = len(f.Tracks), append(f.Tracks, Track{Soldier: track.Soldier, Steps: slices.Clone(track.Steps)})
		}
		f.Tracks[i].Count += count
	}
}
