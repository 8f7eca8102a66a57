// Package move is walking on a grid: along shortest ways, round one another, and
// within a budget for finding paths.
package move

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/internal/enum"
	"github.com/cudgel/cudgel/ai/nav"
)

// Radius is that of every walker, in tiles.
const Radius = 0.3

// Gait is how somebody moved in the last tick.
type Gait uint8

// The gaits, which are also how fast each tires him.
const (
	Still Gait = iota
	Walking
	Running
)

func (g Gait) String() string { return enum.Name(g, "still", "walking", "running") }

// Legs are a walker's figures. Those who are alike share them.
type Legs struct {
	Pace    [Running + 1]float64 // by gait: tiles a tick
	Turn    geom.Vec             // the angle that he turns in a tick
	Stamina int32                // ticks of walking
}

// Errand is the kind of place that a walk leads to.
type Errand uint8

// The errands.
const (
	None Errand = iota
	ToWaypoint
	ToPost
	ToGoal // which may move
)

// Walker is somebody's place and where he is going, as plain values. It has no exported
// methods, since a guard.Guard would hand them on to importers.
type Walker struct {
	// What every tick reads comes first, to share a cache line.
	Pos     geom.Vec
	Heading geom.Vec
	Legs    *Legs
	clear   float64 // tiles straight ahead that are open ground, and on his way
	Fatigue int32   // ticks of walking that he has not rested off
	Gait    Gait
	Tired   bool // from the end of his stamina until he has fully rested
	Dead    bool
	ahead   uint8 // the weight of those in front of him

	Way   Way
	Index int32 // which tells him from all others
	shove int32 // his place among those being pushed, from 1

	_ [32]byte // to a whole number of cache lines
}

// Way is the way to a goal. It holds its first few corners only, to stay a small
// plain value; from the last of them he plans again.
type Way struct {
	Errand  Errand
	Arrived bool // at the goal, or as near as he can get
	Unsure  bool // he waits his turn to plan, and goes straight on meanwhile
	held    bool // he skips a step, because somebody is in the way

	Goal geom.Vec
	Aim  geom.Vec // what he walks straight at: a corner, or else the end

	corners     [6]nav.Cell
	next, count uint8      // the corner that he aims at, and how many there are
	stalled     uint8      // ticks in a row that a wall has held him up
	partial     bool       // more corners follow these
	cutOff      bool       // the goal itself cannot be reached
	rest        []nav.Cell // those corners, if they cost too much to find again. Never changed.
}

// Face turns him by one tick's worth toward a point.
func Face(w *Walker, p geom.Vec) { TurnTo(w, p.Sub(w.Pos).Unit()) }

// TurnTo turns him by one tick's worth toward a heading, unless that is zero.
func TurnTo(w *Walker, want geom.Vec) {
	if want != (geom.Vec{}) {
		w.Heading, w.clear = w.Heading.TurnToward(want, w.Legs.Turn), 0
	}
}

// TurnBy turns him at once by the angle of a heading.
func TurnBy(w *Walker, angle geom.Vec) { w.Heading, w.clear = w.Heading.Rotate(angle).Unit(), 0 }

// Faces reports whether he faces a point, to within the angle of a cosine.
func Faces(w *Walker, p geom.Vec, cosine float64) bool {
	way := p.Sub(w.Pos)
	ahead := w.Heading.Dot(way)
	return ahead >= 0 && ahead*ahead >= cosine*cosine*way.Dot(way)
}

// PushedOff reports whether he had arrived, and is now more than some tiles away.
func PushedOff(w *Walker, tiles float64) bool {
	return w.Way.Arrived && !w.Pos.Within(tiles, w.Way.Aim)
}

// Recover rests off some ticks of walking.
func Recover(w *Walker, ticks int32) {
	w.Fatigue = max(w.Fatigue-ticks, 0)
	w.Tired = w.Tired && w.Fatigue > 0
}

func (w *Walker) tire(gait Gait) {
	w.Gait, w.Fatigue = gait, min(w.Fatigue+int32(gait), w.Legs.Stamina)
	if w.Fatigue == w.Legs.Stamina {
		w.Tired = true
	}
}
