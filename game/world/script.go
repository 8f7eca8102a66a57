package world

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/ai/guard"
	"github.com/cudgel/cudgel/ai/nav"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

const inArea = "in_area"

// Vocabulary returns the senses and actions of a level's brain, for a level
// with these gates and areas.
func Vocabulary(gates, areas []string) fsm.Vocabulary[*World] {
	count := func(name, doc string, read func(*World) int32) fsm.Sense[*World] {
		return fsm.Sense[*World]{
			Name: name, Doc: "A figure: " + doc, Whole: true,
			Count: func(w *World) float64 { return float64(read(w)) },
			Why:   func(w *World) string { return fmt.Sprintf("it is %d", read(w)) },
		}
	}
	gate := func(name string) level.Gates { return 1 << problem.Find(name, gates) }
	return fsm.Vocabulary[*World]{
		Senses: []fsm.Sense[*World]{
			count("kills", "the soldiers felled.", func(w *World) int32 { return w.Score.Kills }),
			count("taunts", "the corpses taunted. Each counts once.", func(w *World) int32 { return w.Score.Taunts }),
			count("left_hops", "hops on the left leg in a row. Any other move or step resets it.", func(w *World) int32 { return w.Score.LeftHops }),
			count("right_hops", "the same for the right leg.", func(w *World) int32 { return w.Score.RightHops }),
			count("loot", "the loot taken.", func(w *World) int32 { return w.Score.Loot }),
			count("loot_left", "the loot not yet taken.", func(w *World) int32 { return int32(len(w.taken)) - w.Score.Loot }),
			count("alarms", "the times that a soldier has become alert.", func(w *World) int32 { return w.Score.Alarms }),
			count("hunters", "the soldiers who are alert now.", func(w *World) int32 { return int32(w.hunters()) }),
			count("throws", "the pebbles thrown.", func(w *World) int32 { return w.Score.Throws }),
			count("hearts", "the player's hearts.", func(w *World) int32 { return w.Player.Hearts }),
			{Name: inArea, Args: areas, Doc: "The player is in an area of that name, as in `in_area cellar`.",
				HoldsFor: func(w *World, area int) bool { return w.inArea(areas[area]) }},
		},
		Actions: []fsm.Action[*World]{
			{Name: "open", Arg: "gate", Args: gates, Color: color.RGBA{0x3f, 0xd0, 0xa4, 0xff},
				Doc:   "Opens the gates of that name.",
				Enter: func(w *World, name string) { w.wantOpen |= gate(name) }},
			{Name: "close", Arg: "gate", Args: gates, Color: color.RGBA{0xf0, 0x52, 0x3a, 0xff},
				Doc:   "Shuts the gates of that name, as soon as nobody stands in them.",
				Enter: func(w *World, name string) { w.wantOpen &^= gate(name) }},
			{Name: "show", Arg: "line", FreeText: true,
				Doc:   "Shows a line of text for some seconds, or until the level leaves the state.",
				Enter: (*World).show},
		},
	}
}

// CountsSoldiers reports whether the level's gates may depend on what any soldier
// does, however far away.
func (w *World) CountsSoldiers() bool {
	script := w.Cast.Script.Machine
	return script != nil && len(w.Level.Gates) > 0 && (script.Uses("alarms") || script.Uses("hunters"))
}

func (w *World) show(line string) {
	w.Line, w.LineAt = line, w.Tick
	w.events = append(w.events, Event{Kind: Showed, Who: TheLevel, Pos: w.Player.Pos, Text: line})
}

func (w *World) inArea(name string) bool {
	return slices.ContainsFunc(w.Level.Areas, func(area level.Region) bool {
		return strings.EqualFold(area.Name, name) && area.Touches(w.Player.Pos, area.Margin())
	})
}

func (w *World) stepScript() {
	script := w.Cast.Script.Machine
	if script == nil {
		return
	}
	for _, d := range script.Tick(w, &w.Script, w.Squad.Dice(), w.decisions[:0]) {
		w.decided(Event{Who: TheLevel, Pos: w.Player.Pos}, d)
		if say := script.Lines(d); len(say) > 0 {
			w.show(say[int(w.Tick)%len(say)])
		}
	}
}

// Objective returns what the player should do now, with his progress if that
// can be counted.
func (w *World) Objective() string {
	script := w.Cast.Script.Machine
	if script == nil || script.States[w.Script.State].Goal == "" {
		if len(w.Level.Exits) > 0 {
			return "Reach the exit"
		}
		return ""
	}
	goal := script.States[w.Script.State].Goal
	if have, need, ok := script.Progress(w, &w.Script); ok {
		return fmt.Sprintf("%s  %v/%v", goal, have, need)
	}
	return goal
}

func (w *World) moveGates() {
	if w.Open == w.wantOpen {
		return
	}
	was := w.Open
	for i, gate := range w.Level.Gates {
		event := Event{Kind: Opened, Who: TheLevel, Pos: gate.Middle(), Text: gate.Name}
		if w.Open.Has(i) {
			event.Kind = Shut
		}
		if w.Open.Has(i) != w.wantOpen.Has(i) && (event.Kind == Opened || !w.occupied(gate)) {
			w.Open ^= 1 << i
			w.events = append(w.events, event)
		}
	}
	if w.Open != was {
		w.Squad.SetGates(w.Level.GatedGround, uint64(w.Open))
	}
}

func (w *World) occupied(gate level.Gate) bool {
	in := func(p geom.Vec) bool {
		return slices.ContainsFunc(gate.Cells, func(c nav.Cell) bool {
			d := p.Sub(c.Center())
			return max(d.X, -d.X, d.Y, -d.Y) < 0.5+guard.Radius
		})
	}
	for i := range w.Squad.Len() {
		if g := w.Squad.Guard(i); !g.Dead && in(g.Pos) {
			return true
		}
	}
	return in(w.Player.Pos)
}
