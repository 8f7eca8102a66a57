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

// sandbox is the state of the mouse's tools.
type sandbox struct {
	tool    tool
	brain   string     // of the soldier to place
	route   []geom.Vec // laid so far
	aiming  bool       // the next click says where a post looks
	pointer geom.Vec   // in pixels
	colors  map[string]paint.Color
}

var hordeSizes = []int{1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 100_000}

func (g *Game) hasTools() bool { return g.level().Sandbox && level.HordeSize(g.level().Ref) == 0 }

func (g *Game) controlSandbox(f input.Frame, pointerTaken bool) {
	box, p := &g.sandbox, f.Pointer
	if n := level.HordeSize(g.level().Ref); n > 0 && f.Pressed.Has(input.Fewer|input.More) {
		g.resizeHorde(n, f.Pressed.Has(input.More))
	}
	g.zoomBy(p, pointerTaken)
	box.pointer = p.At
	box.aiming = box.aiming && box.route != nil
	if !g.hasTools() {
		box.tool = inspect
	}
	switch {
	case box.route != nil && (f.Pressed.Has(input.Confirm) || p.Other):
		g.placeSoldier(!pointerTaken)
	case pointerTaken:
	case box.aiming && p.Clicked:
		g.placeSoldier(true)
	case box.tool == place && p.Clicked:
		g.addWaypoint(g.onMap(p.At))
	case box.tool == remove && p.Clicked, g.hasTools() && p.Other:
		if who, ok := g.soldierUnder(p); ok {
			g.edit(replay.Edit{Remove: int(who) + 1})
		}
	case p.Clicked || p.Other:
		if who, ok := g.soldierUnder(p); ok {
			g.session.Pick(who)
			g.scene.Inspector = true
		}
	}
}

// aim returns where the next point of a route would be. A finger does not
// hover, so it shows none ahead of the last.
func (g *Game) aim() geom.Vec {
	if route := g.sandbox.route; route != nil && g.devices.Last == input.Touch {
		return route[len(route)-1]
	}
	return g.onMap(g.sandbox.pointer)
}

func (g *Game) edit(edit replay.Edit) {
	if err := g.session.Edit(edit); err != nil {
		g.Refuse(err)
	}
}

// addWaypoint lays a point, or ends the route if the point is already on it.
func (g *Game) addWaypoint(at geom.Vec) {
	box, grid, cell := &g.sandbox, g.session.World().Squad.Grid(), nav.CellAt(at)
	switch {
	case slices.Contains(box.route, cell.Center()):
		g.placeSoldier(false)
	case !grid.Walkable(cell) || box.route != nil && !grid.Connected(nav.CellAt(box.route[0]), cell):
		g.tell("He cannot walk there.")
	default:
		box.route = append(box.route, cell.Center())
	}
}

func (g *Game) placeSoldier(aimed bool) {
	roles := len(g.session.World().Cast.Roles)
	edit := replay.Edit{Role: g.sandbox.brain, Route: g.sandbox.route}
	if len(edit.Route) == 1 && aimed { // a post faces the pointer
		edit.Facing = math.Round(g.onMap(g.sandbox.pointer).Sub(edit.Route[0]).Degrees())
	}
	g.edit(edit)
	if g.sandbox.route = nil; len(g.session.World().Cast.Roles) > roles {
		g.showBrains(false)
	}
}

func (g *Game) resizeHorde(n int, more bool) {
	i, exact := slices.BinarySearch(hordeSizes, n)
	if !more {
		i--
	} else if exact {
		i++
	}
	if i >= 0 && i < len(hordeSizes) {
		g.open(level.HordeRef(hordeSizes[i]), nil)
	}
}
