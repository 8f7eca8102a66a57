package game

import (
	"math/rand/v2"

	"github.com/cudgel/cudgel/ai/fsm"
	"github.com/cudgel/cudgel/game/files"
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
	g.keep()
	s := session.New(run)
	s.OnTick = func(events []world.Event) {
		g.view.Note(events)
		g.countWin()
		if !g.scene.Title {
			g.speaker.Hear(s.World(), events)
		}
	}
	s.OnTakeOver = func() { g.tell("The recording has stopped here. Now you play.") }
	s.OnJump = func() { g.view.Show(run.World) }
	g.session, g.resultsShown, g.sandbox.route, g.curtain = s, false, nil, curtainFrames
	g.scene.Menu, g.scene.Help, g.scene.Heading = nil, false, heading(run.Stage.Level)
	g.view.Show(run.World)
	g.wake()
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
