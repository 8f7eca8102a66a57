//go:build !js

package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

const (
	hunters   = 1000
	rooms     = 10 // a side
	roomSide  = 13 // tiles, with one wall
	huntTicks = 30 * fsm.TickRate

	// A soldier who runs to every noise, so that a din sets all of them hunting.
	hunterBrain = `
extends: soldier
body: {memory: 60s}
rules:
  - {before: arrive, from: [calm, Search], when: hears_noise, to: Chase}
  - {from: Chase, when: hears_noise, to: Chase}`
)

// hunt returns the nanoseconds of each tick while the target tours the rooms
// and, every three seconds, makes a din that all can hear. On patrol he is dead.
func hunt(alive bool) (ticks []float64, alert float64) {
	grid := nav.NewGrid(rooms*roomSide, rooms*roomSide, func(c nav.Cell) nav.Terrain {
		x, y := c.X%roomSide, c.Y%roomSide
		if door := func(v int16) bool { return v == 6 || v == 7 }; x == 0 && !door(y) || y == 0 && !door(x) {
			return nav.Wall
		}
		return nav.Floor
	})
	squad, random := guard.NewSquad(grid, fsm.Dice{}), rand.New(rand.NewPCG(3, 4))
	squad.Reserve(hunters)
	brain := must(guard.ParseBrain(hunterBrain, guard.Vocabulary()))
	for i := range hunters {
		room := geom.V(float64(i%rooms), float64(i/rooms%rooms)).Scale(roomSide)
		point := func() geom.Vec { return room.Add(geom.V(1.5+11*random.Float64(), 1.5+11*random.Float64())) }
		squad.Add(guard.Recruit{Brain: brain, Route: guard.Loop(point(), point(), point(), point())})
	}
	tour := [...]geom.Vec{{X: 3, Y: 3}, {X: 6, Y: 3}, {X: 6, Y: 6}, {X: 3, Y: 6}}
	for tick := range huntTicks {
		leg, along := math.Modf(float64(tick) * targetSpeed / fsm.TickRate / (3 * roomSide))
		at := tour[int(leg)%4].Lerp(tour[int(leg+1)%4], along).Scale(roomSide).Add(geom.V(7, 7))
		var noises []guard.Noise
		if alive && tick%(3*fsm.TickRate) == 0 {
			noises = append(noises, guard.Noise{Pos: at, Radius: 4 * rooms * roomSide})
		}
		ticks = append(ticks, nanoseconds(1, func() { squad.Step(guard.Target{Pos: at, Dead: !alive}, noises...) }))
		for i := range hunters {
			if squad.Guard(i).State().Alert {
				alert += 1.0 / huntTicks
			}
		}
	}
	return ticks, alert
}

func timeHunt() {
	// The runs are identical, so each tick's median over them is its own cost,
	// and not that of whatever else the machine was doing.
	const rounds = 7
	var patrols, hunts [huntTicks][]float64
	var alert float64
	for range rounds {
		calm, _ := hunt(false)
		var busy []float64
		busy, alert = hunt(true)
		for tick := range huntTicks {
			patrols[tick], hunts[tick] = append(patrols[tick], calm[tick]), append(hunts[tick], busy[tick])
		}
	}
	var patrol, mean float64
	var ticks []float64
	for tick := range huntTicks {
		ticks = append(ticks, median(hunts[tick])/1000)
		patrol, mean = patrol+median(patrols[tick])/1000/huntTicks, mean+ticks[tick]/huntTicks
	}
	row(fmt.Sprintf("1,000 hunting through 100 rooms (%.0f alert on average), mean tick", alert), "µs", mean, "on patrol", patrol, 1.0/5)
	row("The same, worst tick", "µs", slices.Max(ticks), "on patrol", patrol, 1.0/20)
}
