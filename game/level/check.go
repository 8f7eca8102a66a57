package level

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/files"
)

// CheckWays finds waypoints, exits and loot that cannot be walked to, even with
// these gates open. Such a level can still be played.
func (l *Level) CheckWays(open Gates) (problems problem.List) {
	grid := l.Grid(open)
	for _, s := range l.Soldiers {
		points, last := s.Route.Points, 0
		for i, p := range points {
			switch {
			case l.standing(grid, points[0]) != nil || slices.Contains(points[:i], p):
			case grid.Connected(nav.CellAt(points[0]), nav.CellAt(p)):
				last = i
			default:
				why := "walls or water enclose it"
				if err := l.standing(grid, p); err != nil {
					why = fmt.Sprintf("it lies %v", err)
				}
				problems.Add(s.At.Errorf("soldier %q cannot walk from waypoint %d %s to waypoint %d %s: %s",
					s.Name, last+1, l.spell(points[last]), i+1, l.spell(p), why))
			}
		}
	}
	if l.Hearts == 0 || l.standing(grid, l.Player) != nil {
		return problems
	}
	everyGate := l.Grid(^Gates(0))
	for what, regions := range map[string][]Region{"exit": l.Exits, "loot": l.Loot} {
		for _, region := range regions {
			if l.canReach(grid, region) {
				continue
			}
			why := "walls or water enclose it"
			if l.canReach(everyGate, region) {
				why = "it lies behind a gate that the level's brain never opens"
			}
			problems.Add(region.At.Errorf("the player cannot reach the %s at %s: %s", what, l.spell(region.Center()), why))
		}
	}
	return problems.Sorted()
}

func (l *Level) canReach(grid *nav.Grid, region Region) bool {
	from := nav.CellAt(l.Player)
	for c := range region.cells(grid, region.Margin()+0.2) {
		if grid.Connected(from, c) {
			return true
		}
	}
	return false
}

// CheckNext finds a next level that is not there.
func (l *Level) CheckNext(read files.Reader) problem.List {
	if l.Next == "" || IsBuiltin(l.Next) {
		return nil
	}
	at := problem.Place{File: l.Ref}
	switch _, err := read(l.Next); {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist) && path.Ext(l.Next) == "":
		return problem.List{at.Errorf("next: %s", problem.Unknown("level", path.Base(l.Next), Names()))}
	default:
		return problem.List{at.Errorf("next: %v", err)}
	}
}
