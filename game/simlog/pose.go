package simlog

import (
	"fmt"
	"io"
	"math"

	"github.com/cudgel/cudgel/ai/geom"
	"github.com/cudgel/cudgel/game/world"
)

type pose struct {
	actorEvent
	Heading float64            `json:"heading"`
	State   string             `json:"state"`
	Vars    map[string]float64 `json:"vars,omitempty"`
}

func (p pose) words() string {
	return p.say(fmt.Sprintf("%s, heading %.0f°", p.State, p.Heading) + varWords(p.Vars))
}

func (l Log) poses(out io.Writer, w *world.World) {
	if l.Trace == 0 || w.Tick%l.Trace != 0 {
		return
	}
	write := func(who world.Actor, at, heading geom.Vec, state string) {
		l.write(out, pose{actorEventOf("pose", w, who, at), math.Mod(rounded(heading.Degrees()), 360), state, varsOf(w, who)})
	}
	write(world.ThePlayer, w.Player.Pos, w.Player.Heading, [...]string{world.Playing: "alive", world.Won: "escaped", world.Lost: "dead"}[w.Outcome])
	for i := range w.Squad.Len() {
		g := w.Squad.Guard(i)
		if !g.Dead {
			write(world.Actor(i), g.Pos, g.Heading, g.State().Name)
		} else if !g.Gone {
			write(world.Actor(i), g.Pos, g.Heading, "dead")
		}
	}
}
