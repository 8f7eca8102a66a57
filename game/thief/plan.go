package thief

import (
	"image"
	"slices"

	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/world"
)

const (
	restSlots = 8   // for which he must stay safe where a plan ends
	detour    = 24  // tiles, that he may stray from the shortest way
	farthest  = 600 // tiles: he does not plan a longer walk

	// mostWork is the slots that he foresees, times the soldiers. So among an army he looks less far ahead.
	mostWork = 300_000
)

// A goal returns the tiles on which a plan may end in a slot.
type goal func(slot int) *tiles

// planTo returns the inputs that take the player to the first of some tiles unseen,
// or none if nothing does. If he can, he gets there in time to go on to the second.
func (t *thief) planTo(cells []nav.Cell) []world.Input {
	in, length := t.windowFor(cells)
	var goals []goal
	for _, c := range cells {
		tile := in.only(c)
		goals = append(goals, func(int) *tiles { return tile })
	}
	return t.plan(t.forecast(in), goals, length)
}

// windowFor returns a window round the shortest way through some tiles, and that way's length.
func (t *thief) windowFor(cells []nav.Cell) (in window, length float64) {
	ground, at := t.openGround(), t.world.Player.Pos
	bounds := around(nav.CellAt(at), detour)
	for _, c := range cells {
		corners, _ := t.finder.Route(ground, at, c.Center(), guard.Radius)
		for _, corner := range append(corners, c) {
			bounds, length = bounds.Union(around(corner, detour)), length+at.Dist(corner.Center())
			at = corner.Center()
		}
	}
	width, height := ground.Size()
	return window{bounds.Intersect(image.Rect(0, 0, width, height).Inset(-1))}, length
}

// plan runs a search for each goal, which starts wherever the one before has arrived.
// It looks as far ahead as his patience lasts, and the walk of some length after that.
// If he cannot reach the last goal, he is content with reaching the first.
func (t *thief) plan(f *forecast, goals []goal, length float64) (fallback []world.Input) {
	if length > farthest {
		return nil
	}
	searches := make([]*search, len(goals))
	for i := range searches {
		searches[i] = &search{forecast: f, first: map[int]int{}}
	}
	start := nav.CellAt(t.world.Player.Pos)
	f.allowStart(start)
	for slot := range min(patience/slotTicks+int(length)*longestMove, mostWork/(f.ahead.Squad.Len()+1)) {
		t.offer(Act{Planning: true})
		if t.stopped {
			return nil
		}
		arrived, seenEverywhere := new(tiles), true
		if slot == 0 {
			arrived = f.only(start)
		}
		for i, s := range searches {
			reached := s.spread(arrived)
			arrived = new(tiles).And(reached, goals[i](slot))
			seenEverywhere = seenEverywhere && s.seenEverywhere()
			end, ok := f.restingPlace(arrived, slot)
			switch {
			case ok && i == len(goals)-1:
				return wayToFirstGoal(searches, end)
			case ok && fallback == nil:
				fallback = wayToFirstGoal(searches[:i+1], end)
			}
		}
		if seenEverywhere {
			break
		}
	}
	return fallback
}

func wayToFirstGoal(searches []*search, end moment) (inputs []world.Input) {
	for _, s := range slices.Backward(searches) {
		inputs, end = s.wayTo(end)
	}
	return inputs
}

// restingPlace returns one of some tiles that stays safe for a while.
func (f *forecast) restingPlace(among *tiles, slot int) (at moment, ok bool) {
	if among.Sign() == 0 {
		return at, false
	}
	lasting := new(tiles).And(among, f.safe(slot+restSlots))
	return moment{lasting.BitLen() - 1, slot}, lasting.Sign() != 0
}

// allowStart gives him time to step off the tile that he is on, since he cannot help being there.
func (f *forecast) allowStart(start nav.Cell) {
	for slot := range (longestMove + 1) / 2 {
		safe := f.safe(slot)
		safe.SetBit(safe, f.bit(start), 1)
	}
}
