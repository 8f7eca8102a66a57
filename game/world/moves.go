package world

import (
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
)

// Move is something that the player does which takes a while.
type Move uint8

// The moves, in the order of their inputs.
const (
	Idle Move = iota
	Striking
	Throwing
	Taunting
	HoppingLeft
	HoppingRight
)

// Ticks returns how long the move lasts.
func (m Move) Ticks() int32 { return [...]int32{0, 26, 20, 48, 22, 22}[m] }

func (m Move) input() Input { return Strike << (m - Striking) }

// stopsWalking reports whether he cannot walk during the move.
func (m Move) stopsWalking() bool { return m >= Taunting }

// Distances, in tiles.
const (
	strikeReach = 1.3
	tauntReach  = 1.5
	throwRange  = 6

	takedownNoise = 2
	tauntNoise    = 4
	pebbleNoise   = 5
)

// FlightTicks is how long a pebble is in the air.
const FlightTicks = 30

// Pebble is the one that is in the air, if Left is above 0.
type Pebble struct {
	From, To geom.Vec
	Left     int32 // ticks
}

// makeMoves starts a move that is held, or that was tapped during the last one.
func (w *World) makeMoves(in Input) {
	p := &w.Player
	p.MoveTicks++
	if p.MoveTicks >= p.Move.Ticks() {
		p.Move, p.MoveTicks = Idle, 0
	}
	for move := HoppingRight; move > Idle; move-- {
		tapped := !p.held.Has(move.input())
		free := p.Move == Idle && p.queued == Idle
		if in.Has(move.input()) && (tapped || free) {
			p.queued = move
		}
	}
	p.held = in &^ (Deterministic | Randomized)
	if p.Move != Idle || p.queued == Idle || p.queued == Throwing && w.Pebble.Left > 0 {
		return
	}
	p.Move, p.queued = p.queued, Idle
	left, right := w.Score.LeftHops, w.Score.RightHops
	w.Score.LeftHops, w.Score.RightHops = 0, 0
	switch p.Move {
	case Striking:
		w.strike()
	case Throwing:
		w.throw()
	case Taunting:
		w.taunt()
	case HoppingLeft:
		w.Score.LeftHops = left + 1
		w.report(Event{Kind: Hopped, Who: ThePlayer, Pos: p.Pos})
	case HoppingRight:
		w.Score.RightHops = right + 1
		w.report(Event{Kind: Hopped, Who: ThePlayer, Pos: p.Pos})
	}
}

// nearest returns the closest soldier within reach, and not behind a wall, that
// fits, or -1.
func (w *World) nearest(reach float64, fits func(guard.Guard) bool) int {
	best, from := -1, w.Player.Pos
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); from.Within(reach, g.Pos) && fits(g) && w.Squad.Grid().Sees(from, g.Pos) {
			best, reach = i, from.Dist(g.Pos)
		}
	}
	return best
}

// strike aims at the nearest soldier, since eight directions are too few to aim with.
func (w *World) strike() {
	p := &w.Player
	w.report(Event{Kind: Swung, Who: ThePlayer, Pos: p.Pos})
	victim := w.nearest(strikeReach, func(g guard.Guard) bool { return !g.Dead })
	if victim < 0 {
		return
	}
	g := w.Squad.Guard(victim)
	if way := g.Pos.Sub(p.Pos).Unit(); way != (geom.Vec{}) {
		p.Heading = way
	}
	if w.Level.WiringOf(victim).Armoured {
		w.report(Event{Kind: Clanged, Who: Actor(victim), By: ThePlayer, Pos: g.Pos, Noise: guard.BlowNoise})
		w.Squad.StrikeBy(victim, playersID, 0)
		return
	}
	hit := Event{Kind: Hit, Who: Actor(victim), By: ThePlayer, Pos: g.Pos, Noise: takedownNoise}
	if g.State().Alert {
		hit.Noise = guard.BlowNoise
	}
	w.report(hit)
	felled := w.Squad.Strike(victim)
	if felled {
		w.Score.Kills++
		w.report(Event{Kind: Died, Who: Actor(victim), By: ThePlayer, Pos: g.Pos})
	}
}

// Taunted reports whether a soldier's corpse has had its taunt.
func (w *World) Taunted(soldier int) bool { return slices.Contains(w.taunted, int32(soldier)) }

func (w *World) taunt() {
	event := Event{Kind: Taunted, Who: ThePlayer, By: ThePlayer, Pos: w.Player.Pos, Noise: tauntNoise}
	corpse := w.nearest(tauntReach, func(g guard.Guard) bool { return g.Dead && !g.Gone && !w.Taunted(int(g.Index)) })
	if corpse >= 0 {
		w.taunted = append(w.taunted, int32(corpse))
		w.Score.Taunts++
		event.Who = Actor(corpse)
	}
	w.report(event)
}

// throwsTo returns where a pebble thrown now would land.
func (w *World) throwsTo() geom.Vec {
	p := &w.Player
	flight := w.Squad.Grid().Cast(p.Pos, p.Heading, throwRange+guard.Radius) - guard.Radius
	return p.Pos.Add(p.Heading.Scale(max(flight, 0)))
}

func (w *World) throw() {
	w.Pebble = Pebble{From: w.Player.Pos, To: w.throwsTo(), Left: FlightTicks}
	w.Score.Throws++
	w.report(Event{Kind: Threw, Who: ThePlayer, Pos: w.Player.Pos})
}

func (w *World) stepPebble() {
	if w.Pebble.Left == 0 {
		return
	}
	w.Pebble.Left--
	if w.Pebble.Left == 0 {
		w.report(Event{Kind: Landed, Who: ThePlayer, Pos: w.Pebble.To, Noise: pebbleNoise})
	}
}
