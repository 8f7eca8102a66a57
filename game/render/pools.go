package render

import (
	"math"
	"slices"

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
	rim  []geom.Vec  // clockwise, and back to the start
	open level.Gates // when it was last found to have this shape
}

func newPool(grid *nav.Grid, lamp perception.Lamp) *pool {
	all := geom.Cone{Apex: lamp.Pos, Heading: east, Edge: geom.Heading(180), Range: lamp.Radius}
	return &pool{Lamp: lamp, rim: grid.AppendOutline(nil, all)}
}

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

// pools are those that show. A pool is the same one for as long as its shape is.
type pools struct {
	shown, some []*pool
	byLamp      map[int]*pool
	level       *level.Level
}

// gather lists the pools of the lit lamps that reach into a part of the map.
func (ps *pools) gather(w *world.World, part paint.Rect) {
	const mostKept = 8192
	if ps.level != w.Level || len(ps.byLamp) > max(mostKept, 2*len(ps.shown)) {
		ps.level, ps.byLamp = w.Level, map[int]*pool{}
	}
	ps.shown = ps.shown[:0]
	eachLampShining(w, part, func(i int, lamp perception.Lamp) {
		if lamp.Out {
			return
		}
		if old := ps.byLamp[i]; old == nil || old.open != w.Open {
			fresh := newPool(w.Squad.Grid(), lamp)
			if old == nil || !slices.Equal(old.rim, fresh.rim) {
				ps.byLamp[i] = fresh
			}
			ps.byLamp[i].open = w.Open
		}
		ps.shown = append(ps.shown, ps.byLamp[i])
	})
}

// reaching returns those that reach into a smaller part. They are valid until the next call.
func (ps *pools) reaching(part paint.Rect) []*pool {
	ps.some = ps.some[:0]
	for _, p := range ps.shown {
		if reaches(p.Lamp, part) {
			ps.some = append(ps.some, p)
		}
	}
	return ps.some
}

func reaches(lamp perception.Lamp, part paint.Rect) bool {
	return part.Clamp(lamp.Pos).Within(lamp.Radius, lamp.Pos)
}

// eachLampShining visits the lamps whose light would reach into a part of the map, lit or not.
func eachLampShining(w *world.World, seen paint.Rect, visit func(index int, lamp perception.Lamp)) {
	light := w.Squad.Light()
	for i := range light.Near(seen.Center(), math.Hypot(seen.W, seen.H)/2+perception.MaxLampRadius) {
		lamp := light.Lamp(i)
		if reaches(lamp, seen) {
			visit(i, lamp)
		}
	}
}
