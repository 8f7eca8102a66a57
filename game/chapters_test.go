package game

import (
	"slices"
	"testing"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/paint"
	"github.com/cudgel/cudgel/game/save"
	"github.com/cudgel/cudgel/game/world"
)

// won returns a game that shows the results of a level, whose player was put in its exit.
func won(t *testing.T, name string) *Game {
	t.Helper()
	g, _ := newGame(t, name, false)
	w := g.runner.world()
	w.Player.Pos = w.Level.Exits[0].Center()
	hold(g, input.Run, 1)
	hold(g, input.Up, 1)
	hold(g, 0, resultsDelay+strikePauseFrames+1)
	if w.Outcome != world.Won {
		t.Fatalf("%s was not won", name)
	}
	return g
}

func wantLevel(t *testing.T, g *Game, name string) {
	t.Helper()
	if g.screens.top() != g.play || g.runner.level().Ref != name {
		t.Errorf("it shows %T with %s, want to play %s", g.screens.top(), g.runner.level().Ref, name)
	}
}

func TestTheFirstWinLeadsToLevelTwoAndPointsToChapterTwo(t *testing.T) {
	g := won(t, "yard")
	press(g, input.Confirm)
	wantLevel(t, g, level.Campaign()[1])

	g = won(t, "yard")
	press(g, input.Down)
	wantScreen(t, g, "Menu: You got away. "+chapterTwoTitle+". "+chapterTwoAbout)
	press(g, input.Confirm)
	wantLevel(t, g, level.ChapterTwo()[0])
}

func TestTheFirstChaptersEndingLeadsToTheSecond(t *testing.T) {
	g := won(t, "keep")
	press(g, input.Confirm)
	wantScreen(t, g, "Menu: The End of Chapter One. "+chapterTwoTitle)
	press(g, input.Confirm)
	wantLevel(t, g, level.ChapterTwo()[0])

	for _, name := range level.Campaign() {
		g.progress.Win(name, save.Result{})
	}
	if got := g.progress.nextLevel(); got != level.ChapterTwo()[0] {
		t.Errorf("the title leads to %s", got)
	}
}

func TestAWinInChapterTwoIsSavedAndItsLastLevelHasAnEnding(t *testing.T) {
	names := level.ChapterTwo()
	last := names[len(names)-1]
	g, _ := newGame(t, last, false)
	w := g.runner.world()
	w.Outcome, w.Tick, w.Ended, g.runner.session.Touched = world.Won, 60, 60, true
	g.progress.countWin(g.runner.session)
	if best := g.progress.Levels[last]; best.Ticks != 60 || len(best.Medals) != len(w.Level.Medals) {
		t.Errorf("the save has %+v", best)
	}
	menus{g.shared}.openResults()
	press(g, input.Confirm)
	wantScreen(t, g, "Menu: The End. School")
	if stats := (menus{g.shared}).secondEnding().Stats; stats[0].Value[:4] != "1 of" || stats[2].Value != "0:01.0" {
		t.Errorf("it sums up %v", stats)
	}
}

func TestTheLevelMenuTurnsBetweenTheChaptersByKeysAndByPointer(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	g.window = paint.Rect{W: 1280, H: 720}
	draw := func() {
		g.canvas.TakeLabels()
		g.ui.Begin(g.window)
		g.screens.top().(*menuScreen).draw(g.window)
	}
	press(g, input.Menu, input.Down, input.Down, input.Confirm)
	draw()
	press(g, input.Right, input.Down, input.Down)
	wantScreen(t, g, "Menu: Levels. "+chapterTwoTitle)
	press(g, input.Down, input.Up, input.Confirm)
	wantScreen(t, g, "Menu: Chapter two. 9  The Gatehouse: not yet won.")

	draw()
	labels := g.canvas.TakeLabels()
	banner := labels[slices.IndexFunc(labels, func(l paint.Label) bool { return l.Text == "Chapter one" })]
	g.Advance(input.Frame{Pointer: input.Pointer{At: banner.Box.Center(), Pressed: true}})
	wantScreen(t, g, "Menu: Levels. 1  The Yard")
	press(g, input.Back)
	wantScreen(t, g, "Menu: Paused.")
}
