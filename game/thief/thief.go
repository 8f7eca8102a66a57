// Package thief plays a script in which the player can think: he walks to a tile,
// waits for a soldier, or studies the guards' rounds and slips through a gap in them.
//
// He sees the whole map as it is now. He foresees it as the deterministic mode
// would have it, so dice can take him by surprise.
package thief

import (
	"hash/maphash"
	"iter"
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// patience is how long he waits for a gap, for a gate or for a soldier.
const patience = 60 * fsm.TickRate

// Script is steps to be played from one start, under any number of seeds. Goroutines can share it.
type Script struct {
	steps []Step

	// Planning is slow, and runs in which the dice have changed nothing so far need the same plan.
	plans sync.Map // by history: its []world.Input
	salt  maphash.Seed
	gazes gazes
}

// NewScript returns a script for one level, cast and mode.
func NewScript(steps []Step) *Script { return &Script{steps: steps, salt: maphash.MakeSeed()} }

// Act is what the player does in one tick.
type Act struct {
	// Planning means that this is no act, and no tick must pass. A plan can take
	// long, so he gives the caller many such chances to stop or to do other work.
	Planning bool

	Input   world.Input
	Signals []string
	Rewire  *world.Rewiring // which is made first
}

// Acts yields an act for each tick of a new world. The caller steps the world with it
// before he asks for the next. A step that the player gives up is added to warnings.
func (s *Script) Acts(w *world.World, warnings *problem.List) iter.Seq[Act] {
	return func(yield func(Act) bool) {
		t := thief{Script: s, world: w, warnings: warnings, yield: yield}
		t.openGround = sync.OnceValue(func() *nav.Grid { return w.Level.Grid(^level.Gates(0)) })
		for ; t.history.step < len(s.steps) && !t.stopped; t.history.step++ {
			t.perform(s.steps[t.history.step])
		}
	}
}

// A history tells apart the runs of one script. Dice change a run through its decisions
// or, by a rate that begins after a random wait, through a variable.
type history struct {
	step      int
	decisions uint64 // a hash of them all
	world     uint64 // its hash, which holds the variables, when he last made a plan
}

// thief is a script as it is being played.
type thief struct {
	*Script
	world      *world.World
	history    history
	openGround func() *nav.Grid // with every gate open
	finder     nav.Finder
	warnings   *problem.List

	yield   func(Act) bool
	stopped bool // the caller wants no more
}

func (t *thief) perform(step Step) {
	switch step.Verb {
	case Hold:
		for i := int32(0); i < step.Ticks && !t.stopped; i++ {
			t.act(Act{Input: step.Input, Signals: step.Signals})
		}
	case Go:
		t.sneak(step.cell(t.world.Level))
	case Walk:
		t.hurry(step.cell(t.world.Level), world.Wait)
	case Run:
		t.hurry(step.cell(t.world.Level), world.Run)
	case Until:
		t.await(step)
	case Rewire:
		t.rewire(step)
	}
}

// act lets one tick pass.
func (t *thief) act(act Act) {
	t.offer(act)
	for _, e := range t.world.Events() {
		if e.Kind == world.Decided {
			t.noteDecision(e.Who, e.Decision)
		}
	}
}

// offer hands an act to the caller, unless he wants no more.
func (t *thief) offer(act Act) {
	if !t.stopped {
		t.stopped = !t.yield(act)
	}
}

func (t *thief) noteDecision(who world.Actor, d fsm.Decision) {
	const missed = -1
	to := int64(d.To)
	if d.Missed {
		to = missed
	}
	all := [...]int64{int64(t.history.decisions), int64(t.world.Tick), int64(who), int64(d.Rule.Index), to}
	t.history.decisions = maphash.Comparable(t.salt, all)
}

// giveUp says why he leaves the present step undone, unless the run is over anyway.
func (t *thief) giveUp(why string) {
	if t.canMove() {
		t.warnings.Add(t.steps[t.history.step].At.Warnf("the player gives this step up at tick %d: %s", t.world.Tick, why))
	}
}

func (t *thief) canMove() bool { return !t.stopped && t.world.Outcome == world.Playing }

func (t *thief) await(step Step) {
	soldiers, state := soldiersNamed(t.world.Level, step.About)
	isThere := func(i int) bool {
		g := t.world.Squad.Guard(i)
		return !g.Dead && slices.ContainsFunc(g.Brain().Path(g.Mind.State), func(id fsm.StateID) bool { return answersTo(&g.Brain().States[id], state) })
	}
	for waited := 0; !t.stopped && !slices.ContainsFunc(soldiers, isThere); waited++ {
		if waited == patience {
			t.giveUp("he has waited for a minute")
			return
		}
		t.act(Act{})
	}
}
