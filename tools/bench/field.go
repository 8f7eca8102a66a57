package main

import (
	"math"
	"runtime"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// The scenario of peers/yuka.mjs, in tiles and seconds.
const (
	warmUpTicks = 60
	spacing     = 4
	routeSide   = 5
	orbit       = 24
	targetSpeed = 3.5
	margin      = 2 // between the outermost routes and the wall round the field

	yukaBody = "{extends: soldier, body: {walk_speed: 2, run_speed: 3, turn_rate: 229, sight_range: 8, sight_angle: 90, reach: 1}}"
)

func castOf(brain string) world.Cast {
	return world.Cast{Roles: []world.Role{{Brain: must(guard.ParseBrain(brain, guard.Vocabulary()))}}}
}

// A field is soldiers on overlapping square routes, round whose middle the
// target circles.
type field struct {
	level  *level.Level
	middle geom.Vec
}

func newField(soldiers int) field {
	columns := int(math.Ceil(math.Sqrt(float64(soldiers))))
	side := columns*spacing + routeSide + 2*margin
	f := field{middle: geom.V(1, 1).Scale(float64(columns*spacing)/2 + margin)}
	f.level = &level.Level{
		Ground: nav.NewGrid(side, side, func(nav.Cell) nav.Terrain { return nav.Floor }),
		Player: f.middle, Hearts: 1, Sandbox: true,
	}
	square := [...]geom.Vec{{}, {X: routeSide}, {X: routeSide, Y: routeSide}, {Y: routeSide}}
	for i := range soldiers {
		var route guard.Route
		for corner := range square {
			origin := geom.V(float64(i%columns*spacing+margin), float64(i/columns*spacing+margin))
			route.Points = append(route.Points, origin.Add(square[(i+corner)%4]))
		}
		f.level.Soldiers = append(f.level.Soldiers, level.Soldier{Route: route})
	}
	return f
}

func (f field) start() *world.World {
	w := world.New(f.level, castOf(yukaBody), fsm.Dice{})
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		g.Pos = g.Pos.Lerp(g.Waypoint(), float64(i*37%101)/101)
	}
	f.run(w, warmUpTicks)
	return w
}

func (f field) run(w *world.World, ticks int) {
	for range ticks {
		angle := float64(w.Tick) / fsm.TickRate * targetSpeed / orbit
		w.Player.Pos = f.middle.Add(geom.V(math.Cos(angle), math.Sin(angle)).Scale(orbit))
		w.Step(world.Wait)
	}
}

// soldierTick returns the nanoseconds that a world's tick takes for each soldier.
func soldierTick(soldiers, ticks int) float64 {
	f := newField(soldiers)
	w := f.start()
	runtime.GC() // of the setting up
	return nanoseconds(soldiers*ticks, func() { f.run(w, ticks) })
}
