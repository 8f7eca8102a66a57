// Package world is the rules of play. It knows no screen and no clock: a level,
// its brains, the dice and the inputs decide every bit of it.
package world

import (
	"math"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
)

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"playing", "won", "lost"}[o] }

// World is a level being played. Read it freely; change it through its methods.
type World struct {
	Level *level.Level
	Cast  Cast
	Squad guard.Squad
	now

	taken      []bool        // by loot
	taunted    []int32       // corpses
	noises     []guard.Noise // made in the last tick, to be heard in the next
	signals    []string      // from outside, to be sent in the next tick
	spawning   []string      // the reserves whom the level's brain has called in this tick
	lampOrders []lampOrder
	events     []Event
	decisions  []fsm.Decision // room for the level's
}

// now is the part of a world that is copied by assignment.
type now struct {
	Tick    int32 // steps taken
	Outcome Outcome
	Ended   int32 // the tick of the win or the loss
	Player  Player
	Pebble  Pebble
	Score   Score
	Hidden  bool  // nobody can sense the player. It is for a copy that looks ahead
	SeenAt  int32 // the last tick in which a soldier saw or felt the player

	Script   fsm.Mind
	Line     string // what the level's brain last showed
	LineAt   int32  // the tick when it did
	Open     level.Gates
	wantOpen level.Gates // by the level's brain
	On       level.Switches

	// These are replaced, never changed.
	rewirings []Rewiring
	changed   []changedMind
}

// scriptLuck keeps the level's dice apart from every soldier's.
const scriptLuck = math.MaxUint32

// New sets a level up for play.
func New(l *level.Level, cast Cast, dice fsm.Dice) *World {
	w := &World{Level: l, Cast: cast, taken: make([]bool, len(l.Loot))}
	w.Squad = *guard.NewSquad(l.Ground, dice)
	if l.GatedGround != nil {
		w.Squad.SetGates(l.GatedGround, 0)
	}
	w.Squad.SetFriendlyFire(l.FriendlyFire)
	w.Squad.SetLight(l.Light())
	areas := make([]guard.Area, len(l.Areas))
	for i, area := range l.Areas {
		areas[i] = guard.Area{Name: area.Name, Shape: area.Polygon}
	}
	w.Squad.SetAreas(areas...)
	w.Squad.Reserve(len(l.Soldiers))
	for _, s := range l.Soldiers {
		role := cast.Roles[s.Role]
		w.Squad.Add(guard.Recruit{
			Name: s.Name, Brain: role.Brain, Route: s.Route, Tweak: role.tweak(l, s), Side: s.Side, InReserve: s.Reserve, Luck: uint32(s.ID),
		})
	}
	w.Player = Player{Pos: w.Squad.Grid().Slide(l.Player, geom.Vec{}, guard.Radius), Heading: geom.V(1, 0), Hearts: int32(l.Hearts)}
	w.spawning, w.decisions = make([]string, 0, 4), make([]fsm.Decision, 0, fsm.MaxDecisions)
	few := min(len(l.Soldiers), 32)
	w.events, w.noises, w.taunted = make([]Event, 0, 8+4*few), make([]guard.Noise, 0, 4), make([]int32, 0, few)
	if script := cast.Script.Machine; script != nil {
		w.Script = script.NewMind(scriptLuck, dice)
		script.Enter(w, w.Script.State)
	}
	w.settleScript()
	return w
}

// Step advances the world by one tick and returns what happened in it. The
// slice is valid until the next call.
//
// The brains go first. So they sense the world as it was last drawn, and what
// Explain says of them holds whatever the input.
func (w *World) Step(in Input) []Event {
	w.events = w.events[:0]
	w.switchMode(in)
	w.sendSignals()
	w.stepScript()
	w.stepSoldiers()
	w.stepPlayer(in)
	w.stepPebble()
	w.settleScript()
	w.Tick++
	return w.events
}

// Events returns what has happened since the last Step began or, before the
// first, as the level was set up.
func (w *World) Events() []Event { return w.events }

// Mode returns the mode in force.
func (w *World) Mode() fsm.Mode { return w.Squad.Dice().Mode }

// SetDice changes the mode or the seed from the next tick on.
func (w *World) SetDice(dice fsm.Dice) {
	if dice.Mode != w.Mode() {
		w.Script.ForgetRolls()
	}
	w.Squad.SetDice(dice)
}

func (w *World) switchMode(in Input) {
	for _, mode := range [...]fsm.Mode{fsm.Deterministic, fsm.Randomized} {
		if in.Has(SwitchTo(mode)) {
			w.SetDice(fsm.Dice{Mode: mode, Seed: w.Squad.Dice().Seed})
		}
	}
}

func (w *World) end(outcome Outcome) {
	w.Outcome, w.Ended = outcome, w.Tick+1
	w.Player.Gait, w.Player.Move = guard.Still, Idle
}

// CopyFrom makes the world the same as another, reusing its own memory. The
// zero World is ready to be copied into.
func (w *World) CopyFrom(other *World) {
	w.Level, w.Cast, w.now = other.Level, other.Cast, other.now
	w.Squad.CopyFrom(&other.Squad)
	w.taken = append(w.taken[:0], other.taken...)
	w.taunted = append(w.taunted[:0], other.taunted...)
	w.noises = append(w.noises[:0], other.noises...)
	w.lampOrders = append(w.lampOrders[:0], other.lampOrders...)
	w.signals, w.spawning = append(w.signals[:0], other.signals...), append(w.spawning[:0], other.spawning...)
}
