package rewire

import (
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

const (
	forecastTicks = 20 * fsm.TickRate
	trackTicks    = 10 // between the points of a track
	mostFollowed  = 5  // states that are named
	mostNews      = 100
	mostTracked   = 24 // soldiers, apart from the one who is rewired
)

// A supposition is what the player is taken to do in a forecast.
type supposition uint8

// The first of these in which a change makes a difference is the one that is shown.
const (
	hides supposition = iota
	throws
	isSeen
	suppositions
)

// begin makes a world the start of a forecast. It never has the run's own seed, which would give the real dice away.
func (s supposition) begin(w, from *world.World, who world.Actor) {
	w.CopyFrom(from)
	dice := w.Squad.Dice()
	dice.Seed += 1 << 32
	w.SetDice(dice)
	w.Hidden = s != isSeen
	if s == isSeen && who != world.TheLevel {
		w.Player.Pos = inFrontOf(w, w.Squad.Guard(int(who)))
	}
}

func inFrontOf(w *world.World, g guard.Guard) geom.Vec {
	const steps, stride = 25, 0.1 // tiles
	at := g.Pos
	for range steps {
		at = w.Squad.Grid().Slide(at, g.Heading.Scale(stride), guard.Radius)
	}
	return at
}

// input returns what the player holds, some ticks into a forecast.
func (s supposition) input(elapsed int32) world.Input {
	if s == throws && elapsed == 1 {
		return world.Throw
	}
	return world.Wait
}

// A future is one run ahead, with what was noted on the way.
type future struct {
	world  world.World
	tracks []replay.Track
	news   []news

	who   world.Actor
	rule  string        // the label of the one that is changed
	fired bool          // that rule has
	since []fsm.StateID // that he has been in since then, as far as mostFollowed
}

func (f *future) begin(from *world.World, who world.Actor, rule string, s supposition) {
	s.begin(&f.world, from, who)
	f.tracks, f.news = nil, nil
	f.who, f.rule, f.fired, f.since = who, rule, false, nil
	for i := range from.Squad.Len() {
		if !from.Squad.Guard(i).Dead && (i < mostTracked || world.Actor(i) == who) {
			f.tracks = append(f.tracks, replay.Track{Soldier: i})
		}
	}
	f.plot()
}

func (f *future) step(in world.Input) {
	for _, e := range f.world.Step(in) {
		if n, ok := newsOf(e); ok && len(f.news) < mostNews && !slices.Contains(f.news, n) {
			f.news = append(f.news, n)
		}
		if e.Kind == world.Decided && e.Who == f.who && !e.Decision.Missed {
			f.follow(e.Decision)
		}
	}
}

func (f *future) follow(d fsm.Decision) {
	f.fired = f.fired || d.Rule.Label == f.rule
	if f.fired && len(f.since) < mostFollowed {
		f.since = slices.Compact(append(f.since, d.To))
	}
}

func (f *future) plot() {
	for i := range f.tracks {
		g := f.world.Squad.Guard(f.tracks[i].Soldier)
		f.tracks[i].Steps = append(f.tracks[i].Steps, replay.TrackStep{Pos: g.Pos, State: g.Mind.State})
	}
}

// A forecast runs the world ahead with a change and without it, a little in each frame.
type forecast struct {
	who         world.Actor
	change      world.Rewiring
	plain, made *world.World // at the start. They are the same if no change is tried

	supposed           supposition
	changed, unchanged future
	elapsed            int32
	differs            bool
	lastTry            bool // no other supposition is left
}

func newForecast(plain, made *world.World, who world.Actor, change world.Rewiring) *forecast {
	f := &forecast{who: who, change: change, plain: plain, made: made, lastTry: plain == made}
	f.suppose(hides)
	return f
}

func (f *forecast) suppose(s supposition) {
	f.supposed, f.elapsed = s, 0
	f.changed.begin(f.made, f.who, f.change.Rule, s)
	f.unchanged.begin(f.plain, f.who, f.change.Rule, s)
}

func (f *forecast) done() bool { return f.elapsed == forecastTicks }

// step runs one tick of both futures.
func (f *forecast) step() {
	in := f.supposed.input(f.elapsed)
	f.changed.step(in)
	f.unchanged.step(in)
	f.elapsed++
	if f.elapsed%trackTicks == 0 {
		f.changed.plot()
		f.unchanged.plot()
		f.differs = f.differs || f.changed.world.Script.State != f.unchanged.world.Script.State
	}
	if !f.done() {
		return
	}
	_, moved := f.tracks()
	f.differs = f.differs || len(moved) > 0 || !slices.Equal(f.changed.news, f.unchanged.news)
	if !f.differs && !f.lastTry {
		next := (f.supposed + 1) % suppositions
		f.lastTry = next == hides
		f.suppose(next)
	}
}

// tracks returns the ways of those whom the change makes go otherwise, with it and without.
// The soldier who is rewired is always among the first.
func (f *forecast) tracks() (changed, unchanged []replay.Track) {
	for i, track := range f.changed.tracks {
		was := f.unchanged.tracks[i]
		same := slices.Equal(track.Steps, was.Steps)
		if !same {
			unchanged = append(unchanged, was)
		}
		if !same || world.Actor(track.Soldier) == f.who {
			changed = append(changed, track)
		}
	}
	return changed, unchanged
}
