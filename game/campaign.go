package game

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/world"
)

// heading returns a level's title, with its number if it has one.
func heading(l *level.Level) string {
	if i := slices.Index(level.Campaign(), l.Ref); i >= 0 {
		return fmt.Sprintf("%d  %s", i+1, l.Title)
	}
	return l.Title
}

// showBackdrop plays a win of the first level behind the title.
func (g *Game) showBackdrop() {
	read := func(path string) ([]byte, error) { return fs.ReadFile(assets.Recordings(), path) }
	tape, err := replay.Open(level.Campaign()[0]+"-deterministic.yaml", replay.Setup{}, read, read)
	if err != nil {
		g.Refuse(err)
		tape = g.start
	}
	g.play(tape.Play(tape.Dice.Seed))
}

func (g *Game) runBackdrop() {
	if g.session.Frame(world.Wait, false); g.session.Paused {
		g.showBackdrop()
	}
}

// leaveTitle starts the first level that has not been won.
func (g *Game) leaveTitle() {
	campaign := level.Campaign()
	next := slices.IndexFunc(campaign, func(name string) bool {
		_, won := g.save.Levels[name]
		return !won
	})
	g.open(campaign[max(next, 0)], nil)
}

// judge counts a win, and shows the results once it has sunk in.
func (g *Game) judge() {
	const bowTicks = 30
	s, w := g.session, g.session.World()
	if err := s.Run.TakeDeparture(); err != nil {
		g.Refuse(err)
	}
	if w.Outcome != world.Won {
		g.judged = false
		return
	}
	if g.judged || s.Playback || s.Rewinding || w.Tick < w.Ended+bowTicks {
		return
	}
	g.judged = true
	if slices.Contains(level.Campaign(), w.Level.Ref) && s.Touched {
		result := save.Result{}
		if !s.Run.Altered() {
			result = save.Result{Ticks: w.Ended, Medals: w.Medals()}
		}
		g.save.Win(w.Level.Ref, result)
		g.store()
	}
	g.scene.Menu = g.resultsMenu()
	g.devices.Ignore(input.Move | input.Acts) // or the keys that won would work the menu
}

func (g *Game) store() {
	if err := g.save.Write(); err != nil {
		g.Refuse(err)
	}
}
