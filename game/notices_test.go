package game

import (
	"strings"
	"testing"

	"github.com/cudgel/cudgel/game/input"
)

const brokenBrain = "states:\n  Doze: {do: stnad}\n"

func TestANoticeAboutTheWorkGoesWhenItMayBeUntrue(t *testing.T) {
	for name, act := range map[string]func(*Game){
		"undo":          func(g *Game) { g.workshop.Brain("soldier").Undo() },
		"start over":    func(g *Game) { g.loader.restartUnaltered() },
		"the workbench": func(g *Game) { g.openWorkbench() },
		"another level": func(g *Game) { g.loader.open("yard", nil) },
	} {
		g, _ := newGame(t, "sandbox", false)
		g.workshop.Brain("soldier").Set([]byte(brokenBrain), 0)
		g.loader.open("sandbox", nil)
		said := g.notices.describe("")
		if !strings.Contains(said, "are in use") || !strings.Contains(said, "Soldier’s brain has errors") {
			t.Fatalf("it says %q", said)
		}
		act(g)
		if g.notices.shown.Lines != nil || g.notices.describe("") != "" {
			t.Errorf("after %s it says %q", name, g.notices.shown.Lines)
		}
	}
}

func TestANoticeWaitsWhileAListOfTheWorkbenchIsOpen(t *testing.T) {
	const news = "Some news."
	b := newBuilder(t, "sandbox", "", laptop)
	b.g.notices.tell(news)
	b.Click("Export")
	if b.shows(news) {
		t.Error("it is drawn over the list")
	}
	hold(b.g, 0, newsFrames)
	b.Workbench.Kit.Close()
	b.frame(input.Frame{Any: true})
	b.wantShown(news)
}

func TestANoticeDoesNotNameAFileThatThePlayerDoesNotHave(t *testing.T) {
	g, _ := newGame(t, "sandbox", false)
	brain := g.workshop.Brain("soldier")
	brain.Set([]byte(brokenBrain), 0)
	g.Refuse(brain.Problems())
	if said := g.notices.shown.Lines[0]; !strings.HasPrefix(said, "line 2: ") {
		t.Errorf("it says %q", said)
	}
}
