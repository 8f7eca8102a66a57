package world

import (
	"image/color"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/problem"
	"github.com/cudgel/cudgel/game/level"
)

// The names of the level's words that other code looks for in a brain.
const (
	openAction   = "open"
	closeAction  = "close"
	spawnAction  = "spawn"
	lightAction  = "light"
	putOutAction = "put_out"
	winAction    = "win"
	loseAction   = "lose"

	alarmsSense     = "alarms"
	huntersSense    = "hunters"
	soldiersInSense = "soldiers_in"
	litSense        = "lit"
)

var (
	sensesOfSoldiers  = []string{alarmsSense, huntersSense, soldiersInSense}
	actionsOnTheWorld = []string{openAction, closeAction, spawnAction, lightAction, putOutAction, winAction, loseAction}
)

// Vocabulary returns the senses and actions of a level's brain. With no level, it
// takes the names of gates, areas, loot, lamps, switches and reserves on trust.
func Vocabulary(l *level.Level) fsm.Vocabulary[*World] {
	onTrust := l == nil
	if onTrust {
		l = &level.Level{}
	}
	gates, areas := l.GateNames(), l.AreaNames()
	count := func(name, noun, doc string, read func(*World) int32) fsm.Sense[*World] {
		return fsm.Sense[*World]{
			Name: name, Phrase: fsm.Phrase{Figure: noun}, Doc: "A figure: " + doc, Whole: true,
			Count: func(w *World) float64 { return float64(read(w)) },
		}
	}
	folded := map[string]string{} // so that no tick has to
	for _, area := range areas {
		folded[area] = problem.Fold(area)
	}
	gate := func(name string) level.Gates { return 1 << problem.Find(name, gates) }
	words := fsm.Vocabulary[*World]{
		Senses: []fsm.Sense[*World]{
			count("kills", "the number of kills", "the soldiers felled.", func(w *World) int32 { return w.Score.Kills }),
			count("taunts", "the number of taunts", "the corpses taunted. Each counts once.", func(w *World) int32 { return w.Score.Taunts }),
			count("left_hops", "the number of left hops", "hops on the left leg in a row. Any other move or step resets it.", func(w *World) int32 { return w.Score.LeftHops }),
			count("right_hops", "the number of right hops", "the same for the right leg.", func(w *World) int32 { return w.Score.RightHops }),
			count("loot", "the loot taken", "the loot taken.", func(w *World) int32 { return w.Score.Loot }),
			count("loot_left", "the loot left", "the loot not yet taken.", func(w *World) int32 { return int32(len(w.taken)) - w.Score.Loot }),
			count(alarmsSense, "the number of alarms", "the times that a soldier has become alert.", func(w *World) int32 { return w.Score.Alarms }),
			count(huntersSense, "the number of hunters", "the soldiers who are alert now.", func(w *World) int32 { return int32(w.hunters()) }),
			count("throws", "the number of throws", "the pebbles thrown.", func(w *World) int32 { return w.Score.Throws }),
			count("hearts", "the number of hearts", "the player's hearts.", func(w *World) int32 { return w.Player.Hearts }),
			{Name: "in_area", Arg: "area", Args: areas, AnyName: onTrust,
				Phrase:   fsm.Phrase{Yes: "the player [is/was] in NAME", No: "the player [is/was] not in NAME"},
				Doc:      "The player is in an area of that name, as in `in_area cellar`.",
				HoldsFor: func(w *World, area string) bool { return w.Squad.InArea(folded[area], w.Player.Pos) }},
			{Name: soldiersInSense, Arg: "area", Args: areas, AnyName: onTrust, Whole: true,
				Phrase:   fsm.Phrase{Yes: "a soldier [is/was] in NAME", No: "no soldier [is/was] in NAME", Figure: "the number of soldiers in NAME"},
				Doc:      "A figure: the living soldiers in the areas of that name, as in `soldiers_in plate` or `soldiers_in hall >= 2`.",
				CountFor: func(w *World, area string) float64 { return float64(w.soldiersIn(folded[area])) }},
			{Name: "has", Arg: "loot", Args: l.LootNames(), AnyName: onTrust, Whole: true,
				Phrase:   fsm.Phrase{Yes: "the player [has/had] NAME", No: "the player [does/did] not have NAME", Figure: "the NAME count"},
				Doc:      "A figure: the loot of that name taken, as in `has red_key` or `has gem >= 2`.",
				CountFor: func(w *World, name string) float64 { return float64(w.takenNamed(name)) }},
			fsm.Signal(func(w *World, name string) bool { return w.Squad.Signalled(name) }),
		},
		Actions: []fsm.Action[*World]{
			{Name: openAction, Arg: "gate", Args: gates, AnyName: onTrust, Color: color.RGBA{0x3f, 0xd0, 0xa4, 0xff},
				Phrase: "opens NAME",
				Doc:    "Opens the gates of that name.",
				Enter:  func(w *World, name string) { w.wantOpen |= gate(name) }},
			{Name: closeAction, Arg: "gate", Args: gates, AnyName: onTrust, Color: color.RGBA{0xf0, 0x52, 0x3a, 0xff},
				Phrase: "shuts NAME",
				Doc:    "Shuts the gates of that name, as soon as nobody stands in them.",
				Enter:  func(w *World, name string) { w.wantOpen &^= gate(name) }},
			{Name: "show", Arg: "line", FreeText: true,
				Phrase: "shows a line",
				Doc:    "Shows a line of text for some seconds, or until the level leaves the state.",
				Enter:  (*World).show},
			{Name: spawnAction, Arg: "reserve", Args: l.ReserveNames(), AnyName: onTrust, Color: color.RGBA{0xf5, 0xa6, 0x23, 0xff},
				Phrase: "brings in NAME",
				Doc:    "Brings in the soldiers of that name whom the map marks `reserve`. Each comes once.",
				Enter:  func(w *World, name string) { w.spawning = append(w.spawning, name) }},
			{Name: winAction, Color: color.RGBA{0xff, 0xd9, 0x66, 0xff},
				Phrase: "the player wins",
				Doc:    "The player wins.",
				Enter:  func(w *World, _ string) { w.judge(Won) }},
			{Name: loseAction, Color: color.RGBA{0xf0, 0x52, 0x3a, 0xff},
				Phrase: "the player loses",
				Doc:    "The player loses, even in a sandbox. The state's `goal` tells him why.",
				Enter:  func(w *World, _ string) { w.judge(Lost) }},
		},
		Send: func(w *World, signal string, reveal bool) { w.send(TheLevel, signal, reveal) },
	}
	words.Senses = append(words.Senses, switchSenses(l, onTrust)...)
	return withLampWords(words, l, onTrust)
}
