package game

import (
	"math"
	"slices"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
)

// A tool is what a click on the map does.
type tool uint8

const (
	inspect tool = iota
	place
	remove
)

// sandbox is the tools that place and remove soldiers, and resize the horde.
type sandbox struct {
	*shared

	tool    tool
	brain   string     // of the soldier to place
	route   []geom.Vec // laid so far
	aiming  bool       // the next click says where a post looks
	pointer geom.Vec   // in pixels
	colors  map[string]paint.Color
}

var hordeSizes = []int{1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 100_000}

func (s *sandbox) hasTools() bool {
	return s.runner.level().Sandbox && level.HordeSize(s.runner.level().Ref) == 0
}

// control works the tool in hand, and reports whether that used the frame's click.
func (s *sandbox) control(frame input.Frame, pointerTaken bool) (used bool) {
	p := frame.Pointer
	s.pointer = p.At
	s.aiming = s.aiming && s.route != nil
	if !s.hasTools() {
		s.tool = inspect
	}
	switch {
	case s.route != nil && (frame.Pressed.Has(input.Confirm) || p.Other):
		s.placeSoldier(!pointerTaken)
	case pointerTaken:
		return false
	case s.aiming && p.Clicked:
		s.placeSoldier(true)
	case s.tool == place && p.Clicked:
		s.addWaypoint(s.pointerOnMap())
	case s.tool == remove && p.Clicked, s.hasTools() && p.Other:
		if who, ok := s.runner.soldierAt(s.pointerOnMap()); ok {
			s.edit(replay.Edit{Remove: int(who) + 1})
		}
	default:
		return false
	}
	return true
}

func (s *sandbox) pointerOnMap() geom.Vec {
	return s.runner.view.Camera.OnMap(s.pointer.Scale(1 / s.canvas.Scale))
}

// aim returns where the next point of a route would be. A finger does not
// hover, so it shows none ahead of the last.
func (s *sandbox) aim() geom.Vec {
	if s.route != nil && s.devices.Last == input.Touch {
		return s.route[len(s.route)-1]
	}
	return s.pointerOnMap()
}

func (s *sandbox) edit(edit replay.Edit) {
	if err := s.workshop.Arrange(edit); err != nil {
		s.notices.refuse(err)
	}
}

// addWaypoint lays a point, or ends the route if the point is already on it.
func (s *sandbox) addWaypoint(at geom.Vec) {
	grid, cell := s.runner.world().Squad.Grid(), nav.CellAt(at)
	switch {
	case slices.Contains(s.route, cell.Center()):
		s.placeSoldier(false)
	case !grid.Walkable(cell) || s.route != nil && !grid.Connected(nav.CellAt(s.route[0]), cell):
		s.notices.tell("He cannot walk there.")
	default:
		s.route = append(s.route, cell.Center())
	}
}

func (s *sandbox) placeSoldier(aimed bool) {
	edit := replay.Edit{Role: s.brain, Route: s.route}
	if len(edit.Route) == 1 && aimed { // a post faces the pointer
		edit.Facing = math.Round(s.pointerOnMap().Sub(edit.Route[0]).Degrees())
	}
	s.edit(edit)
	s.route = nil
}

func (s *sandbox) controlHorde(pressed input.Control) {
	size := level.HordeSize(s.runner.level().Ref)
	if size == 0 || !pressed.Has(input.Fewer|input.More) {
		return
	}
	i, exact := slices.BinarySearch(hordeSizes, size)
	if !pressed.Has(input.More) {
		i--
	} else if exact {
		i++
	}
	if i >= 0 && i < len(hordeSizes) {
		s.loader.open(level.HordeRef(hordeSizes[i]), nil)
	}
}
