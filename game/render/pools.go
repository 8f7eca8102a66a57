package render

import (
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/perception"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/world"
)

// A pool is the ground that one lamp lights: the fan from the lamp to its rim.
type pool struct {
	perception.Lamp
	rim []geom.Vec // clockwise, and back to the start
}

func newPool(grid *nav.Grid, lamp perception.Lamp) *pool {
	all := geom.Cone{Apex: lamp.Pos, Heading: east, Edge: geom.Heading(180), Range: lamp.Radius}
	return &pool{lamp, grid.AppendOutline(nil, all)}
}

func (p *pool) bounds() paint.Rect { return paint.Around(p.Pos, 2*p.Radius, 2*p.Radius) }

// eachEdge visits the pieces of the rim, with the way out of the pool, and whether a wall stands there.
func (p *pool) eachEdge(grid *nav.Grid, visit func(from, to, out geom.Vec, wall bool)) {
	const least = 1e-3 // tiles
	for i := 1; i < len(p.rim); i++ {
		from, to := p.rim[i-1], p.rim[i]
		if from.Within(least, to) {
			continue
		}
		out := from.Sub(to).Unit().Right()
		visit(from, to, out, grid.At(nav.CellAt(from.Lerp(to, 0.5).Add(out.Scale(least)))) == nav.Wall)
	}
}

// pools are those that show. Their shapes are kept until a gate moves.
type pools struct {
	shown  []*pool
	byLamp map[int]*pool
	level  *level.Level
	open   level.Gates
}

// gather lists the pools of the lit lamps that reach into a part of the map.
func (ps *pools) gather(w *world.World, seen paint.Rect) {
	const mostKept = 4096
	if ps.level != w.Level || ps.open != w.Open || len(ps.byLamp) > mostKept {
		ps.level, ps.open, ps.byLamp = w.Level, w.Open, map[int]*pool{}
	}
	ps.shown = ps.shown[:0]
	eachLampShining(w, seen, func(i int, lamp perception.Lamp) {
		if lamp.Out {
			return
		}
		if ps.byLamp[i] == nil {
			ps.byLamp[i] = newPool(w.Squad.Grid(), lamp)
		}
		ps.shown = append(ps.shown, ps.byLamp[i])
	})
}

// eachLampShining visits the lamps whose light would reach into a part of the map, lit or not.
func eachLampShining(w *world.World, seen paint.Rect, visit func(index int, lamp perception.Lamp)) {
	light := w.Squad.Light()
	for i := range light.Near(seen.Center(), math.Hypot(seen.W, seen.H)/2+perception.MaxLampRadius) {
		lamp := light.Lamp(i)
		if seen.Clamp(lamp.Pos).Within(lamp.Radius, lamp.Pos) {
			visit(i, lamp)
		}
	}
}
