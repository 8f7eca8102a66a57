package thief

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/world"
)

// CheckLevel finds the steps that name a tile or a soldier that the level lacks.
func CheckLevel(steps []Step, l *level.Level) (problems problem.List) {
	ground := sync.OnceValue(func() *nav.Grid { return l.Grid(^level.Gates(0)) })
	for _, step := range steps {
		var err error
		switch step.Verb {
		case Go, Walk, Run:
			err = step.checkTile(l, ground())
		case Until:
			soldiers, _ := soldiersNamed(l, step.About)
			if soldiers == nil {
				err = unknownSoldier(l, step.About)
			}
		}
		problems.Add(problem.From(err, step.At)...)
	}
	return problems
}

// CheckBrains finds the steps that name a state or a rule that the brains lack.
func CheckBrains(steps []Step, l *level.Level, cast world.Cast) (problems problem.List) {
	for _, step := range steps {
		var err error
		switch step.Verb {
		case Until:
			err = step.checkState(l, cast)
		case Rewire:
			err = step.checkRewire(l, cast)
		}
		problems.Add(problem.From(err, step.At)...)
	}
	return problems
}

func (s Step) cell(l *level.Level) nav.Cell {
	tile := s.Tile.Sub(l.Origin)
	return nav.Cell{X: int16(tile.X), Y: int16(tile.Y)}
}

func (s Step) checkTile(l *level.Level, ground *nav.Grid) error {
	width, height := ground.Size()
	bounds := image.Rect(0, 0, width, height).Add(l.Origin)
	var why string
	switch {
	case !s.Tile.In(bounds):
		why = fmt.Sprintf("the map's tiles go from (%d, %d) to (%d, %d)", bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1)
	case !ground.Walkable(s.cell(l)):
		why = "it is a wall, or water"
	case !ground.Connected(nav.CellAt(l.Player), s.cell(l)):
		why = "walls or water enclose it"
	default:
		return nil
	}
	return fmt.Errorf("the player cannot get to the tile (%d, %d): %s", s.Tile.X, s.Tile.Y, why)
}

func (s Step) checkState(l *level.Level, cast world.Cast) error {
	soldiers, state := soldiersNamed(l, s.About)
	isAction := func(word fsm.Word) bool { return strings.EqualFold(word.Name, state) }
	if soldiers == nil || slices.ContainsFunc(guard.Vocabulary().Words().Actions, isAction) {
		return nil // a brain that never does an action may be just what a trial looks for
	}
	var known []string
	for _, i := range soldiers {
		for _, its := range cast.Roles[l.Soldiers[i].Role].Brain.States {
			if answersTo(&its, state) {
				return nil
			}
			known = append(known, its.Name)
		}
	}
	return fmt.Errorf("soldier %q: %s", l.Soldiers[soldiers[0]].Name, problem.Unknown("state", state, known))
}

func unknownSoldier(l *level.Level, text string) error {
	name, _, _ := strings.Cut(text, " ")
	return errors.New(problem.Unknown("soldier", name, l.SoldierNames()))
}

// soldiersNamed returns those whose name is the longest that begins a text, and the rest of it.
func soldiersNamed(l *level.Level, text string) (soldiers []int, rest string) {
	for end := strings.LastIndex(text, " "); end > 0; end = strings.LastIndex(text[:end], " ") {
		for i := range l.Soldiers {
			if strings.EqualFold(l.Soldiers[i].Name, text[:end]) {
				soldiers = append(soldiers, i)
			}
		}
		if soldiers != nil {
			return soldiers, text[end+1:]
		}
	}
	return nil, ""
}

// answersTo goes by a state's action too, since a trial cannot know what a student will call it.
func answersTo(state *fsm.State, name string) bool {
	return strings.EqualFold(state.Name, name) || slices.ContainsFunc(state.Do, func(c fsm.Call) bool { return strings.EqualFold(c.Action, name) })
}
