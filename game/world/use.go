package world

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
)

// How near the player must be, in tiles.
const (
	useReach = 1.4
	// MindReach leaves him room to follow a walking soldier without touching him.
	MindReach = 2.0
)

// UseKind says what the player can use.
type UseKind uint8

// The kinds of thing to use.
const (
	UseLever UseKind = iota
	UseLamp
	UseMind // a soldier's or, at an altar, the level's
)

// Usable is something that the player is near enough to use.
type Usable struct {
	Kind  UseKind
	Index int   // among the level's switches or its lamps
	Who   Actor // whose mind it is
	Pos   geom.Vec
}

// Usable returns the nearest thing that the Use input would act on. The input does
// nothing to a mind: the caller lets the player choose a change, for [World.Rewire].
func (w *World) Usable() (nearest Usable, ok bool) {
	w.eachUsable(func(u Usable) {
		if !ok || u.Pos.Dist(w.Player.Pos) < nearest.Pos.Dist(w.Player.Pos) {
			nearest, ok = u, true
		}
	})
	return nearest, ok
}

func (w *World) eachUsable(found func(Usable)) {
	if w.Outcome != Playing {
		return
	}
	l, at := w.Level, w.Player.Pos
	for i := range l.Switches {
		if s := &l.Switches[i]; s.Kind == level.Lever && w.canTouch(s.Center()) {
			found(Usable{Kind: UseLever, Index: i, Pos: s.Center()})
		}
	}
	for i := range w.Squad.Light().Near(at, useReach) {
		if w.canTouch(l.Lamps[i].Pos) {
			found(Usable{Kind: UseLamp, Index: i, Pos: l.Lamps[i].Pos})
		}
	}
	if l.Picks == 0 {
		return
	}
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); w.CanCreepUp(g, at, MindReach) {
			found(Usable{Kind: UseMind, Who: Actor(i), Pos: g.Pos})
		}
	}
	for _, altar := range l.Altars {
		if w.Cast.Script.Machine != nil && w.canTouch(altar.Center()) {
			found(Usable{Kind: UseMind, Who: TheLevel, Pos: altar.Center()})
		}
	}
}

func (w *World) canTouch(p geom.Vec) bool {
	return w.Player.Pos.Within(useReach, p) && w.Squad.Grid().Sees(w.Player.Pos, p)
}

// CanCreepUp reports whether a place is within some reach of an unaware soldier, and behind him.
func (w *World) CanCreepUp(g guard.Guard, from geom.Vec, reach float64) bool {
	const beside = 0.2 // the cosine of the angle from his nose at which his back begins
	return !g.Dead && from.Within(reach, g.Pos) && !g.State().Alert && !g.Senses() &&
		g.Heading.Dot(from.Sub(g.Pos).Unit()) < beside && w.Squad.Grid().Sees(from, g.Pos)
}

func (w *World) use() {
	switch u, ok := w.Usable(); {
	case !ok:
	case u.Kind == UseLever:
		w.turnSwitch(u.Index, !w.On.Has(u.Index))
	case u.Kind == UseLamp:
		w.switchLamp(ThePlayer, u.Index, !w.Squad.Light().Burns(u.Index))
	}
}
