package game

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/cudgel/cudgel/assets"
	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/replay"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/stages"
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

// countWin saves a win in its own tick, so that nothing done after it can lose it.
func (g *Game) countWin() {
	s, w := g.session, g.session.World()
	if w.Outcome != world.Won || w.Tick != w.Ended || s.Playback || !s.Touched || !slices.Contains(level.Campaign(), w.Level.Ref) {
		return
	}
	result := save.Result{}
	if !s.Run.Altered() {
		result = save.Result{Ticks: w.Ended, Medals: w.Medals()}
	}
	g.changeSave(func(c *save.Contents) { c.Win(w.Level.Ref, result) })
}

// showResults opens the results a moment after a win.
func (g *Game) showResults() {
	const bowTicks = 30
	s, w := g.session, g.session.World()
	if w.Outcome != world.Won {
		g.resultsShown = false
		return
	}
	if g.resultsShown || s.Playback || s.Rewinding || w.Tick < w.Ended+bowTicks {
		return
	}
	g.resultsShown, g.scene.Menu, g.settling = true, g.resultsMenu(), settleFrames
	g.devices.Ignore(input.Move | input.Acts) // or the keys that won would work the menu
}

// settleFrames is how long the player must leave Strike alone before it works the results.
const settleFrames = 50

// stillStriking reports whether a frame's press is one more of the blows or taps
// with which the player reached the exit.
func (g *Game) stillStriking(f input.Frame) bool {
	striking := g.settling > 0 && (f.Pressed.Has(input.Strike) || f.Pointer.Pressed && g.devices.Last == input.Touch)
	if striking {
		g.settling = settleFrames
	}
	g.settling = max(g.settling-1, 0)
	return striking
}

// medalless reports whether the level has medals that this run cannot earn.
func (g *Game) medalless() bool {
	return !g.session.Playback && len(g.level().Medals) > 0 && g.session.Run.Altered()
}

// restartUnaltered starts the level again with its own brains and odds.
func (g *Game) restartUnaltered() {
	stage := g.session.Run.Stage
	if stage.Brain != "" {
		var err error
		stage, err = stages.Load(stage.Level.Ref, "", maps.Clone(stage.Files).Keep(g.host.ReadFile))
		if err != nil {
			g.Refuse(err)
			return
		}
	}
	g.play(replay.NewRun(stage, g.dice(g.mode())))
	g.showBrains(false)
}
