package world

import (
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/game/level"
)

// keyReach is the distance, in tiles, from which a key opens its gate.
const keyReach = 1.8

// settleSwitches presses the plates and turns the keys, by where everybody stands at the end of a tick.
func (w *World) settleSwitches() {
	for i := range w.Level.Switches {
		switch s := &w.Level.Switches[i]; s.Kind {
		case level.Plate:
			w.turnSwitch(i, w.presses(s))
		case level.Key:
			w.turnSwitch(i, w.On.Has(i) || w.taken[s.Loot] && w.atGate(s.Opens))
		}
	}
}

// TurnKeys uses every key that the player holds, wherever he is. It is for a copy that looks ahead.
func (w *World) TurnKeys() {
	for i := range w.Level.Switches {
		if s := &w.Level.Switches[i]; s.Kind == level.Key && w.taken[s.Loot] {
			w.turnSwitch(i, true)
		}
	}
}

// presses counts corpses too.
func (w *World) presses(plate *level.Switch) bool {
	const reach = 1 // tiles beyond its bounds, which is more than any margin
	left, right := plate.Min.X-reach, plate.Max.X+reach
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		if g.Pos.X >= left && g.Pos.X <= right && !g.Gone && plate.Holds(g.Pos) { // the quick test is first, for an army
			return true
		}
	}
	return plate.Holds(w.Player.Pos)
}

func (w *World) atGate(gates level.Gates) bool {
	near := func(c nav.Cell) bool { return w.Player.Pos.Within(keyReach, c.Center()) }
	for i, gate := range w.Level.Gates {
		if gates.Has(i) && slices.ContainsFunc(gate.Cells, near) {
			return true
		}
	}
	return false
}

func (w *World) turnSwitch(index int, on bool) {
	if w.On.Has(index) == on {
		return
	}
	w.On ^= 1 << index
	s := &w.Level.Switches[index]
	event := Event{Kind: SwitchedOff, Who: TheLevel, Pos: s.Center(), Text: s.Name, Switch: s.Kind}
	if on {
		event.Kind = SwitchedOn
	}
	if s.Kind != level.Plate {
		event.Who, event.Pos = ThePlayer, w.Player.Pos
	}
	w.events = append(w.events, event)
}

func switchSenses(l *level.Level, onTrust bool) []fsm.Sense[*World] {
	count := func(kind level.SwitchKind) func(*World, string) float64 {
		return func(w *World, name string) (n float64) {
			for i := range w.Level.Switches {
				if s := &w.Level.Switches[i]; w.On.Has(i) && s.Kind == kind && strings.EqualFold(s.Name, name) {
					n++
				}
			}
			return n
		}
	}
	return []fsm.Sense[*World]{
		{Name: "pulled", Arg: "lever", Args: l.SwitchNames(level.Lever), AnyName: onTrust, Whole: true, CountFor: count(level.Lever),
			Phrase: fsm.Phrase{Yes: "NAME [is/was] pulled", No: "NAME [is/was] not pulled", Figure: "the number of pulled NAME levers"},
			Doc:    "A figure: the levers of that name that the player has pulled, and not pushed back, as in `pulled winch`."},
		{Name: "pressed", Arg: "plate", Args: l.SwitchNames(level.Plate), AnyName: onTrust, Whole: true, CountFor: count(level.Plate),
			Phrase: fsm.Phrase{Yes: "NAME [is/was] pressed", No: "NAME [is/was] not pressed", Figure: "the number of pressed NAME plates"},
			Doc:    "A figure: the plates of that name on which anybody stands or lies, as in `pressed plate >= 2`."},
	}
}
