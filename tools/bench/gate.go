//go:build !js

package main

import (
	"math/rand/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
)

// timeGates has patrols walk from room to room in one corner of a large map,
// while a gate in the far corner moves each second.
func timeGates() {
	const side, roomSide, patrols, patrolled = 1024, 13, 600, 20 // tiles, tiles, soldiers, rooms a side
	ground := nav.NewGrid(side, side, func(c nav.Cell) nav.Terrain {
		x, y := c.X%roomSide, c.Y%roomSide
		if door := func(v int16) bool { return v == 6 || v == 7 }; x == 0 && !door(y) || y == 0 && !door(x) {
			return nav.Wall
		}
		return nav.Floor
	})
	gates := nav.NewGates(ground, [][]nav.Cell{{{X: 70 * roomSide, Y: 70*roomSide + 6}}})
	soldier := must(guard.LoadBrain("soldier", guard.Vocabulary()))
	patrol := func(moving uint64) func() float64 {
		return func() float64 {
			squad, random := guard.NewSquad(ground, fsm.Dice{}), rand.New(rand.NewPCG(3, 4))
			squad.SetGates(gates, 0)
			point := func() geom.Vec { return geom.V(random.Float64(), random.Float64()).Scale(patrolled * roomSide) }
			for range patrols {
				squad.Add(guard.Recruit{Brain: soldier, Route: guard.Loop(point(), point(), point())})
			}
			const seconds = 30
			return nanoseconds(seconds*second*1000, func() {
				for open := range uint64(seconds) {
					squad.SetGates(gates, open&moving)
					for range second {
						squad.Step(guard.Target{Dead: true})
					}
				}
			})
		}
	}
	cost := race(7, patrol(1), patrol(0))
	row("A tick of 600 patrols, with a far gate that moves each second", "µs", cost[0], "with it still", cost[1], 1/1.5)
}
