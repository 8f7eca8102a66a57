package game

import (
	"math/rand/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/session"
	"github.com/cudgel/cudgel/game/world"
)

func (g *Game) dice(mode fsm.Mode) fsm.Dice {
	if g.seed != nil {
		return fsm.Dice{Mode: mode, Seed: *g.seed}
	}
	const shortEnough = 99999 // to be read out
	return fsm.Dice{Mode: mode, Seed: 1 + rand.Uint64N(shortEnough)}
}

func (g *Game) play(run *replay.Run) {
	g.leaveRun()
	s := session.New(run)
	s.OnTick = func(events []world.Event) {
		g.view.Note(events)
		if !g.scene.Title {
			g.speaker.Hear(s.World(), events)
		}
	}
	s.OnJump = func() { g.view.Show(s.World()) }
	g.session, g.judged, g.sandbox.route, g.curtain = s, false, nil, curtainFrames
	g.scene.Menu, g.scene.Help, g.scene.Heading = nil, false, heading(run.Stage.Level)
	g.view.Show(run.World)
	g.wake()
}

func (g *Game) leaveRun() {
	if s := g.session; s != nil && !g.scene.Title {
		if err := g.host.Leave(s.Run); err != nil {
			g.Refuse(err)
		}
	}
}

func (g *Game) playTape(tape *replay.Tape, read files.Reader) {
	seed := tape.Dice.Seed
	if tape.Len() == 0 && !tape.Seeded {
		seed = g.dice(tape.Dice.Mode).Seed
	}
	if tape.Sealed {
		read = nil
	}
	g.begin(tape.Play(seed), read)
}

func (g *Game) mode() fsm.Mode {
	if g.scene.Title {
		return g.start.Dice.Mode
	}
	return g.session.World().Mode()
}

func (g *Game) restart() {
	if s := g.session; s.Playback {
		s.Seek(0)
		s.Paused = false
	} else {
		g.play(s.Run.Restart(g.dice(g.mode())))
	}
}

// keepRun saves the run so far.
func (g *Game) keepRun() {
	data, err := g.session.Run.Recording().Marshal()
	where := ""
	if err == nil {
		name := "level"
		if level.IsBuiltin(g.level().Ref) {
			name = g.level().Ref
		}
		where, err = g.host.Keep("cudgel-"+name+".yaml", data)
	}
	if err != nil {
		g.Refuse(err)
	} else {
		g.tell("%s Drop it here to play it back.", where)
	}
}
