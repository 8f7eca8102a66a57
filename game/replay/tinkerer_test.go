package replay_test

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/thief"
	"github.com/cudgel/cudgel/game/world"
)

// A tinkerer is a brawler who also walks to lamps, switches, altars, loot and
// soldiers' backs, and uses whatever he finds there.
type tinkerer struct {
	*brawler
	finder nav.Finder
	goal   func(*world.World) geom.Vec // nil while he brawls
}

func (p *tinkerer) input(w *world.World) world.Input {
	if w.Tick == 0 || p.IntN(8*second) == 0 {
		p.chooseGoal(w)
	}
	if p.goal == nil {
		return p.brawler.input(w)
	}
	if p.IntN(6) == 0 {
		next := p.goal(w)
		corners, _ := p.finder.Route(w.Squad.Grid(), w.Player.Pos, next, guard.Radius) // with no route, he walks straight
		if len(corners) > 0 {
			next = corners[0].Center()
		}
		p.held = thief.Toward(w.Player.Pos, next)
	}
	if p.IntN(second/2) == 0 {
		return p.held | world.Use
	}
	return p.held
}

func (p *tinkerer) chooseGoal(w *world.World) {
	l := w.Level
	goTo := func(place geom.Vec) { p.goal = func(*world.World) geom.Vec { return place } }
	things := slices.Concat(l.Altars, l.Loot)
	switch {
	case l.Switches != nil && p.IntN(2) == 0:
		goTo(l.Switches[p.IntN(len(l.Switches))].Center())
	case l.Dark && l.Lamps != nil && p.IntN(2) == 0:
		goTo(l.Lamps[p.IntN(len(l.Lamps))].Pos)
	case l.Picks > 0 && p.IntN(2) == 0:
		soldier := p.IntN(len(l.Soldiers))
		p.goal = func(w *world.World) geom.Vec {
			g := w.Squad.Guard(soldier)
			return g.Pos.Sub(g.Heading)
		}
	case things != nil && p.IntN(3) == 0:
		goTo(things[p.IntN(len(things))].Center())
	default:
		p.goal = nil
	}
}

// step plays a tick. If he uses a mind in it, he makes any change that is permitted.
func (p *tinkerer) step(t testing.TB, run *replay.Run) []world.Event {
	w := run.World
	in := p.input(w)
	if !in.Has(world.Use) {
		return run.Step(in)
	}
	thing, ok := w.Usable()
	if !ok || thing.Kind != world.UseMind || w.Picks() == 0 {
		return run.Step(in)
	}
	choices := w.Choices(thing.Who)
	if choices == nil || run.Ahead() { // with tape ahead, an edit made there could come first
		return run.Step(in)
	}
	mustEdit(t, run, replay.Edit{Rewire: &choices[p.IntN(len(choices))]})
	return run.World.Events()
}
