package level

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// CheckWays finds waypoints, exits and loot that cannot be walked to, even with
// these gates open. Such a level can still be played.
func (l *Level) CheckWays(open Gates) (problems problem.List) {
	grid := l.Grid(open)
	for _, s := range l.Soldiers {
		problems.Add(l.checkRoute(grid, s)...)
	}
	if l.Hearts == 0 || l.standing(grid, l.Player) != nil {
		return problems
	}
	everyGate := sync.OnceValue(func() *nav.Grid { return l.Grid(^Gates(0)) })
	for what, regions := range map[string][]Region{"exit": l.Exits, "loot": l.Loot} {
		for _, region := range regions {
			if l.canReach(grid, region) {
				continue
			}
			why := "walls or water enclose it"
			if l.canReach(everyGate(), region) {
				why = "it lies behind a gate that the level's brain never opens"
				if l.Switches != nil {
					why += ", and nor does a lever or a key that he can get to"
				}
			}
			problems.Add(region.At.Errorf("the player cannot reach the %s at %s: %s", what, l.spell(region.Center()), why))
		}
	}
	return problems.Sorted()
}

// Openable returns some gates, with all those that the player can then open by switches.
// It takes every plate to be pressed, since a soldier may do that.
func (l *Level) Openable(open Gates) Gates {
	for l.Switches != nil {
		var on Switches
		grid := l.Grid(open)
		for i, s := range l.Switches {
			const leverReach = 1.2 // tiles, from the middle of the one that he stands on
			if s.Kind == Plate || s.Kind == Key && l.canReach(grid, s.Region) || s.Kind == Lever && l.canStandBy(grid, s.Region, leverReach) {
				on |= 1 << i
			}
		}
		if l.OpenedBy(on)&^open == 0 {
			break
		}
		open |= l.OpenedBy(on)
	}
	return open
}

// checkRoute reports the first waypoint that is cut off.
func (l *Level) checkRoute(grid *nav.Grid, s Soldier) problem.List {
	points := s.Route.Points
	i := slices.IndexFunc(points, func(p geom.Vec) bool { return !grid.Connected(nav.CellAt(points[0]), nav.CellAt(p)) })
	if i <= 0 { // a bad start has been reported already
		return nil
	}
	why := "walls or water enclose it"
	if err := l.standing(grid, points[i]); err != nil {
		why = fmt.Sprintf("it lies %v", err)
	}
	return problem.List{s.At.Errorf("soldier %q cannot walk from waypoint %d %s to waypoint %d %s: %s",
		s.Name, i, l.spell(points[i-1]), i+1, l.spell(points[i]), why)}
}

func (l *Level) canReach(grid *nav.Grid, region Region) bool {
	return l.canStandBy(grid, region, region.Margin()+0.2)
}

func (l *Level) canStandBy(grid *nav.Grid, region Region, margin float64) bool {
	from := nav.CellAt(l.Player)
	for c := range region.cells(grid, margin) {
		if grid.Connected(from, c) {
			return true
		}
	}
	return false
}

// CheckExit finds a level that cannot be won.
func (l *Level) CheckExit() problem.List {
	if len(l.Exits) > 0 || l.Sandbox || l.Hearts == 0 {
		return nil
	}
	const advice = `add an object of the class "exit", give the level's brain a "win", or set the map's property "sandbox"`
	return problem.List{problem.Place{File: l.Ref}.Warnf("there is no exit, so the level cannot be won; %s", advice)}
}

// CheckNext finds a next level that is not there.
func (l *Level) CheckNext(read files.Reader) problem.List {
	if l.Next == "" || IsBuiltin(l.Next) {
		return nil
	}
	at := problem.Place{File: l.Ref}
	_, err := read(l.Next)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return problem.List{at.Errorf("next: %s", missing(l.Next))}
	default:
		return problem.List{at.Errorf("next: %v", problem.From(err, problem.Place{File: l.Next}))}
	}
}

func (r *reader) checkStarts(players []Region) {
	grid := r.Grid(0)
	check := func(who string, p geom.Vec, at problem.Place) {
		if err := r.standing(grid, p); err != nil {
			r.problems.Add(at.Errorf("%s starts %v, at %s; move him onto the floor", who, err, r.spell(p)))
		}
	}
	switch len(players) {
	case 0:
		r.problems.Add(r.at(0).Errorf(`there is no player; add a point object and set its Class (Type, before Tiled 1.9) to "player"`))
	case 1:
		check("the player", r.Player, players[0].At)
	default:
		r.problems.Add(players[1].At.Errorf("there are %d players; keep one", len(players)))
	}
	for _, s := range r.Soldiers {
		check(fmt.Sprintf("soldier %q", s.Name), s.Route.Points[0], s.At)
	}
}

// standing says why nobody can stand at p, if so.
func (l *Level) standing(grid *nav.Grid, p geom.Vec) error {
	switch c := nav.CellAt(p); {
	case !onGrid(grid, p):
		return errors.New("beyond the map's edge")
	case grid.Walkable(c):
		return nil
	case grid.At(c) == nav.Water:
		return errors.New("in water")
	case l.Ground.Walkable(c):
		return errors.New("in a shut gate")
	}
	return errors.New("in a wall")
}

func onGrid(grid *nav.Grid, p geom.Vec) bool {
	width, height := grid.Size()
	return p.X >= 0 && p.Y >= 0 && p.X < float64(width) && p.Y < float64(height)
}
