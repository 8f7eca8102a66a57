package guard

import (
	"cmp"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/perception"
)

const (
	// LampReach is the distance, in tiles, from which he lights a lamp or puts it out.
	LampReach = 0.9

	// LampTicks is how long that takes him.
	LampTicks = 45

	// lampRestTicks is how long a lamp is no news to him, once a rule has fired on it.
	// Otherwise one that he leaves as it is would call him back at once.
	lampRestTicks = 20 * fsm.TickRate

	// besideLamp is the distance, in tiles, within which he need not face a lamp to know of it.
	besideLamp = CoverRange
)

// The senses that are about a lamp.
const (
	seesDarkLamp = "sees_dark_lamp"
	seesLitLamp  = "sees_lit_lamp"
)

// A seenLamp is a lamp as he last saw it. The zero value is no lamp.
type seenLamp struct {
	index      int32
	known, lit bool
}

// A lampNote says that a rule of a soldier's has fired on a lamp.
type lampNote struct{ soldier, lamp, until int32 }

func compareNotes(a, b lampNote) int {
	return cmp.Or(cmp.Compare(a.soldier, b.soldier), cmp.Compare(a.lamp, b.lamp))
}

// SetLight makes it dark, with [perception.Night], or day again. The squad keeps a copy.
func (q *Squad) SetLight(light perception.Light) {
	q.light.CopyFrom(&light)
	q.lampNotes = q.lampNotes[:0]
	if q.stepping { // this tick's work on the old lamps is lost
		q.events = slices.DeleteFunc(q.events, func(e Event) bool { return e.Kind == LitLamp || e.Kind == PutOutLamp })
	}
	for i := range q.memories {
		q.memories[i].lamp = seenLamp{}
	}
}

// Light returns the light as it is now. Change it only through SwitchLamp.
func (q *Squad) Light() *perception.Light { return &q.light }

// SwitchLamp lights a lamp or puts it out, and reports whether that changed it.
func (q *Squad) SwitchLamp(lamp int, lit bool) (changed bool) {
	if !q.light.Switch(lamp, lit) {
		return false
	}
	q.lampNotes = slices.DeleteFunc(q.lampNotes, func(n lampNote) bool { return int(n.lamp) == lamp })
	return true
}

// settleLamps comes at the end of a tick, so that everybody has acted in the same light.
func (q *Squad) settleLamps() {
	if !q.light.Dark() {
		return
	}
	for i := range q.events {
		if e := &q.events[i]; e.Kind == LitLamp || e.Kind == PutOutLamp {
			q.SwitchLamp(e.Victim, e.Kind == LitLamp)
		}
	}
	q.lampNotes = slices.DeleteFunc(q.lampNotes, func(n lampNote) bool { return n.until <= q.tick })
}

// seesLamp is not Sees: a lamp stands above the grass, and one that is out shows by the light that is missing.
func (g Guard) seesLamp(lamp int) bool {
	sight := g.sight()
	view := sight.View(g.squad.light.Lamp(lamp).Pos)
	return view != perception.OutsideCone && view != perception.BehindWall && !g.Daydreaming()
}

// nearestLamp returns the nearest of those that are lit, or are not, and pass a test.
func (g Guard) nearestLamp(lit bool, passes func(lamp int) bool) (nearest seenLamp) {
	light, reach := &g.squad.light, max(g.Cone().Range, besideLamp)
	least := reach + 1
	for i := range light.Near(g.Pos, reach) {
		away := g.Pos.Dist(light.Lamp(i).Pos)
		if light.Burns(i) == lit && away < least && passes(i) {
			nearest, least = seenLamp{int32(i), true, lit}, away
		}
	}
	return nearest
}

// newLamp returns the nearest lamp in view that is lit, or is not, and is news to him.
func (g Guard) newLamp(lit bool) seenLamp {
	return g.nearestLamp(lit, func(lamp int) bool {
		_, old := slices.BinarySearchFunc(g.squad.lampNotes, lampNote{soldier: g.Index, lamp: int32(lamp)}, compareNotes)
		return !old && g.seesLamp(lamp)
	})
}

func (g Guard) whyLamp(lit bool) string {
	switch lamp := g.newLamp(lit); {
	case !g.squad.light.Dark():
		return "it is not dark here"
	case lamp.known:
		return g.away(g.squad.light.Lamp(int(lamp.index)).Pos)
	case g.Daydreaming():
		return g.whyDaydream()
	}
	return "none in view that is new to him"
}

// heedLamp makes the lamp that a rule has fired on, if any, his errand and his spot.
func (g Guard) heedLamp(rule *fsm.Transition) {
	q := g.squad
	for _, term := range rule.Terms {
		if term.Negated || term.Sense != seesDarkLamp && term.Sense != seesLitLamp {
			continue
		}
		lamp := g.newLamp(term.Sense == seesLitLamp)
		if !lamp.known {
			continue
		}
		note := lampNote{g.Index, lamp.index, q.tick + lampRestTicks}
		place, _ := slices.BinarySearchFunc(q.lampNotes, note, compareNotes)
		q.lampNotes = slices.Insert(q.lampNotes, place, note)
		g.memory().lamp = lamp
		g.takeLead(perception.Nobody, q.light.Lamp(int(lamp.index)).Pos, q.tick)
	}
}
