//go:build !js

package main

import (
	"fmt"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

const second = fsm.TickRate

func newHorde(cast func(*level.Level) world.Cast) *world.World {
	l := must(level.Load("horde", nil))
	return world.New(l, cast(l), fsm.Dice{Mode: fsm.Randomized, Seed: 1})
}

func ownCast(l *level.Level) world.Cast { return must(world.LoadCast(l, nil)) }

// playFor returns the mean milliseconds of some ticks with one input held.
func playFor(w *world.World, ticks int, in world.Input) float64 {
	return nanoseconds(ticks*1e6, func() {
		for range ticks {
			w.Step(in)
		}
	})
}

// alarm returns the cost of a tick in each second of three minutes, in which the
// player runs out of the plaza and then stands still.
func alarm() (seconds []float64) {
	const runTicks = 200
	w := newHorde(ownCast)
	for range 180 {
		cost := 0.0
		for range second {
			in := world.Wait
			if w.Tick < runTicks {
				in = world.Right | world.Run
			}
			cost += playFor(w, 1, in) / second
		}
		seconds = append(seconds, cost)
	}
	return seconds
}

func timeHorde() {
	const frame = 1000.0 / second
	// The runs are identical, so each second's median over them is its own cost.
	runs := [][]float64{alarm(), alarm(), alarm()}
	var seconds []float64
	for i := range runs[0] {
		seconds = append(seconds, median([]float64{runs[0][i], runs[1][i], runs[2][i]}))
	}
	patrol := race(5, func() float64 { return playFor(newHorde(ownCast), 10*second, world.Wait) })[0]
	row("A tick of the horde of 10,000, on patrol", "ms", patrol, "a frame at 60 Hz", frame, 0)
	row("The same, at the alarm's height", "ms", slices.Max(seconds[:30]), "a frame at 60 Hz", frame, 0)
	row("The same, three minutes in", "ms", mean(seconds[150:]), "its first 30 s", mean(seconds[:30]), 1/1.5)
}

func timeBrains() {
	names := guard.Source(nil).Names()
	texts := map[string]string{"`veteran` with a rule on `health`": "{extends: veteran, rules: [{from: calm, when: health <= 1, to: Look}]}"}
	for _, name := range names {
		texts["`"+name+"`"] = "extends: " + name
	}
	patrol := func(text string) func() float64 {
		return func() float64 {
			return playFor(newHorde(func(*level.Level) world.Cast { return castOf(text) }), 4*second, world.Wait)
		}
	}
	slowest, worst := "", []float64{0, 1}
	for name, text := range texts {
		if ms := race(5, patrol(text), patrol("extends: soldier")); ms[0]/ms[1] > worst[0]/worst[1] {
			slowest, worst = name, ms
		}
	}
	row(fmt.Sprintf("The horde on patrol with the slowest brain, %s", slowest), "ms", worst[0], "with `soldier`", worst[1], 1/1.5)
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
