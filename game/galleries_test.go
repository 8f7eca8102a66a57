package game

import (
	"testing"

	"github.com/cudgel/cudgel/game/input"
	"github.com/cudgel/cudgel/game/level"
	"github.com/cudgel/cudgel/game/ui"
)

func TestARecipeIsOpenedFromTheMenuAndItsWinIsSavedAndLeadsOn(t *testing.T) {
	g, _ := newGame(t, "yard", false)
	press(g, input.Menu, input.Down, input.Down, input.Down, input.Confirm)
	wantScreen(t, g, "Menu: Recipes. The Maze: not yet won. Ghosts who hunt and flee, after Pac-Man.")
	press(g, input.Confirm)
	w := g.runner.world()
	for _, loot := range w.Level.Loot {
		w.Player.Pos = loot.Center()
		hold(g, input.Up, 2)
	}
	hold(g, 0, 200)
	wantScreen(t, g, "Menu: You won. Next level.")
	press(g, input.Confirm)
	_, saved := g.progress.Levels["maze"]
	if !saved || g.runner.level().Ref != "depot" || g.progress.nextLevel() != level.Campaign()[0] {
		t.Errorf("it plays %s, with the save %v", g.runner.level().Ref, g.progress.Levels)
	}
}

func TestTheWordsOfAGalleryFitEveryScreen(t *testing.T) {
	onEveryScreen(t, "yard", func(t *testing.T, g *Game) {
		m := menus{g.shared}
		for _, menu := range []*ui.Menu{m.chapterOneMenu(), m.chapterTwoMenu(), m.recipeMenu(), m.firstEnding(), m.secondEnding()} {
			g.canvas.TakeLabels()
			g.ui.Begin(g.window)
			g.ui.DrawMenu(g.window, menu)
			labels := g.canvas.TakeLabels()
			if len(labels) <= len(menu.Items) {
				t.Errorf("%s has only %d labels", menu.Title, len(labels))
			}
			for i, a := range labels {
				if a.Cut || !g.window.Contains(a.Box.At(1, 1).Scale(1/g.canvas.Scale)) {
					t.Errorf("%q is clipped", a.Text)
				}
				for _, b := range labels[:i] {
					if a.Box.Inset(0.5, 0.5).Overlaps(b.Box) {
						t.Errorf("%q overlaps %q", a.Text, b.Text)
					}
				}
			}
		}
	})
}
