package world

import (
	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

// The player's speeds, in tiles a second. A soldier outruns the first, and not
// the second.
const (
	WalkSpeed = 3.0
	RunSpeed  = 4.6
)

const (
	stepNoise = 4.5 // tiles
	stepTicks = 16  // between running footfalls

	// safeTicks follow a hit, so that two clubs cannot take two hearts at once.
	safeTicks = 50
)

// Player is the one whom the soldiers are after.
type Player struct {
	Pos, Heading geom.Vec
	Hearts       int32
	Safe         int32 // ticks for which he cannot be hit
	Gait         guard.Gait
	Move         Move
	MoveTicks    int32 // ticks into the move

	queued Move // asked for while he was busy
	held   Input
	ran    int32 // ticks until the next footfall
}

func (w *World) stepPlayer(in Input) {
	if w.Outcome != Playing {
		return
	}
	p := &w.Player
	p.Safe, p.ran = max(p.Safe-1, 0), max(p.ran-1, 0)
	if way := in.Way(); way != (geom.Vec{}) && !p.Move.stopsWalking() {
		p.Heading = way
	}
	if in.Has(Use) && !p.held.Has(Use) {
		w.use()
	}
	w.makeMoves(in)
	w.walk(in)
	w.takeLoot()
	if w.Outcome == Playing && w.AtExit() {
		w.end(Won)
		w.report(Event{Kind: Escaped, Who: ThePlayer, Pos: p.Pos})
	}
}

// AtExit reports whether the player stands in an exit.
func (w *World) AtExit() bool {
	for _, exit := range w.Level.Exits {
		if exit.Holds(w.Player.Pos) {
			return true
		}
	}
	return false
}

func (w *World) walk(in Input) {
	p, way := &w.Player, in.Way()
	switch {
	case way == geom.Vec{} || p.Move.stopsWalking():
		p.Gait, way = guard.Still, geom.Vec{}
	case in.Has(Run):
		p.Gait, way = guard.Running, way.Scale(RunSpeed/fsm.TickRate)
	default:
		p.Gait, way = guard.Walking, way.Scale(WalkSpeed/fsm.TickRate)
	}
	if p.Gait != guard.Still {
		w.Score.LeftHops, w.Score.RightHops = 0, 0
	}
	p.Pos = w.Squad.Grid().Slide(p.Pos, way.Add(w.pushFromSoldiers(p.Pos.Add(way))), guard.Radius)
	if p.Gait == guard.Running && p.ran == 0 {
		p.ran = stepTicks
		w.report(Event{Kind: Stepped, Who: ThePlayer, Pos: p.Pos, Noise: stepNoise})
	}
}

// pushFromSoldiers returns the push that keeps the player out of soldiers. They are
// not pushed back: that would move a man by what he has not sensed.
func (w *World) pushFromSoldiers(at geom.Vec) (push geom.Vec) {
	const most = 1.5 * RunSpeed / fsm.TickRate
	for _, i := range w.Squad.Near() {
		if g := w.Squad.Guard(int(i)); !g.Dead && at.Within(2*guard.Radius, g.Pos) {
			push = push.Add(at.Sub(g.Pos).Unit().Scale(2*guard.Radius - at.Dist(g.Pos)))
		}
	}
	if length := push.Len(); length > most {
		return push.Scale(most / length)
	}
	return push
}

func (w *World) hurtPlayer(by Actor, strength int32) {
	p := &w.Player
	if p.Safe > 0 || w.Outcome != Playing {
		return
	}
	if strength > 0 { // or a harmless soldier would shield him from the others
		p.Safe = safeTicks
	}
	if p.Move.stopsWalking() {
		p.Move = Idle
	}
	w.report(Event{Kind: Hit, Who: ThePlayer, By: by, Pos: p.Pos})
	if w.Level.Sandbox {
		return
	}
	p.Hearts = max(p.Hearts-strength, 0)
	if p.Hearts == 0 {
		w.end(Lost)
		w.report(Event{Kind: Died, Who: ThePlayer, By: by, Pos: p.Pos})
	}
}
