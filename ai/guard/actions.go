package guard

import (
	"image/color"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/ai/internal/move"
	"github.com/cudgel/cudgel/ai/perception"
)

// How long each stance lasts, in ticks.
const (
	ShoutTicks  = 36
	FlinchTicks = 20
)

// What an action can need to itself.
const (
	legs = "legs"
	eyes = "eyes"
	arms = "arms"
)

func actions() []fsm.Action[Guard] {
	rgb := func(hex uint32) color.RGBA { return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }
	return []fsm.Action[Guard]{
		{Name: "follow_route", Color: rgb(0x56b4e9), Tick: Guard.followRoute, Uses: []string{legs, eyes},
			Phrase: "follows his route",
			Doc:    "Walks to his waypoint, the next corner of his route, and then to the one after it."},
		{Name: "face_waypoint", Color: rgb(0x3fd0a4), Tick: Guard.faceWaypoint, Uses: []string{eyes},
			Phrase: "turns to his waypoint",
			Doc:    "Turns toward his next waypoint. If he has no route, he turns the way that he faced at the start."},
		{Name: "pursue", Color: rgb(0xf5a623), Sign: "!", Tick: Guard.pursue, Uses: []string{legs, eyes},
			Phrase: "runs to the spot",
			Doc:    "Runs to the spot, or as near as he can get."},
		{Name: "club", Color: rgb(0xf0523a), Sign: "!!", Tick: Guard.club, Uses: []string{legs, eyes, arms},
			Phrase: "swings his club",
			Doc:    "Lifts his club and hits an enemy who is in reach. If none is, he runs to the spot."},
		{Name: "search", Color: rgb(0xcc8cf0), Sign: "?", Tick: Guard.search, Uses: []string{legs, eyes},
			Phrase: "looks for the enemy",
			Doc:    "Runs to the spot, then looks wherever the enemy could have got to since."},
		{Name: "daydream", Distracts: true,
			Phrase: "daydreams",
			Doc:    "As on_miss: sees nothing, and remembers nothing of it, while the rule sleeps."},
		{Name: "stand", Color: rgb(0x9db4d6), Tick: func(g Guard) { move.Recover(g.Walker, 1) }, Uses: []string{legs},
			Phrase: "stands still",
			Doc:    "Stands still, and slowly gets his breath back."},
		{Name: "rest", Color: rgb(0x8fd66b), Sign: "z", Tick: Guard.rest, Uses: []string{legs, arms},
			Phrase: "rests",
			Doc:    "After one second of rest, he can walk for two more. He sees only a quarter as far."},
		{Name: "look_around", Color: rgb(0x7ae0e6), Sign: "?", Tick: Guard.lookAround, Uses: []string{eyes},
			Phrase: "looks around",
			Doc:    "Sweeps his gaze from side to side."},
		{Name: "face_spot", Color: rgb(0xffd966), Sign: "!?", Tick: func(g Guard) { g.Face(g.Spot()) }, Uses: []string{eyes},
			Phrase: "faces the spot",
			Doc:    "Turns toward the spot."},
		{Name: "investigate", Color: rgb(0xe8e070), Sign: "?", Tick: Guard.investigate, Uses: []string{legs, eyes},
			Phrase: "walks to the spot",
			Doc:    "Walks to the spot, or as near as he can get."},
		{Name: "shout", Color: rgb(0xff9ec4), Sign: "!", Enter: Guard.shout, Tick: func(g Guard) { g.hold(Shouting, ShoutTicks) },
			Phrase: "shouts",
			Doc:    "Shouts once, telling those within 12 tiles where the spot is."},
		{Name: "flinch", Color: rgb(0xe9edf5), Sign: "*", Uses: []string{arms},
			Enter: func(g Guard, _ string) { g.take(Flinching) }, Tick: func(g Guard) { g.hold(Flinching, FlinchTicks) },
			Phrase: "flinches",
			Doc:    "Staggers for a moment, and stops any blow that he had begun."},
		{Name: "shoot", Color: rgb(0xf0523a), Sign: "!!", Tick: Guard.shoot, Uses: []string{arms},
			Phrase: "shoots",
			Doc:    "Aims for 0.8 s, shoots, and reloads for 1 s. Just before the shot he holds the rifle still, so the enemy can step aside."},
		{Name: walkToArea, Arg: "area", AnyName: true, Color: rgb(0x8fb8ff), Uses: []string{legs, eyes},
			TickFor: func(g Guard, area string) { g.goToArea(area, Walking) },
			Phrase:  "walks to NAME",
			Doc:     "Walks to the middle of the nearest area of that name."},
		{Name: runToArea, Arg: "area", AnyName: true, Color: rgb(0xffb870), Sign: "!", Uses: []string{legs, eyes},
			TickFor: func(g Guard, area string) { g.goToArea(area, Running) },
			Phrase:  "runs to NAME",
			Doc:     "The same, at a run."},
		{Name: "flee", Color: rgb(0xb9a6ff), Sign: "!?", Tick: Guard.flee, Uses: []string{legs, eyes},
			Phrase: "runs away",
			Doc:    "Runs up to 16 tiles from the spot, to where the enemy would get last. He never runs past him."},
		{Name: runToComrade, Color: rgb(0xff9ec4), Sign: "!?", Tick: Guard.runToComrade, Uses: []string{legs, eyes},
			Phrase: "runs to a comrade",
			Doc:    "Runs to the nearest comrade whom he knows of. If he knows of none, he flees."},
		{Name: "light_lamp", Color: rgb(0xf29be0), Tick: func(g Guard) { g.tendLamp(true) }, Uses: []string{legs, eyes, arms},
			Phrase: "lights a lamp",
			Doc:    "Walks to the dark lamp that a rule fired on, or else to the nearest in view or beside him, and lights it in 0.75 s. Then, or if there is none, he has `arrived`."},
		{Name: "put_out_lamp", Color: rgb(0x8c9bf0), Tick: func(g Guard) { g.tendLamp(false) }, Uses: []string{legs, eyes, arms},
			Phrase: "puts out a lamp",
			Doc:    "The same for a lit lamp, which he puts out."},
		{Name: retaliate, Color: rgb(0xff7a66), Sign: "!!", Enter: Guard.retaliate,
			Phrase: "turns on his attacker",
			Doc:    "Makes whoever hurt him last his first enemy, even a comrade, until that one dies or he turns on another."},
	}
}

func (g Guard) rest() {
	g.Stance = Resting
	move.Recover(g.Walker, 2)
}

func (g Guard) shout(string) {
	g.take(Shouting)
	g.report(Shouted, 0)
	if g.contact().News == 0 { // with nothing to tell, he calls them to himself
		g.attend(perception.Nobody, g.Pos, g.squad.tick)
	}
	g.emit(perception.Shout, ShoutNoise)
}

func (g Guard) hold(stance Stance, ticks int32) {
	if g.Stance == stance && g.StanceTicks >= ticks {
		g.take(Easy)
	}
}
