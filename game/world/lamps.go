package world

import (
	"image/color"
	"slices"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// A lampOrder is what the level's brain has asked of some lamps in this tick.
type lampOrder struct {
	lamps []int
	lit   bool
}

// withLampWords adds to a level's vocabulary its words about lamps.
func withLampWords(v fsm.Vocabulary[*World], l *level.Level, onTrust bool) fsm.Vocabulary[*World] {
	names := l.LampNames()
	byFolded, named := map[string][]int{}, map[string][]int{}
	for i := 0; i < len(l.Lamps) && l.Dark; i++ {
		name := problem.Fold(l.Lamps[i].Name)
		byFolded[name] = append(byFolded[name], i)
	}
	for _, name := range names { // so that no tick has to fold one
		named[name] = byFolded[problem.Fold(name)]
	}
	order := func(lit bool) func(*World, string) {
		return func(w *World, name string) { w.lampOrders = append(w.lampOrders, lampOrder{named[name], lit}) }
	}
	v.Senses = append(v.Senses, fsm.Sense[*World]{
		Name: litSense, Arg: "lamp", Args: names, AnyName: onTrust, Whole: true,
		Phrase:   fsm.Phrase{Yes: "NAME [is/was] lit", No: "NAME [is/was] out", Figure: "the number of lit NAME lamps"},
		Doc:      "A figure: in a dark level, the lamps of that name that are lit, as in `not lit porch` or `lit hall >= 2`.",
		CountFor: func(w *World, name string) float64 { return float64(w.countLit(named[name])) },
	})
	v.Actions = append(v.Actions, fsm.Action[*World]{
		Name: lightAction, Arg: "lamp", Args: names, AnyName: onTrust, Color: color.RGBA{0xff, 0xc4, 0x6b, 0xff},
		Phrase: "lights NAME",
		Doc:    "In a dark level, lights the lamps of that name.",
		Enter:  order(true),
	}, fsm.Action[*World]{
		Name: putOutAction, Arg: "lamp", Args: names, AnyName: onTrust, Color: color.RGBA{0x8c, 0x9b, 0xf0, 0xff},
		Phrase: "puts out NAME",
		Doc:    "In a dark level, puts out the lamps of that name.",
		Enter:  order(false),
	})
	return v
}

func (w *World) countLit(lamps []int) (n int) {
	for _, lamp := range lamps {
		if w.Squad.Light().Burns(lamp) {
			n++
		}
	}
	return n
}

// obeyLampOrders comes at the end of a tick, so that soldiers sense the light as it was drawn.
func (w *World) obeyLampOrders() {
	for _, order := range w.lampOrders {
		for _, lamp := range order.lamps {
			w.switchLamp(TheLevel, lamp, order.lit)
		}
	}
	w.lampOrders = w.lampOrders[:0]
}

func (w *World) switchLamp(who Actor, lamp int, lit bool) {
	switched := w.Squad.SwitchLamp(lamp, lit)
	if switched {
		w.events = append(w.events, w.lampEvent(who, lamp, lit))
	}
}

func (w *World) lampEvent(who Actor, index int, lit bool) Event {
	lamp := &w.Level.Lamps[index]
	event := Event{Kind: PutOut, Who: who, Pos: lamp.Pos, Text: lamp.Name}
	if lit {
		event.Kind = Lit
	}
	return event
}

// InDark reports whether the player stands on unlit ground.
func (w *World) InDark() bool { return !w.Squad.Light().Falls(w.Squad.Grid(), w.Player.Pos) }

// soldiersTendLamps reports whether any soldier can change the light.
func (w *World) soldiersTendLamps() bool {
	return w.Level.Dark && slices.ContainsFunc(w.Cast.Roles, func(r Role) bool {
		return r.Brain.Uses("light_lamp") || r.Brain.Uses("put_out_lamp")
	})
}

// checkLamps finds words about lamps in the brain of a level where lamps do nothing.
func checkLamps(l *level.Level, script *fsm.Table) (problems problem.List) {
	if l.Dark {
		return nil
	}
	for _, word := range []string{litSense, lightAction, putOutAction} {
		for _, mention := range script.Mentions(word) {
			problems.Add(mention.At.Warnf(`%s: lamps only dress this level; set the map's property "dark"`, word))
		}
	}
	return problems
}
