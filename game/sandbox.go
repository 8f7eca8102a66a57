package game

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/ui"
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
	pointer geom.Vec   // in pixels
	wheel   float64    // notches that have not yet made a step of zoom
	colors  map[string]paint.Color
}

var hordeSizes = []int{1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 100_000}

func (g *Game) hasTools() bool { return g.level().Sandbox && level.HordeSize(g.level().Ref) == 0 }

func (g *Game) controlSandbox(f input.Frame, pointerTaken bool) {
	box, p := &g.sandbox, f.Pointer
	if n := level.HordeSize(g.level().Ref); n > 0 && f.Pressed.Has(input.Fewer|input.More) {
		g.resizeHorde(n, f.Pressed.Has(input.More))
	}
	if box.pointer = p.At; !g.hasTools() {
		box.tool = inspect
	}
	switch {
	case box.route != nil && (f.Pressed.Has(input.Confirm) || p.Other):
		g.placeSoldier(!pointerTaken)
	case pointerTaken:
	case box.tool == place && p.Pressed:
		g.addWaypoint(g.onMap(p.At))
	case box.tool == remove && p.Pressed, g.hasTools() && p.Other:
		if who, ok := g.soldierUnder(p); ok {
			g.edit(replay.Edit{Remove: int(who) + 1})
		}
	default:
		g.pointAtMap(p)
	}
}

func (g *Game) edit(edit replay.Edit) {
	if err := g.session.Edit(edit); err != nil {
		g.Refuse(err)
	}
}

// addWaypoint lays a point, or ends the route if the point is already on it.
func (g *Game) addWaypoint(at geom.Vec) {
	box, grid, cell := &g.sandbox, g.session.World().Squad.Grid(), nav.CellAt(at)
	g.devices.Pad.Steering = false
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

func (g *Game) toolbar() []ui.Chip {
	if n := level.HordeSize(g.level().Ref); n > 0 {
		cost := g.session.TickCost
		return []ui.Chip{
			{Label: fmt.Sprintf("%s soldiers: %.2f ms a tick", thousands(n), float64(cost)/float64(time.Millisecond)), Lit: true},
			{Label: "fewer", Control: input.Fewer}, {Label: "more", Control: input.More},
			{Label: "zoom out", Control: input.ZoomOut}, {Label: "zoom in", Control: input.ZoomIn},
		}
	}
	if !g.hasTools() {
		return nil
	}
	box := &g.sandbox
	if box.route != nil {
		return []ui.Chip{
			{Label: "Add waypoints, or"},
			{Label: "place him", Control: input.Confirm, Lit: true}, {Label: "cancel", Control: input.Menu},
		}
	}
	pick := func(label string, t tool, brain string) ui.Chip {
		return ui.Chip{Label: label, Lit: box.tool == t && (t != place || box.brain == brain), Swatch: g.coat(brain), Press: func() { box.tool, box.brain = t, brain }}
	}
	chips := []ui.Chip{pick("inspect", inspect, ""), pick("remove", remove, "")}
	brains := guard.Source(nil).Names()
	for _, role := range g.session.World().Cast.Roles {
		if !slices.Contains(brains, role.Name) {
			brains = append(brains, role.Name)
		}
	}
	for _, brain := range brains {
		chips = append(chips, pick(brain, place, brain))
	}
	return chips
}

// coat returns the colour of a built-in brain's soldiers, or none.
func (g *Game) coat(name string) paint.Color {
	if g.sandbox.colors == nil {
		g.sandbox.colors = map[string]paint.Color{}
		for _, name := range guard.Source(nil).Names() {
			if brain, err := guard.LoadBrain(name, guard.Vocabulary()); err == nil {
				g.sandbox.colors[name] = paint.From(brain.Look.Coat).Shade(1.2)
			}
		}
	}
	return g.sandbox.colors[name]
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d,%03d", n/1000, n%1000)
}
