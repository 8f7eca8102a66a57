// Package autoplay plays a level from a short route, so that its winning
// recordings can be made again whenever it is tuned.
package autoplay

import (
	"fmt"
	"strings"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/world"
)

// Play plays a route, which has a step on each line:
//
//	go X Y      walk to that tile unseen, waiting wherever that takes
//	walk X Y    walk to that tile by the shortest way, seen or not
//	run X Y     the same, at a run
//	until N S   wait until the soldier named N is in the state S
//	N WORDS     hold inputs for N ticks, as in a script
//
// Blank lines, and anything after a #, are ignored.
func Play(run *replay.Run, route string) error {
	var goals []nav.Cell // steps that follow each other are planned together
	for i, line := range strings.Split(route+"\n0 wait", "\n") {
		line, _, _ = strings.Cut(line, "#")
		var goal nav.Cell
		if _, err := fmt.Sscanf(line, "go %d %d", &goal.X, &goal.Y); err == nil {
			goals = append(goals, goal)
			continue
		} else if strings.TrimSpace(line) == "" {
			continue
		}
		err := sneak(run, goals)
		goals = nil
		if err == nil {
			err = perform(run, line)
		}
		if err != nil {
			return fmt.Errorf("before line %d: %w", i+2, err)
		}
	}
	return nil
}

func perform(run *replay.Run, line string) error {
	var name, state string
	if _, err := fmt.Sscanf(line, "until %s %s", &name, &state); err == nil {
		return await(run, name, state)
	}
	var goal nav.Cell
	for word, gait := range map[string]world.Input{"walk": world.Wait, "run": world.Run} {
		if _, err := fmt.Sscanf(line, word+" %d %d", &goal.X, &goal.Y); err == nil {
			return hurry(run, goal, gait)
		}
	}
	script, err := replay.Parse("the route", []byte("inputs: "+line))
	if err != nil {
		return err
	}
	for _, in := range script.Inputs {
		run.Step(in)
	}
	return nil
}

func await(run *replay.Run, name, state string) error {
	squad := &run.World.Squad
	for range mostTicks {
		for i := range squad.Len() {
			g := squad.Guard(i)
			if g.Name() == name && g.State().Name == state {
				return nil
			}
		}
		run.Step(world.Wait)
	}
	return fmt.Errorf("%s never enters %s", name, state)
}

// Toward returns the keys that lead from one point to another.
func Toward(from, to geom.Vec) (in world.Input) {
	best := -1.0
	for _, across := range []world.Input{world.Wait, world.Left, world.Right} {
		for _, down := range []world.Input{world.Wait, world.Up, world.Down} {
			along := (across | down).Way().Dot(to.Sub(from))
			if along > best {
				in, best = across|down, along
			}
		}
	}
	return in
}
