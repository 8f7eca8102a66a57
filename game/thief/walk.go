package thief

import (
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/world"
)

// sneak walks to a tile as soon as that can be done unseen. If it cannot, he takes his chance.
func (t *thief) sneak(goal nav.Cell) {
	goals := []nav.Cell{goal}
	// He looks one step ahead, so that he does not walk into a trap.
	next := t.history.step + 1
	if next < len(t.steps) && t.steps[next].Verb == Go {
		then := t.steps[next].cell(t.world.Level)
		if t.world.Squad.Grid().Connected(goal, then) {
			goals = append(goals, then)
		}
	}
	t.follow(func() []world.Input { return t.planTo(goals) })
	if nav.CellAt(t.world.Player.Pos) != goal {
		t.hurry(goal, world.Wait)
	}
}

// follow makes a plan from the middle of his tile, and keeps to it whatever happens.
func (t *thief) follow(plan func() []world.Input) {
	const offCentre = 0.2 // tiles, past which he would catch on corners
	at := t.world.Player.Pos
	if !at.Within(offCentre, nav.CellAt(at).Center()) {
		t.hurry(nav.CellAt(at), world.Wait)
	}
	if !t.canMove() {
		return
	}
	for _, in := range t.sharedPlan(plan) {
		if t.canMove() {
			t.act(Act{Input: in})
		}
	}
}

// sharedPlan makes a plan, unless another run has made it. It does not wait for a run
// that is making the same one, since that run may be paused.
func (t *thief) sharedPlan(plan func() []world.Input) []world.Input {
	t.history.world = t.world.Hash()
	if known, ok := t.plans.Load(t.history); ok {
		return known.([]world.Input)
	}
	inputs := plan()
	if !t.stopped { // or else it is unfinished
		t.plans.Store(t.history, inputs)
	}
	return inputs
}

// hurry goes to a tile by the shortest way, whoever sees it. He waits at a shut gate.
func (t *thief) hurry(goal nav.Cell, gait world.Input) {
	const nearEnough = 0.1 // tiles
	player := &t.world.Player
	next, plannedIn := player.Pos, nav.CellAt(player.Pos)
	for stuck := 0; t.canMove() && !player.Pos.Within(nearEnough, goal.Center()); stuck++ {
		if stuck == patience {
			t.giveUp("a gate or a soldier has been in his way for a minute")
			return
		}
		here := nav.CellAt(player.Pos)
		if here != plannedIn {
			next, plannedIn, stuck = player.Pos, here, 0
		}
		if player.Pos.Within(nearEnough, next) {
			next = t.nextCorner(goal)
		}
		in := Toward(player.Pos, next) | gait
		if t.gateAhead(next) {
			in, next = world.Wait, player.Pos
		}
		t.act(Act{Input: in})
	}
}

// nextCorner returns where to head for. If gates are in every way, he heads for one, which a key may open.
func (t *thief) nextCorner(goal nav.Cell) geom.Vec {
	at := t.world.Player.Pos
	corners, err := t.finder.Route(t.world.Squad.Grid(), at, goal.Center(), guard.Radius)
	if err != nil {
		corners, _ = t.finder.Route(t.openGround(), at, goal.Center(), guard.Radius)
	}
	if len(corners) > 0 {
		return corners[0].Center()
	}
	return goal.Center()
}

// gateAhead reports whether his next step toward a point would be into a shut gate.
func (t *thief) gateAhead(toward geom.Vec) bool {
	at := t.world.Player.Pos
	ahead := nav.CellAt(at.Add(toward.Sub(at).Unit().Scale(2 * guard.Radius)))
	return !t.world.Squad.Grid().Walkable(ahead) && t.openGround().Walkable(ahead)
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
